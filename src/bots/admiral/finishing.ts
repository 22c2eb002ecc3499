import type { Chart } from '../../rules/chart';
import type { Random } from '../../rules/random';
import { sidesOf, type Square } from '../../rules/square';
import { bestOf } from '../aiming';
import type { Odds } from './odds';

/** One way that a wounded ship may lie, by the decks still to hit. */
interface Guess {
  readonly decks: readonly Square[];
  readonly chance: number;
}

/**
 * The shot beside a hit that sinks a wounded ship with the fewest misses on average, if any ship fits the hits.
 * Sinking it clears every square tried on the way, so nothing else is at stake and the search is exact.
 */
export function finishingShot(chart: Chart, odds: readonly Odds[], random: Random): Square | undefined {
  const isHit = (square: Square): boolean => chart.squares[square] === 'hit';
  const wound = odds.find(({ ship }) => ship.squares.some(isHit))?.ship.squares.find(isHit);
  if (wound === undefined) return undefined;
  const berths = odds.filter(({ ship }) => ship.squares.includes(wound));
  const guesses = berths.map(({ ship, chance }) => ({ decks: ship.squares.filter((deck) => !isHit(deck)), chance }));
  const leads = [...new Set(berths.flatMap(({ ship }) => ship.squares.filter(isHit)).flatMap(sidesOf))];
  return bestOf(live(leads, guesses), (square) => -missesAfter(square, leads, guesses), random);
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
