import { squaresOf } from '../../rules/rule-sets';
import type { Square } from '../../rules/square';
import { LEARNING } from '../tuning';
import type { Memory } from './memory';
import { beliefIn, hunchesOf, type Way } from './recall';
import { type Taste, tastesOf } from './tastes';

/** What Admiral can truthfully say of a rival, because she plays by it. */
export interface Impression {
  /** `new`: she remembers some of their ships, but does not expect them in the same places. */
  readonly fleets: Way | 'new' | 'unknown';
  readonly taste?: Pick<Taste, 'group' | 'place'>;
  /** Where they fire first, the most eager square first. */
  readonly opening: readonly Square[];
}

const OPENING_SQUARES = 3;

export function impressionOf(memory: Memory): Impression {
  const eagernessAt = (square: Square): number => memory.eagerness[square] ?? 0;
  const [taste] = tastesOf(memory, LEARNING.tastes);
  return {
    fleets: fleetsIn(memory),
    taste: taste && { group: taste.group, place: taste.place },
    opening: squaresOf(memory.rules)
      .filter((square) => eagernessAt(square) > 0)
      .sort((one, other) => eagernessAt(other) - eagernessAt(one))
      .slice(0, OPENING_SQUARES),
  };
}

function fleetsIn(memory: Memory): Impression['fleets'] {
  if (memory.layouts.length === 0) return 'unknown';
  const hunches = hunchesOf(memory, LEARNING);
  const returns = beliefIn(hunches);
  if (returns < 1 / 2) return 'new';
  return beliefIn(hunches.filter(({ way }) => way === 'whole')) > returns / 2 ? 'whole' : 'part';
}
