import { BOARD_SIZE, columnOf, cornersOf, rowOf, sidesOf, type Square, SQUARES, step } from './square';

/** A straight run of squares, in reading order. */
export type Ship = readonly [Square, ...Square[]];

export type ShipSize = 1 | 2 | 3 | 4;

export const SHIP_SIZES: readonly ShipSize[] = [4, 3, 2, 1];

export function sizeOf(ship: Ship): ShipSize | undefined {
  return SHIP_SIZES.find((size) => size === ship.length);
}

export function sternOf(ship: Ship): Square {
  return ship.at(-1) ?? ship[0];
}

/** The ship with these ends, in either order, if they share a row or a column. */
export function shipBetween(one: Square, other: Square): Ship | undefined {
  const [bow, stern] = one <= other ? [one, other] : [other, one];
  const across = rowOf(bow) === rowOf(stern);
  if (!across && columnOf(bow) !== columnOf(stern)) return undefined;
  const stride = across ? 1 : BOARD_SIZE;
  return [bow, ...SQUARES.slice(bow + 1, stern + 1).filter((square) => (square - bow) % stride === 0)];
}

/** The squares around a ship, corners included, where no other ship may lie. */
export function haloOf(ship: Ship): readonly Square[] {
  const around = new Set(ship.flatMap((square) => [...sidesOf(square), ...cornersOf(square)]));
  return [...around].filter((square) => !ship.includes(square));
}

/** One place where a ship could lie. */
export interface Berth {
  readonly ship: Ship;
  readonly halo: readonly Square[];
}

const berths = new Map<ShipSize, readonly Berth[]>();

/** Every place for a ship of this size on an empty board. Worked out on first use, to keep start-up short. */
export function berthsOf(size: ShipSize): readonly Berth[] {
  const known = berths.get(size);
  if (known) return known;
  const directions = size === 1 ? (['right'] as const) : (['right', 'down'] as const);
  const found = SQUARES.flatMap((bow) =>
    directions.flatMap((direction) => {
      const stern = step(bow, direction, size - 1);
      const ship = stern === undefined ? undefined : shipBetween(bow, stern);
      return ship ? [{ ship, halo: haloOf(ship) }] : [];
    }),
  );
  berths.set(size, found);
  return found;
}
