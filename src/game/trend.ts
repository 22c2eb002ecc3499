import { RULE_SETS, type RuleSetName } from '../rules/rule-sets';
import type { PlayHistory, ScoredGame } from './player';

/** The mean score of the latest games, and that of as many before them. */
export interface Means {
  readonly games: number;
  readonly recent: number;
  readonly earlier: number;
}

export interface Trend extends Means {
  readonly ruleSet: RuleSetName;
  /** `unclear` is any change that chance, or a change of level, could well explain. */
  readonly direction: 'up' | 'down' | 'unclear';
}

const FEWEST_GAMES = 4;
/** The usual standard deviation of a steady player's scores. A few games may vary less by chance. */
const USUAL_DEVIATION = 5;
/** Each level hides its ships differently, which moves the scores of one strategy by up to about this much. */
const LEVEL_EFFECT = 10;

/** Under the `preferred` rule set if that has enough games, or else under any that has. */
export function trendOf({ games = {} }: PlayHistory, preferred: RuleSetName): Trend | undefined {
  const ruleSet = [preferred, ...RULE_SETS.map(({ name }) => name)].find((name) => gamesToGo({ games }, name) === 0);
  return ruleSet && { ruleSet, ...compared(games[ruleSet] ?? []) };
}

/** How many more games a trend needs. */
export function gamesToGo({ games }: PlayHistory, ruleSet: RuleSetName): number {
  return Math.max(0, FEWEST_GAMES - (games?.[ruleSet]?.length ?? 0));
}

export function olderMeansOf({ scores = [] }: PlayHistory): Means | undefined {
  return scores.length < FEWEST_GAMES ? undefined : meansOf(scores);
}

/** A one-sided t-test at 5%. */
function compared(all: readonly ScoredGame[]): Omit<Trend, 'ruleSet'> {
  const allScores = all.map(({ score }) => score);
  const { games, recent, earlier } = meansOf(allScores);
  const squares = halvesOf(allScores).flatMap((half) => half.map((score) => (score - meanOf(half)) ** 2));
  const variance = Math.max((meanOf(squares) * games) / (games - 1), USUAL_DEVIATION ** 2);
  // Within 0.1 of Student's critical value for 2 × (games − 1) degrees of freedom.
  const critical = 1.6 + 1.25 / (games - 1);
  const [levels, earlierLevels] = halvesOf(all).map((half) => String(half.map(({ level }) => level).sort()));
  const margin = critical * Math.sqrt((2 * variance) / games) + (levels === earlierLevels ? 0 : LEVEL_EFFECT);
  const direction = Math.abs(recent - earlier) <= margin ? 'unclear' : recent > earlier ? 'up' : 'down';
  return { games, recent, earlier, direction };
}

function meansOf(scores: readonly number[]): Means {
  const [recent, earlier] = halvesOf(scores);
  return { games: recent.length, recent: Math.round(meanOf(recent)), earlier: Math.round(meanOf(earlier)) };
}

/** Of an odd number, the oldest is left out. */
function halvesOf<T>(items: readonly T[]): readonly [recent: readonly T[], earlier: readonly T[]] {
  const half = Math.floor(items.length / 2);
  return [items.slice(-half), items.slice(-2 * half, -half)];
}

function meanOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
