import { squaresOf } from '../../rules/rule-sets';
import type { Square } from '../../rules/square';
import { LEARNING } from '../tuning';
import type { Memory } from './memory';
import { beliefIn, reuseGuessesOf, type ReuseKind } from './recall';
import { type Taste, tastesOf } from './tastes';

/** What Admiral may say about a rival. Her play uses all of it. */
export interface Impression {
  /** `new`: she remembers some of their ships, but does not expect them in the same places. */
  readonly fleets: ReuseKind | 'new' | 'unknown';
  readonly taste?: Pick<Taste, 'group' | 'place'>;
  /** Where they fire first, the earliest square first. */
  readonly opening: readonly Square[];
}

const OPENING_SQUARES = 3;

export function impressionOf(memory: Memory): Impression {
  const earlinessAt = (square: Square): number => memory.earliness[square] ?? 0;
  const [taste] = tastesOf(memory, LEARNING.tastes);
  return {
    fleets: fleetsIn(memory),
    taste: taste && { group: taste.group, place: taste.place },
    opening: squaresOf(memory.rules)
      .filter((square) => earlinessAt(square) > 0)
      .sort((one, other) => earlinessAt(other) - earlinessAt(one))
      .slice(0, OPENING_SQUARES),
  };
}

function fleetsIn(memory: Memory): Impression['fleets'] {
  if (memory.layouts.length === 0) return 'unknown';
  const guesses = reuseGuessesOf(memory, LEARNING);
  const reused = beliefIn(guesses);
  if (reused < 1 / 2) return 'new';
  return beliefIn(guesses.filter(({ way }) => way === 'whole')) > reused / 2 ? 'whole' : 'part';
}
