import type { Chart } from '../../rules/chart';
import type { Fleet } from '../../rules/fleet';
import type { Random } from '../../rules/random';
import type { Rules } from '../../rules/rule-sets';
import type { Square } from '../../rules/square';
import { bestOf } from '../aiming';
import { coastalFleet } from '../placing';
import { type Tuning, tuningFor } from '../tuning';
import type { Appraisal } from './appraisal';
import { appraiseFinishing } from './finishing';
import { appraiseHunting } from './hunting';
import { appraiseNamed } from './named';
import { oddsOf } from './odds';
import { packedFleet, type Shelter } from './packing';

/** Enough to vary the order of nearly equal shots from game to game. Weights are fitted to this scale. */
const WHIM = 0.3;

export function admiralFleet(
  rules: Rules,
  random: Random,
  tuning: Tuning = tuningFor(rules),
  shelter?: Shelter,
): Fleet {
  return tuning.strategy === 'named'
    ? coastalFleet(rules, tuning.people, random, shelter?.weightOf)
    : packedFleet(rules, tuning.thrift, random, shelter);
}

export function appraise(chart: Chart, tuning: Tuning = tuningFor(chart.rules)): Appraisal {
  if (tuning.strategy === 'named') return appraiseNamed(chart, tuning);
  const odds = oddsOf(chart, tuning.habits);
  return appraiseFinishing(chart, odds) ?? appraiseHunting(chart, odds, tuning.weights);
}

export function aimAsAdmiral(chart: Chart, random: Random, tuning?: Tuning): Square {
  return bestShot(appraise(chart, tuning), random);
}

export function bestShot({ worths, basis }: Appraisal, random: Random): Square {
  const scoreOf = (square: Square): number => {
    const worth = worths.get(square) ?? -Infinity;
    return basis && worth > -Infinity ? worth + WHIM * random() : worth;
  };
  return bestOf([...worths.keys()], scoreOf, random);
}
