import type { Chart } from '../../rules/chart';
import { sidesOf, type Square } from '../../rules/square';
import { openSquares } from '../aiming';
import { type Appraisal, coverOf, type Odds } from './appraisal';

/** One way that a wounded ship may lie, by the decks still to hit. */
interface Guess {
  readonly decks: readonly Square[];
  readonly chance: number;
}

/**
 * Admiral's view while a ship is wounded, if any ship fits the hits. A shot beside a hit is worth minus the misses that
 * sinking the ship will take. The sinking clears every square tried on the way, so nothing else is at stake and the
 * search is exact. All other squares come after those, the likeliest first.
 */
export function appraiseFinishing(chart: Chart, odds: readonly Odds[]): Appraisal | undefined {
  const isHit = (square: Square): boolean => chart.squares[square] === 'hit';
  const wound = odds.find(({ ship }) => ship.squares.some(isHit))?.ship.squares.find(isHit);
  if (wound === undefined) return undefined;
  const berths = odds.filter(({ ship }) => ship.squares.includes(wound));
  const guesses = berths.map(({ ship, chance }) => ({ decks: ship.squares.filter((deck) => !isHit(deck)), chance }));
  const leads = [...new Set(berths.flatMap(({ ship }) => ship.squares.filter(isHit)).flatMap(sidesOf))];
  const worths = new Map(live(leads, guesses).map((square) => [square, -missesAfter(square, leads, guesses)]));
  const least = Math.min(...worths.values());
  const cover = coverOf(odds);
  for (const square of openSquares(chart))
    if (!worths.has(square)) worths.set(square, least - 1 / (cover[square] ?? 0));
  return { worths };
}

function live(leads: readonly Square[], guesses: readonly Guess[]): readonly Square[] {
  return leads.filter((square) => guesses.some(({ decks }) => decks.includes(square)));
}

/** Misses from this shot to the sinking, each weighted by the chance of the guess that suffers it. */
function missesAfter(shot: Square, leads: readonly Square[], guesses: readonly Guess[]): number {
  const missed: Guess[] = [];
  const wounded: Guess[] = [];
  for (const guess of guesses) {
    const { decks, chance } = guess;
    if (!decks.includes(shot)) missed.push(guess);
    else if (decks.length > 1) wounded.push({ decks: decks.filter((deck) => deck !== shot), chance });
  }
  const now = missed.reduce((sum, { chance }) => sum + chance, 0);
  return now + fewestMisses(leads, missed) + fewestMisses([...leads, ...sidesOf(shot)], wounded);
}

function fewestMisses(leads: readonly Square[], guesses: readonly Guess[]): number {
  if (guesses.length < 2) return 0;
  return live(leads, guesses).reduce((fewest, shot) => Math.min(fewest, missesAfter(shot, leads, guesses)), Infinity);
}
