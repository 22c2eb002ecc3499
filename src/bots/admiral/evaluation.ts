import type { Berth } from '../../rules/berth';
import type { Chart } from '../../rules/chart';
import type { ShipType } from '../../rules/ship';
import { ALL_SQUARES, type Square } from '../../rules/square';
import { openSquares } from '../aiming';
import type { Weights } from '../tuning';

// Hot loops here and in the review use `forEach` and small functions. From a cold start, V8 spends longer compiling a
// long function with `for … of` loops in it than running it.

/** A berth that fits the chart, with the chance that a ship lies exactly there. */
export interface Odds extends Berth {
  readonly chance: number;
}

/** Admiral's ranking of the squares of a chart. */
export interface Evaluation {
  /** Each open square's score, comparable only within this chart. One that can hold no ship scores `-Infinity`. */
  readonly scores: ReadonlyMap<Square, number>;
  /** The inputs of the scores, if those are weighted sums. A square's terms are in the order of the weights. */
  readonly basis?: { readonly odds: readonly Odds[]; termsAt(square: Square): readonly number[] };
}

/** A table of measures, each of which takes a square. */
export type Measures = Readonly<Record<string, (square: Square) => number>>;

/** Scores each square that may hold a ship by a weighted sum of measures. */
export function weightedSum(
  chart: Chart,
  odds: readonly Odds[],
  measures: Measures,
  weights: Weights,
  mayHoldShip: (square: Square) => boolean,
): Evaluation {
  const submarines = submarinesIn(chart.afloat);
  const scales = [1, submarines, chart.afloat.length - submarines];
  const rows = Object.entries(weights).map(([name, row]) => {
    const measure = measures[name];
    if (!measure) throw new RangeError(`There is a weight for "${name}", but no such measure`);
    return { measure, row, weight: row.reduce((sum, part, index) => sum + part * (scales[index] ?? 0), 0) };
  });
  const scoreOf = (square: Square): number =>
    mayHoldShip(square) ? rows.reduce((sum, { weight, measure }) => sum + weight * measure(square), 0) : -Infinity;
  const termsAt = (square: Square): readonly number[] =>
    rows.flatMap(({ measure, row }) => scales.slice(0, row.length).map((scale) => scale * measure(square)));
  return { scores: scoresOf(chart, scoreOf), basis: { odds, termsAt } };
}

export function scoresOf(chart: Chart, scoreOf: (square: Square) => number): ReadonlyMap<Square, number> {
  const scores = new Map<Square, number>();
  for (const square of openSquares(chart)) scores.set(square, scoreOf(square));
  return scores;
}

export function submarinesIn(ships: readonly ShipType[]): number {
  return ships.filter(({ length }) => length === 1).length;
}

/** A number for each square. */
export type Grid = number[];

/** Copying an array that already holds a fraction is several times faster than making and filling a typed one. */
const FRACTIONS = ALL_SQUARES.map(() => 0.5);

export function gridOf(value: number): Grid {
  return FRACTIONS.slice().fill(value);
}

export function addAt(grid: Grid, square: number, amount: number): void {
  grid[square] = (grid[square] ?? 0) + amount;
}

export function addAlong(grid: Grid, squares: readonly Square[], amount: number): void {
  squares.forEach((square) => {
    addAt(grid, square, amount);
  });
}

/** The chance that a ship lies on each square. */
export function coverOf(odds: readonly Odds[]): Grid {
  const cover = gridOf(0);
  odds.forEach(({ ship, chance }) => {
    addAlong(cover, ship.squares, chance);
  });
  return cover;
}
