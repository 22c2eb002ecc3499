import type { Rules, RuleSetName } from '../rules/rule-sets';

/** `npm run bench -- bots` measures these. */
const MEAN_SHOTS: Readonly<Record<RuleSetName, number>> = {
  classic: 55.47,
  'five-ship': 43.67,
  'big-fleet': 47.2,
  quick: 16.35,
};

/**
 * The shots that Admiral needs to sink a random fleet, on average. It does not depend on the fleet in play: a low par
 * would tell the player that the ships lie where the odds point.
 */
export function parFor({ name }: Rules): number {
  return Math.round(MEAN_SHOTS[name]);
}
