import { type Review, reviewOf } from '../bots/review/review';
import { shotsOf, type Side } from '../rules/view';
import type { Table } from './tables/table';

export type { Mistake } from '../bots/review/costs';
export type { Luck } from '../bots/review/luck';
export { isMistake, type Lesson, type Review, type ShotReview } from '../bots/review/review';

/** Reviews one side's shots in a finished game, from nothing but what the player can see. */
export function reviewAt({ view, hinted, isTargetRandom }: Table, side: Side): Review {
  return reviewOf(view.rules, shotsOf(view, side), { hinted, target: isTargetRandom ? 'random' : view.target.ships });
}
