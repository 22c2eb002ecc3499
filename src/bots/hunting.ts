import type { Chart } from '../rules/chart';
import type { Random } from '../rules/random';
import { sidesOf, type Square } from '../rules/square';
import { bestOf, leadsOf } from './aiming';
import type { Odds } from './odds';
import { type Prospect, prospectsOf } from './prospect';

type Measure = (prospect: Prospect, unknownSides: number) => number;

/**
 * The likeliest square is not the best one. Most open water has to be shot anyway, in the search for submarines;
 * the real waste is a miss beside a ship not yet found. These weights strike the balance. They were fitted
 * together by play (docs/bots.md) and the measures overlap, so one weight means little alone.
 */
// prettier-ignore
const TERMS: readonly (readonly [base: number, perSubmarine: number, perLongShip: number, measure: Measure])[] = [
  [  85.75, -20.50, -0.24, (at) => at.submarine],
  [ -79.18,   0.06,  1.01, (at) => at.destroyer],
  [-126.26,   3.03, -3.84, (at) => at.larger],
  [  12.29,  -1.01, -0.55, (at) => Math.log(at.occupied + 0.01)],
  [ -23.49,   1.50, -2.36, (at) => at.besideSubmarine],
  [ -31.01,  -2.66, -4.01, (at) => at.besideLong],
  [   1.63,   2.32, -0.21, (at) => at.clearedBySubmarine],
  [  14.87,  -0.11,  0.75, (at) => at.clearedByLong],
  [  19.37,  12.98,  3.06, (at) => Math.max(at.up, at.down, at.left, at.right)],
  [  66.19,  25.72, -9.80, (at) => at.overlap],
  [   3.83,   0.08, -0.12, (_, unknownSides) => unknownSides],
  [   0.60,  -5.71,  0.22, (at, unknownSides) => at.long * unknownSides],
];

/** Enough to vary the order of nearly equal shots from game to game. */
const WHIM = 0.3;

/** The best shot while no ship is wounded. */
export function huntingShot(chart: Chart, odds: readonly Odds[], random: Random): Square {
  const prospectAt = prospectsOf(chart, odds);
  const submarines = chart.afloat.filter(({ length }) => length === 1).length;
  const longShips = chart.afloat.length - submarines;
  // With one kind of ship left there is no balance to strike. Rounding keeps symmetric squares tied.
  if (submarines === 0 || longShips === 0) {
    return bestOf(leadsOf(chart), (square) => Math.fround(prospectAt(square).occupied), random);
  }

  const terms = TERMS.map(([base, perSubmarine, perLongShip, measure]) => ({
    weight: base + perSubmarine * submarines + perLongShip * longShips,
    measure,
  }));
  const worthOf = (square: Square): number => {
    const prospect = prospectAt(square);
    if (prospect.occupied === 0) return -Infinity;
    const unknownSides = sidesOf(square).filter((side) => chart.squares[side] === 'unknown').length;
    return terms.reduce((sum, { weight, measure }) => sum + weight * measure(prospect, unknownSides), WHIM * random());
  };
  return bestOf(leadsOf(chart), worthOf, random);
}
