// The package's library. Bots depend on every name here, so it speaks only the protocol's notation and shows
// none of the engine's own types.
import { readFleet, squareIn } from './arena/protocol/answers';
import { Fault } from './arena/protocol/fault';
import type { Result, Shooter } from './arena/protocol/shooter';
import { uniformFleet } from './bots/placing';
import * as chart from './rules/chart';
import * as fleet from './rules/fleet';
import { formatShip, formatSquare, parseRun } from './rules/notation';
import { CLASSIC } from './rules/rule-sets';
import { ALL_SQUARES, sidesOf, type Square } from './rules/square';

export type { Result, Shooter } from './arena/protocol/shooter';

export interface Shot {
  readonly square: string;
  readonly result: Result;
}

/** What a shooter's own shots tell it. Each square is in exactly one of the first five members. */
export interface Chart {
  /** Not shot yet, and not ruled out. */
  readonly unknown: readonly string[];
  readonly misses: readonly string[];
  /** On ships that are still afloat. */
  readonly hits: readonly string[];
  /** On ships that have sunk. */
  readonly sunk: readonly string[];
  /** Not shot, but empty, because ships never touch. */
  readonly ruledOut: readonly string[];
  /** The lengths of the ships still afloat, longest first. */
  readonly afloat: readonly number[];
}

/** `A1`, `B1`, … `J10`, in reading order. */
export const SQUARES: readonly string[] = Object.freeze(ALL_SQUARES.map(formatSquare));

/** The length of each of the ten ships, longest first. */
export const FLEET_SIZES: readonly number[] = Object.freeze(CLASSIC.fleet.map(({ length }) => length));

/** The squares under a ship such as `A1-A3`. */
export function squaresOf(ship: string): string[] {
  const squares = parseRun(ship);
  if (!squares) throw new RangeError(`"${ship}" is not a straight ship within A1 to J10`);
  return squares.map(formatSquare);
}

/** The squares that share an edge with a square. */
export function neighboursOf(square: string): string[] {
  return sidesOf(read(square)).map(formatSquare);
}

/** A fleet drawn uniformly from all legal fleets. */
export function randomFleet(random: () => number = Math.random): string[] {
  return uniformFleet(CLASSIC, random).map(formatShip);
}

/** Why the referee would refuse a fleet, in words, or `undefined` if it is legal. */
export function fleetFault(ships: readonly string[]): string | undefined {
  const placed = readFleet(ships.join(' '));
  return placed instanceof Fault ? placed.detail : undefined;
}

/** What the referee would answer to a shot at a fleet, after the earlier shots at it. */
export function resultOf(ships: readonly string[], earlier: readonly Shot[], square: string): Result {
  const placed = readFleet(ships.join(' '));
  if (placed instanceof Fault) throw new RangeError(`Illegal fleet: ${placed.detail}`);
  return fleet.resultOf(placed, earlier.map(answerOf), read(square));
}

/** Charts one side's shots, given in the order they were fired. */
export function chartOf(shots: readonly Shot[]): Chart {
  const charted = chart.chartOf(CLASSIC, shots.map(answerOf));
  const known = (knowledge: chart.Knowledge): string[] => chart.squaresKnownAs(charted, knowledge).map(formatSquare);
  return {
    unknown: known('unknown'),
    misses: known('miss'),
    hits: known('hit'),
    sunk: known('wreck'),
    ruledOut: known('clear'),
    afloat: charted.afloat.map(({ length }) => length),
  };
}

function read(text: string): Square {
  const square = squareIn(text);
  if (square === undefined) throw new RangeError(`"${text}" is not a square from A1 to J10`);
  return square;
}

function answerOf({ square, result }: Shot): fleet.Answer {
  if (!fleet.RESULTS.includes(result)) throw new RangeError(`"${result}" is not miss, hit or sunk`);
  return { square: read(square), result };
}
