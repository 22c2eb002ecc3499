import type { ReviewAnswer } from '../../dialog/reply/review-answer';
import type { ReviewStatement } from '../../dialog/reply/statement';
import type { Mistake, ShotReview } from '../../game/review';
import type { Bare } from '../../hearing/command';
import type { Square } from '../../rules/square';
import type { Team } from '../../rules/view';
import type { Sentences, Splits } from './parts';

/** A shot of the game under review. */
export type Fired = Pick<ShotReview, 'number' | 'square' | 'hit'> & { readonly team?: Team };

type Part =
  | Bare<'no-lesson'>
  /** What to learn. `saves` is the shots that it would have saved. */
  | { readonly kind: 'lesson'; readonly mistake: Mistake; readonly team?: Team; readonly saves?: number }
  | Exclude<ReviewAnswer, { readonly shot: ShotReview }>
  | ({ readonly kind: 'best-shot' | 'was-hinted' } & Fired)
  | ({ readonly kind: 'was-good'; readonly isBest: boolean } & Fired)
  | ({ readonly kind: 'was-fair'; readonly better: Square } & Fired)
  | ({ readonly kind: 'was-mistake'; readonly mistake: Mistake; readonly better: Square } & Fired)
  | ({ readonly kind: 'was-sure' | 'had-no-room' | 'same-choice' } & Fired)
  | ({ readonly kind: 'had-odds'; readonly percent: number } & Fired)
  | { readonly kind: 'better-odds'; readonly square: Square; readonly percent: number }
  /** Admiral's square, where it was no likelier to hit. */
  | { readonly kind: 'narrowed-more'; readonly square: Square }
  | Bare<'none-better'>
  | ({ readonly kind: 'other-choice'; readonly better: Square } & Fired)
  | { readonly kind: 'would-have'; readonly hit: boolean }
  | { readonly kind: 'sure-shot'; readonly square: Square }
  | { readonly kind: 'good-shot'; readonly square: Square; readonly percent: number }
  | { readonly kind: 'fair-shot'; readonly square: Square; readonly better: Square }
  | { readonly kind: 'poor-shot'; readonly square: Square; readonly better: Square; readonly mistake: Mistake };

type Split = 'lesson' | 'review-answer' | 'advice';
export type ReviewSentence = Sentences<ReviewStatement, Split, Part>;

export const REVIEW_SPLITS: Splits<ReviewStatement, Split, Part> = {
  lesson: ({ kind, at: { team, shot }, lesson }) => {
    if (!shot) return [{ kind: 'no-mistakes' }];
    return [lesson ? { kind, team, ...lesson } : { kind: 'no-lesson' }, verdictOn(shot, lesson ? undefined : team)];
  },
  'review-answer': ({ answer }) => {
    switch (answer.kind) {
      case 'shot-verdict':
        return [verdictOn(answer.shot, answer.team)];
      case 'best-shot':
        return [{ ...answer.shot, kind: answer.kind, team: answer.team }];
      case 'shot-odds':
        return oddsOf(answer.shot);
      case 'shot-instead':
        return choiceInsteadOf(answer.shot, answer.wouldHit);
      case 'no-such-shot':
      case 'no-mistakes':
      case 'no-more-mistakes':
      case 'no-best-shot':
      case 'how-scored':
        return [answer];
    }
  },
  advice: ({ square, percent, better, mistake }) => {
    if (better === undefined)
      return [percent === 100 ? { kind: 'sure-shot', square } : { kind: 'good-shot', square, percent }];
    return [mistake ? { kind: 'poor-shot', square, better, mistake } : { kind: 'fair-shot', square, better }];
  },
};

function verdictOn({ verdict, better: [choice], number, square, hit }: ShotReview, team?: Team): Part {
  const fired = { number, square, hit, team };
  if (verdict === 'hinted') return { kind: 'was-hinted', ...fired };
  if (verdict === 'best' || verdict === 'good' || !choice) return { kind: 'was-good', isBest: !choice, ...fired };
  const better = choice.square;
  return verdict === 'fair'
    ? { kind: 'was-fair', better, ...fired }
    : { kind: 'was-mistake', mistake: verdict, better, ...fired };
}

function oddsOf({ verdict, better: [choice], ...shot }: ShotReview): readonly (Part | false)[] {
  if (shot.percent === 100) return [{ kind: 'was-sure', ...shot }];
  const own: Part = { kind: shot.percent === 0 ? 'had-no-room' : 'had-odds', ...shot };
  if (!choice) return [own, verdict === 'best' && { kind: 'none-better' }];
  if (choice.percent > shot.percent) return [own, { kind: 'better-odds', ...choice }];
  // After a mistake her square was the likelier, even where both figures come out the same.
  return [own, (verdict === 'good' || verdict === 'fair') && { kind: 'narrowed-more', ...choice }];
}

function choiceInsteadOf({ better: [choice], ...shot }: ShotReview, wouldHit?: boolean): readonly (Part | false)[] {
  if (!choice) return [{ kind: 'same-choice', ...shot }];
  return [
    { kind: 'other-choice', better: choice.square, ...shot },
    wouldHit !== undefined && { kind: 'would-have', hit: wouldHit },
  ];
}
