// The package's library. Bots depend on every name here, so it speaks only the protocol's notation and shows
// none of the engine's own types.
import { readFleet, readShot } from './arena/protocol/answers';
import { Fault } from './arena/protocol/fault';
import type { Result } from './arena/protocol/shooter';
import { uniformFleet } from './bots/placing';
import * as chart from './rules/chart';
import * as fleet from './rules/fleet';
import { formatShip, formatSquare, parseRun } from './rules/notation';
import * as ruleSets from './rules/rule-sets';
import { sidesOf, type Square } from './rules/square';

export type { Result, Shooter } from './arena/protocol/shooter';

export interface Shot {
  readonly square: string;
  readonly result: Result;
  /** The ship that was hit, under rules in which a hit names it. */
  readonly ship?: string;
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
  /** Not shot, but empty, where ships never touch. */
  readonly ruledOut: readonly string[];
  /** The lengths of the ships still afloat, longest first. */
  readonly afloat: readonly number[];
}

/** A rule set, with the library's functions as they are under it. */
export interface RuleSet {
  readonly name: string;
  /** In reading order. */
  readonly squares: readonly string[];
  /** In the order in which to place them. */
  readonly fleet: readonly { readonly kind: string; readonly length: number }[];
  /** Whether ships may touch. */
  readonly touching: boolean;
  /** The squares that share an edge with a square. */
  readonly neighboursOf: (square: string) => string[];
  /** A fleet drawn uniformly from all legal fleets. */
  readonly randomFleet: (random?: () => number) => string[];
  /** Why the referee would refuse a fleet, in words, or `undefined` if it is legal. */
  readonly fleetFault: (ships: readonly string[]) => string | undefined;
  /** What the referee would answer to a shot at a fleet, after the earlier shots at it. */
  readonly resultOf: (ships: readonly string[], earlier: readonly Shot[], square: string) => Result;
  /** Charts one side's shots, given in the order they were fired. */
  readonly chartOf: (shots: readonly Shot[]) => Chart;
}

/** `classic`, `five-ship`, `quick` or `big-fleet`. */
export function rulesOf(name: string): RuleSet {
  const rules = ruleSets.rulesNamed(name);
  if (!rules) throw new RangeError(`"${name}" is none of ${ruleSets.RULE_SETS.map((known) => known.name).join(', ')}`);
  const read = (text: string): Square => {
    const square = readShot(rules, text);
    if (square instanceof Fault) throw new RangeError(square.detail);
    return square;
  };
  const answerOf = ({ square, result }: Shot): fleet.Answer => {
    if (!fleet.RESULTS.includes(result)) throw new RangeError(`"${result}" is not miss, hit or sunk`);
    return { square: read(square), result };
  };
  const namedAnswerOf = (shot: Shot): fleet.Answer => {
    if (!rules.namesHits || shot.result === 'miss') return answerOf(shot);
    const ship = rules.fleet.find(({ kind }) => kind === shot.ship)?.kind;
    if (!ship) throw new RangeError(`Under the ${name} rules, the shot at ${shot.square} must name its ship`);
    return { ...answerOf(shot), ship };
  };
  return {
    name,
    squares: ruleSets.squaresOf(rules).map(formatSquare),
    fleet: rules.fleet.map((type) => ({ ...type })),
    touching: rules.touching,
    neighboursOf: (square) =>
      sidesOf(read(square))
        .filter((side) => ruleSets.isOnBoard(rules, side))
        .map(formatSquare),
    randomFleet: (random = Math.random) => uniformFleet(rules, random).map(formatShip),
    fleetFault(ships) {
      const placed = readFleet(rules, ships.join(' '));
      return placed instanceof Fault ? placed.detail : undefined;
    },
    resultOf(ships, earlier, square) {
      const placed = readFleet(rules, ships.join(' '));
      if (placed instanceof Fault) throw new RangeError(`Illegal fleet: ${placed.detail}`);
      return fleet.resultOf(placed, earlier.map(answerOf), read(square));
    },
    chartOf(shots) {
      const charted = chart.chartOf(rules, shots.map(namedAnswerOf));
      const known = (as: chart.Knowledge): string[] => chart.squaresKnownAs(charted, as).map(formatSquare);
      return {
        unknown: known('unknown'),
        misses: known('miss'),
        hits: known('hit'),
        sunk: known('wreck'),
        ruledOut: known('clear'),
        afloat: charted.afloat.map(({ length }) => length),
      };
    },
  };
}

/** The squares under a ship such as `A1-A3`. */
export function squaresOf(ship: string): string[] {
  const squares = parseRun(ship);
  if (!squares) throw new RangeError(`"${ship}" is not a straight ship within A1 to J10`);
  return squares.map(formatSquare);
}

// The rest are classic, whatever rules the bot has been told.
const classic = rulesOf('classic');

/** `A1`, `B1`, … `J10`, in reading order. */
export const SQUARES: readonly string[] = Object.freeze(classic.squares);
/** The length of each of the ten ships, longest first. */
export const FLEET_SIZES: readonly number[] = Object.freeze(classic.fleet.map(({ length }) => length));
export const neighboursOf: RuleSet['neighboursOf'] = classic.neighboursOf;
export const randomFleet: RuleSet['randomFleet'] = classic.randomFleet;
export const fleetFault: RuleSet['fleetFault'] = classic.fleetFault;
export const resultOf: RuleSet['resultOf'] = classic.resultOf;
export const chartOf: RuleSet['chartOf'] = classic.chartOf;
