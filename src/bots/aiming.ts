import { type Berth, berthsOf } from '../rules/berth';
import { type Chart, squaresKnownAs } from '../rules/chart';
import { fitting } from '../rules/fit';
import { pick, type Random } from '../rules/random';
import { typesOf } from '../rules/rule-sets';
import { countOf } from '../rules/ship';
import { ALL_SQUARES, sidesOf, type Square } from '../rules/square';

/** The share of its hunting shots at which Cadet overlooks the halos. */
const FORGETFULNESS = 0.55;

/** The squares worth a shot. Only wrong answers can leave a ship afloat with no square unknown. */
export function openSquares(chart: Chart): readonly Square[] {
  const unknown = squaresKnownAs(chart, 'unknown');
  return unknown.length > 0 ? unknown : squaresKnownAs(chart, 'clear');
}

/** The squares that could continue a wounded ship or, failing that, all the open ones. */
export function leadsOf(chart: Chart): readonly Square[] {
  const open = openSquares(chart);
  const beside = open.filter((square) => sidesOf(square).some((side) => chart.squares[side] === 'hit'));
  return beside.length > 0 ? beside : open;
}

/** The square with the highest score, with ties drawn by lot. */
export function bestOf(squares: readonly Square[], scoreOf: (square: Square) => number, random: Random): Square {
  const scores = squares.map(scoreOf);
  const best = Math.max(...scores);
  return pick(
    squares.filter((_, index) => scores[index] === best),
    random,
  );
}

/** Any square not yet shot, even one that is ruled out. */
export function aimAnywhere(chart: Chart, random: Random): Square {
  return pick([...squaresKnownAs(chart, 'unknown'), ...squaresKnownAs(chart, 'clear')], random);
}

/** Finishes a wounded ship, but in the hunt often forgets that ships cannot touch, and fires beside a wreck. */
export function aimCarelessly(chart: Chart, random: Random): Square {
  const forgets = !chart.squares.includes('hit') && random() < FORGETFULNESS;
  return forgets ? aimAnywhere(chart, random) : aimSensibly(chart, random);
}

/** Finishes a wounded ship, then hunts at random. */
export function aimSensibly(chart: Chart, random: Random): Square {
  return pick(leadsOf(chart), random);
}

/** Fires where the most placements of single ships overlap. While a ship is wounded, only its placements count. */
export function aimByDensity(chart: Chart, random: Random): Square {
  const fits = fitting(chart);
  const hunting = !chart.squares.includes('hit');
  const overlaps = ALL_SQUARES.map(() => 0);
  for (const type of typesOf(chart.afloat)) {
    const ships = countOf(chart.afloat, type.kind);
    for (const berth of berthsOf(chart.rules, type)) {
      if (!fits(berth) || !(hunting || isWounded(berth, chart))) continue;
      for (const square of berth.ship.squares) overlaps[square] = (overlaps[square] ?? 0) + ships;
    }
  }
  return bestOf(leadsOf(chart), (square) => overlaps[square] ?? 0, random);
}

export function isWounded({ ship }: Berth, chart: Chart): boolean {
  return ship.squares.some((square) => chart.squares[square] === 'hit');
}
