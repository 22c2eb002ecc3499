import type { PaperStatement } from '../../dialog/reply/statement';
import type { Bare } from '../../hearing/command';
import type { Contradiction } from '../../rules/contradiction';
import type { Answer, Result } from '../../rules/fleet';
import type { Square } from '../../rules/square';
import type { Sentences, Splits } from './parts';

type Part =
  | Bare<'or-recite' | 'no-fleet-fits' | 'all-right'>
  /** `only-a-hit`: the ship must be sunk. */
  | {
      readonly kind: 'impossible';
      readonly square: Square;
      readonly claim: Result | 'only-a-hit';
      readonly contradiction: Contradiction;
    }
  | { readonly kind: 'suspects'; readonly squares: readonly Square[] }
  | { readonly kind: 'slips-found'; readonly changed: readonly Answer[] }
  | { readonly kind: 'slips-counted'; readonly count: number };

type Split = 'impossible' | 'repaired';
export type PaperSentence = Sentences<PaperStatement, Split, Part>;

const MOST_SLIPS_NAMED = 3;

export const PAPER_SPLITS: Splits<PaperStatement, Split, PaperSentence> = {
  impossible: ({ kind, answer: { square, result }, contradiction, isStuck }, { brief }) => {
    const { suspects = [] } = contradiction;
    return [
      {
        kind,
        square,
        claim: ['must-sink', 'last-square'].includes(contradiction.kind) ? 'only-a-hit' : result,
        contradiction,
      },
      suspects.length > 0 && { kind: 'suspects', squares: suspects },
      { kind: isStuck ? 'no-fleet-fits' : brief ? 'or-recite' : 'how-to-correct' },
    ];
  },
  repaired: ({ changed }) => {
    if (changed.length === 0) return [{ kind: 'all-right' }];
    return [
      changed.length > MOST_SLIPS_NAMED
        ? { kind: 'slips-counted', count: changed.length }
        : { kind: 'slips-found', changed },
    ];
  },
};
