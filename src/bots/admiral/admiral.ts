import type { Chart } from '../../rules/chart';
import type { Fleet } from '../../rules/fleet';
import type { Random } from '../../rules/random';
import type { Rules } from '../../rules/rule-sets';
import type { Square } from '../../rules/square';
import { bestOf } from '../aiming';
import { coastalFleet } from '../placing';
import { type Tuning, tuningFor } from '../tuning';
import type { Evaluation } from './evaluation';
import { evaluateFinishing } from './finishing';
import { evaluateHunting } from './hunting';
import { evaluateNamed } from './named';
import { oddsOf } from './odds';
import { packedFleet, type Hiding } from './packing';

/** Enough to vary the order of nearly equal shots from game to game. Weights are fitted to this scale. */
const AIM_NOISE = 0.3;

export function admiralFleet(rules: Rules, random: Random, tuning: Tuning = tuningFor(rules), hiding?: Hiding): Fleet {
  return tuning.strategy === 'named'
    ? coastalFleet(rules, tuning.people, random, hiding?.weightOf)
    : packedFleet(rules, tuning.packing, random, hiding);
}

export function evaluate(chart: Chart, tuning: Tuning = tuningFor(chart.rules)): Evaluation {
  if (tuning.strategy === 'named') return evaluateNamed(chart, tuning);
  const odds = oddsOf(chart, tuning.habits);
  return evaluateFinishing(chart, odds) ?? evaluateHunting(chart, odds, tuning.weights);
}

export function aimAsAdmiral(chart: Chart, random: Random, tuning?: Tuning): Square {
  return bestShot(evaluate(chart, tuning), random);
}

export function bestShot({ scores, basis }: Evaluation, random: Random): Square {
  const noisyScore = (square: Square): number => {
    const score = scores.get(square) ?? -Infinity;
    return basis && score > -Infinity ? score + AIM_NOISE * random() : score;
  };
  return bestOf([...scores.keys()], noisyScore, random);
}
