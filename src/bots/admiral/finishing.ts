import type { Chart } from '../../rules/chart';
import { sidesOf, type Square } from '../../rules/square';
import { openSquares } from '../aiming';
import { type Evaluation, coverOf, type Odds } from './evaluation';

/** One way that a wounded ship may lie, by the decks still to hit. */
interface WoundedBerth {
  readonly decks: readonly Square[];
  readonly chance: number;
}

/**
 * Scores the squares while a ship is wounded, if any ship fits the hits. A shot beside a hit scores minus the expected
 * misses until the ship sinks. Sinking it rules out every square tried on the way, so those misses are the whole cost
 * and the search is exact. All other squares rank below these, the likeliest first.
 */
export function evaluateFinishing(chart: Chart, odds: readonly Odds[]): Evaluation | undefined {
  const isHit = (square: Square): boolean => chart.squares[square] === 'hit';
  const wound = odds.find(({ ship }) => ship.squares.some(isHit))?.ship.squares.find(isHit);
  if (wound === undefined) return undefined;
  const berths = odds.filter(({ ship }) => ship.squares.includes(wound));
  const candidates = berths.map(({ ship, chance }) => ({ decks: ship.squares.filter((deck) => !isHit(deck)), chance }));
  const leads = [...new Set(berths.flatMap(({ ship }) => ship.squares.filter(isHit)).flatMap(sidesOf))];
  const scores = new Map(
    possibleHits(leads, candidates).map((square) => [square, -missesAfter(square, leads, candidates)]),
  );
  const least = Math.min(...scores.values());
  const cover = coverOf(odds);
  for (const square of openSquares(chart))
    if (!scores.has(square)) scores.set(square, least - 1 / (cover[square] ?? 0));
  return { scores };
}

function possibleHits(leads: readonly Square[], candidates: readonly WoundedBerth[]): readonly Square[] {
  return leads.filter((square) => candidates.some(({ decks }) => decks.includes(square)));
}

/** Misses from this shot to the sinking, each weighted by the chance of the berth for which it is a miss. */
function missesAfter(shot: Square, leads: readonly Square[], candidates: readonly WoundedBerth[]): number {
  const missed: WoundedBerth[] = [];
  const wounded: WoundedBerth[] = [];
  for (const candidate of candidates) {
    const { decks, chance } = candidate;
    if (!decks.includes(shot)) missed.push(candidate);
    else if (decks.length > 1) wounded.push({ decks: decks.filter((deck) => deck !== shot), chance });
  }
  const now = missed.reduce((sum, { chance }) => sum + chance, 0);
  return now + fewestMisses(leads, missed) + fewestMisses([...leads, ...sidesOf(shot)], wounded);
}

function fewestMisses(leads: readonly Square[], candidates: readonly WoundedBerth[]): number {
  if (candidates.length < 2) return 0;
  return possibleHits(leads, candidates).reduce(
    (fewest, shot) => Math.min(fewest, missesAfter(shot, leads, candidates)),
    Infinity,
  );
}
