import type { LearningStatement } from '../../dialog/reply/statement';
import type { Impression } from '../../game/learning';
import type { RuleSetName } from '../../rules/rule-sets';
import type { Square } from '../../rules/square';
import type { Sentences, Splits } from './parts';

type Part =
  | { readonly kind: 'learnt'; readonly ruleSet: RuleSetName }
  | { readonly kind: 'fleets-learnt'; readonly fleets: Impression['fleets'] }
  | ({ readonly kind: 'taste-learnt' } & NonNullable<Impression['taste']>)
  | { readonly kind: 'opening-learnt'; readonly squares: readonly Square[] };

export type LearningSentence = Sentences<LearningStatement, 'learnt', Part>;

export const LEARNING_SPLITS: Splits<LearningStatement, 'learnt', Part> = {
  learnt: ({ kind, ruleSet, fleets, taste, opening }) => [
    { kind, ruleSet },
    { kind: 'fleets-learnt', fleets },
    taste && { kind: 'taste-learnt', ...taste },
    opening.length > 0 && { kind: 'opening-learnt', squares: opening },
  ],
};
