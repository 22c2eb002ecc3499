import { haloOf, type Ship, type ShipSize } from './ship';
import type { Square } from './square';

/** Ships that keep the rules among themselves. It is complete once it has all of `FLEET_SIZES`. */
export type Fleet = readonly Ship[];

export const FLEET_SIZES: readonly ShipSize[] = [4, 3, 3, 2, 2, 2, 1, 1, 1, 1];

export const RESULTS = ['miss', 'hit', 'sunk'] as const;
export type Result = (typeof RESULTS)[number];

/** The sizes that a complete fleet has beyond these ships, longest first. */
export function sizesMissing(ships: readonly Ship[]): readonly ShipSize[] {
  return ships.reduce((sizes, ship) => {
    const index = sizes.findIndex((size) => size === ship.length);
    return index < 0 ? sizes : sizes.toSpliced(index, 1);
  }, FLEET_SIZES);
}

export function isComplete(fleet: Fleet): boolean {
  return fleet.length === FLEET_SIZES.length;
}

export type PlacementFault =
  | { readonly kind: 'wrong-length'; readonly length: number }
  | { readonly kind: 'overlap' | 'touching'; readonly other: Ship };

/** Why a ship cannot join a fleet, if it cannot. */
export function placementFault(fleet: Fleet, ship: Ship): PlacementFault | undefined {
  const lyingOn = (squares: readonly Square[]): Ship | undefined =>
    fleet.find((other) => other.some((square) => squares.includes(square)));
  const overlapped = lyingOn(ship);
  if (overlapped) return { kind: 'overlap', other: overlapped };
  if (!sizesMissing(fleet).some((size) => size === ship.length)) return { kind: 'wrong-length', length: ship.length };
  const touched = lyingOn(haloOf(ship));
  return touched && { kind: 'touching', other: touched };
}

/** Whether the ships keep the rules among themselves, however few they are. */
export function isLegal(ships: readonly Ship[]): boolean {
  return ships.every((ship, index) => !placementFault(ships.slice(0, index), ship));
}

export function shipAt(fleet: Fleet, square: Square): Ship | undefined {
  return fleet.find((ship) => ship.includes(square));
}

/** What a shot does to a fleet. A square that was shot before reports the same result again. */
export function resultOf(fleet: Fleet, earlier: readonly Answer[], square: Square): Result {
  const repeated = earlier.find((answer) => answer.square === square);
  if (repeated) return repeated.result;
  const ship = shipAt(fleet, square);
  if (!ship) return 'miss';
  return ship.every((deck) => deck === square || earlier.some((answer) => answer.square === deck)) ? 'sunk' : 'hit';
}

/** What a shot at a square was said to do. */
export interface Answer {
  readonly square: Square;
  readonly result: Result;
}
