import { ALL_SQUARES, columnOf, MAX_SIZE, rowOf, type Square } from './square';

export const SHIP_KINDS = ['carrier', 'battleship', 'cruiser', 'destroyer', 'submarine'] as const;
export type ShipKind = (typeof SHIP_KINDS)[number];

/** A ship as a rule set lists it, before it has a place. */
export interface ShipType {
  readonly kind: ShipKind;
  readonly length: number;
}

/** Squares in reading order. */
export type Run = readonly [Square, ...Square[]];

export interface Ship {
  readonly kind: ShipKind;
  readonly squares: Run;
}

export function sternOf(run: Run): Square {
  return run.at(-1) ?? run[0];
}

/** The straight run with these ends, in either order, if they share a row or a column. */
export function runBetween(one: Square, other: Square): Run | undefined {
  const [bow, stern] = one <= other ? [one, other] : [other, one];
  const across = rowOf(bow) === rowOf(stern);
  if (!across && columnOf(bow) !== columnOf(stern)) return undefined;
  const stride = across ? 1 : MAX_SIZE;
  return [bow, ...ALL_SQUARES.slice(bow + 1, stern + 1).filter((square) => (square - bow) % stride === 0)];
}

export function shipAt<S extends { readonly squares: Run }>(ships: readonly S[], square: Square): S | undefined {
  return ships.find(({ squares }) => squares.includes(square));
}

export function countOf(ships: readonly { readonly kind?: ShipKind }[], kind: ShipKind): number {
  return ships.filter((ship) => ship.kind === kind).length;
}

export function isSameShip(one: { readonly kind?: ShipKind; readonly squares: Run }, other: Ship): boolean {
  return (
    one.kind === other.kind && one.squares[0] === other.squares[0] && sternOf(one.squares) === sternOf(other.squares)
  );
}
