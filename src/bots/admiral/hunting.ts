import type { Chart } from '../../rules/chart';
import type { Random } from '../../rules/random';
import { sternOf } from '../../rules/ship';
import { ALL_SQUARES, rowOf, sidesOf, type Square } from '../../rules/square';
import { bestOf, leadsOf } from '../aiming';
import type { Odds } from './odds';

/** What a hunting shot at one square stands to find. "Long" means any ship but a submarine. */
class SquareFeatures {
  /** The chances that a ship of each kind lies here. */
  submarine = 0;
  destroyer = 0;
  larger = 0;
  /** How many ships lie next to this square, on average. A miss here is one that finding them would have saved. */
  besideSubmarine = 0;
  besideLong = 0;
  /** How many unknown squares a find here rules out, on average. */
  clearedBySubmarine = 0;
  clearedByLong = 0;
  /** The chances that a long ship lies here and runs on in each direction. */
  up = 0;
  down = 0;
  left = 0;
  right = 0;
  /** Like `long`, but each berth counts by how promising its other squares are, against the best on the board. */
  overlap = 0;

  get long(): number {
    return this.destroyer + this.larger;
  }

  get occupied(): number {
    return this.submarine + this.long;
  }
}

function featuresOf(chart: Chart, odds: readonly Odds[]): (square: Square) => SquareFeatures {
  const bySquare = ALL_SQUARES.map(() => new SquareFeatures());
  const at = (square: Square): SquareFeatures => bySquare[square] ?? new SquareFeatures();
  const unknownAmong = (squares: readonly Square[]): number =>
    squares.reduce((count, square) => count + (chart.squares[square] === 'unknown' ? 1 : 0), 0);

  for (const {
    ship: { squares: ship },
    halo,
    chance,
  } of odds) {
    const cleared = chance * unknownAmong(halo);
    if (ship.length === 1) {
      at(ship[0]).submarine += chance;
      at(ship[0]).clearedBySubmarine += cleared;
      for (const square of halo) at(square).besideSubmarine += chance;
      continue;
    }
    const [bow, stern] = [ship[0], sternOf(ship)];
    const across = rowOf(bow) === rowOf(stern);
    for (const square of halo) at(square).besideLong += chance;
    for (const deck of ship) {
      const features = at(deck);
      features.clearedByLong += cleared;
      if (ship.length === 2) features.destroyer += chance;
      else features.larger += chance;
      const [towardsBow, towardsStern] = [deck === bow ? 0 : chance, deck === stern ? 0 : chance];
      if (across) {
        features.left += towardsBow;
        features.right += towardsStern;
      } else {
        features.up += towardsBow;
        features.down += towardsStern;
      }
    }
  }

  const best = Math.max(...bySquare.map(({ long }) => long));
  for (const {
    ship: { squares: ship },
    chance,
  } of odds) {
    if (ship.length === 1) continue;
    const promise = ship.reduce((sum, deck) => sum + at(deck).long, 0);
    for (const deck of ship) at(deck).overlap += (chance * (promise - at(deck).long)) / (ship.length - 1) / best;
  }
  return at;
}

type Measure = (features: SquareFeatures, unknownSides: number) => number;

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
  const featuresAt = featuresOf(chart, odds);
  const submarines = chart.afloat.filter(({ length }) => length === 1).length;
  const longShips = chart.afloat.length - submarines;
  // With one kind of ship left there is no balance to strike. Rounding keeps symmetric squares tied.
  if (submarines === 0 || longShips === 0) {
    return bestOf(leadsOf(chart), (square) => Math.fround(featuresAt(square).occupied), random);
  }

  const terms = TERMS.map(([base, perSubmarine, perLongShip, measure]) => ({
    weight: base + perSubmarine * submarines + perLongShip * longShips,
    measure,
  }));
  const worthOf = (square: Square): number => {
    const features = featuresAt(square);
    if (features.occupied === 0) return -Infinity;
    const unknownSides = sidesOf(square).filter((side) => chart.squares[side] === 'unknown').length;
    return terms.reduce((sum, { weight, measure }) => sum + weight * measure(features, unknownSides), WHIM * random());
  };
  return bestOf(leadsOf(chart), worthOf, random);
}
