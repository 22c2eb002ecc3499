import type { ReviewStatement } from '../../dialog/reply/statement';
import type { Mistake } from '../../game/coaching';
import type { Bare } from '../../hearing/command';
import type { Square } from '../../rules/square';
import type { Team } from '../../rules/view';
import type { Sentences, Splits } from './parts';

type Part =
  | Bare<'no-lesson'>
  /** What to learn. `saves` is the shots that it would have saved. */
  | { readonly kind: 'lesson'; readonly mistake: Mistake; readonly team?: Team; readonly saves?: number }
  /** The shot that shows it. */
  | {
      readonly kind: 'example';
      readonly mistake: Mistake;
      readonly number: number;
      readonly square: Square;
      readonly better?: Square;
    }
  | { readonly kind: 'sure-shot'; readonly square: Square }
  | { readonly kind: 'good-shot'; readonly square: Square; readonly percent: number }
  | { readonly kind: 'fair-shot'; readonly square: Square; readonly better: Square }
  | { readonly kind: 'poor-shot'; readonly square: Square; readonly better: Square; readonly mistake: Mistake };

type Split = 'lesson' | 'advice';
export type ReviewSentence = Sentences<ReviewStatement, Split, Part>;

/** A smaller saving is too rough an estimate to name. */
const LEAST_SAVING_NAMED = 1.5;

export const REVIEW_SPLITS: Splits<ReviewStatement, Split, Part> = {
  lesson: ({ kind, team, lesson }) => {
    if (!lesson) return [{ kind: 'no-lesson' }];
    const { mistake, cost, number, square, better } = lesson;
    return [
      { kind, mistake, team, saves: cost >= LEAST_SAVING_NAMED ? Math.round(cost) : undefined },
      { kind: 'example', mistake, number, square, better: better[0] },
    ];
  },
  advice: ({ square, percent, better, mistake }) => {
    if (better === undefined)
      return [percent === 100 ? { kind: 'sure-shot', square } : { kind: 'good-shot', square, percent }];
    return [mistake ? { kind: 'poor-shot', square, better, mistake } : { kind: 'fair-shot', square, better }];
  },
};
