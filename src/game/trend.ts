import { RULE_SETS, type RuleSetName } from '../rules/rule-sets';
import type { PlayHistory } from './player';

/** The mean of the latest games against that of as many before them. */
export interface Comparison {
  readonly games: number;
  readonly recent: number;
  readonly earlier: number;
  /** `level` is any change that chance could well explain. */
  readonly direction: 'up' | 'down' | 'level';
}

export type Trend = Comparison &
  ({ readonly measure: 'score' } | { readonly measure: 'hit-rate'; readonly ruleSet: RuleSetName });

export const FEWEST_GAMES = 4;
/** After more games than this without a review, the scores no longer speak for recent play. */
const MOST_UNSCORED = 3;
/** How far one game's score or hit rate usually lies from a steady player's mean. A few games may vary less by chance. */
const USUAL_DEVIATION = 5;
const STANDARD_ERRORS = 1.65;

/** By scores if they are fresh, since luck has no part in them. Otherwise by hit rates, in `preferred` if possible. */
export function trendOf({ scores, hitRates, unscored }: PlayHistory, preferred: RuleSetName): Trend | undefined {
  const ofScores = compared(scores);
  const byScore = ofScores && ({ ...ofScores, measure: 'score' } as const);
  const [byHitRate] = [preferred, ...RULE_SETS.map(({ name }) => name)].flatMap((ruleSet) => {
    const comparison = compared(hitRates[ruleSet] ?? []);
    return comparison ? [{ ...comparison, measure: 'hit-rate', ruleSet } as const] : [];
  });
  return unscored <= MOST_UNSCORED ? (byScore ?? byHitRate) : (byHitRate ?? byScore);
}

function compared(values: readonly number[]): Comparison | undefined {
  if (values.length < FEWEST_GAMES) return undefined;
  const games = Math.floor(values.length / 2);
  const halves = [values.slice(-games), values.slice(-2 * games, -games)];
  const [recent = 0, earlier = 0] = halves.map((half) => Math.round(meanOf(half)));
  const squares = halves.flatMap((half) => half.map((value) => (value - meanOf(half)) ** 2));
  const variance = Math.max((meanOf(squares) * games) / (games - 1), USUAL_DEVIATION ** 2);
  const isClear = Math.abs(recent - earlier) > STANDARD_ERRORS * Math.sqrt((2 * variance) / games);
  return { games, recent, earlier, direction: !isClear ? 'level' : recent > earlier ? 'up' : 'down' };
}

function meanOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
