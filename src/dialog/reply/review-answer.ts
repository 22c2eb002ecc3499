import type { Focus } from '../../game/player';
import type { ShotReview } from '../../game/review';
import type { Side, Team } from '../../rules/view';

/** Where the player is in a review. Each reply of the review carries it, so the session hands it back. */
export interface ReviewPlace {
  readonly focus: Focus;
  readonly game: string;
  readonly by: Side;
  readonly team?: Team;
  /** The shot under discussion. */
  readonly shot?: ShotReview;
  /** "Next mistake" looks beyond this many shots. */
  readonly passed: number;
}

/** An answer to a question about a review. */
export type ReviewAnswer =
  | { readonly kind: 'shot-verdict'; readonly shot: ShotReview; readonly team?: Team }
  | { readonly kind: 'best-shot'; readonly shot: ShotReview; readonly team?: Team }
  | { readonly kind: 'shot-odds'; readonly shot: ShotReview }
  /** `wouldHit` is about Admiral's square, where the player has seen what lies there. */
  | { readonly kind: 'shot-instead'; readonly shot: ShotReview; readonly wouldHit?: boolean }
  | { readonly kind: 'no-such-shot'; readonly shots: number; readonly team?: Team }
  | { readonly kind: 'no-mistakes' }
  | { readonly kind: 'no-more-mistakes' }
  /** Even the best of the player's choices was a mistake. */
  | { readonly kind: 'no-best-shot' }
  | { readonly kind: 'how-scored' };
