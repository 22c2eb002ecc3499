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

/** What Admiral makes of a chart. */
export interface Appraisal {
  /** Every open square, by its worth on this chart's own scale. One that can hold no ship is worth `-Infinity`. */
  readonly worths: ReadonlyMap<Square, number>;
  /** Where the worths are weighted sums, what went into them: a square's terms are in the order of the weights. */
  readonly basis?: { readonly odds: readonly Odds[]; termsAt(square: Square): readonly number[] };
}

/** A table of measures, each of which takes a square. */
export type Measures = Readonly<Record<string, (square: Square) => number>>;

/** Values each square that may hold a ship by a weighted sum of measures. */
export function weighed(
  chart: Chart,
  odds: readonly Odds[],
  measures: Measures,
  weights: Weights,
  mayHoldShip: (square: Square) => boolean,
): Appraisal {
  const submarines = submarinesIn(chart.afloat);
  const scales = [1, submarines, chart.afloat.length - submarines];
  const rows = Object.entries(weights).map(([name, row]) => {
    const measure = measures[name];
    if (!measure) throw new RangeError(`There is a weight for "${name}", but no such measure`);
    return { measure, row, weight: row.reduce((sum, part, index) => sum + part * (scales[index] ?? 0), 0) };
  });
  const worthOf = (square: Square): number =>
    mayHoldShip(square) ? rows.reduce((sum, { weight, measure }) => sum + weight * measure(square), 0) : -Infinity;
  const termsAt = (square: Square): readonly number[] =>
    rows.flatMap(({ measure, row }) => scales.slice(0, row.length).map((scale) => scale * measure(square)));
  return { worths: worthsOf(chart, worthOf), basis: { odds, termsAt } };
}

export function worthsOf(chart: Chart, worthOf: (square: Square) => number): ReadonlyMap<Square, number> {
  const worths = new Map<Square, number>();
  for (const square of openSquares(chart)) worths.set(square, worthOf(square));
  return worths;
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
