import type { Chart } from '../../rules/chart';
import type { Fleet } from '../../rules/fleet';
import type { Random } from '../../rules/random';
import type { Rules } from '../../rules/rule-sets';
import type { Run } from '../../rules/ship';
import type { Square } from '../../rules/square';
import { admiralFleet, appraise, bestShot } from '../admiral/admiral';
import { bestOf, leadsOf } from '../aiming';
import { LEARNING, type LearningTuning, type Tuning, tuningFor, type Weighing } from '../tuning';
import { type Memory, TOP_SCORE } from './memory';
import { hunchesOf, recalledOn } from './recall';
import { tastesOf } from './tastes';

type Placing = (rules: Rules, random: Random) => Fleet;
type Aim = (chart: Chart, random: Random) => Square;

/** Admiral in one game against a rival whom she knows. With a blank memory she plays as ever, shot for shot. */
export function admiralKnowing(memory: Memory, learning: LearningTuning = LEARNING): { place: Placing; aim: Aim } {
  let aim: Aim | undefined;
  return {
    place: (_, random) => fleetAgainst(memory, random, learning),
    aim: (chart, random) => (aim ??= aimAgainst(memory, learning))(chart, random),
  };
}

function fleetAgainst(memory: Memory, random: Random, { shyness, nooks }: LearningTuning): Fleet {
  const { rules, eagerness, overlooksNooks } = memory;
  const weightOf = remembering((run) =>
    Math.exp((-shyness * run.reduce((sum, deck) => sum + (eagerness[deck] ?? 0), 0)) / run.length),
  );
  const tucking = (nooks.thrift * Math.max(overlooksNooks, 0)) / TOP_SCORE;
  return admiralFleet(rules, random, tuningFor(rules), { weightOf, tucking });
}

function aimAgainst(memory: Memory, learning: LearningTuning): Aim {
  const hunches = hunchesOf(memory, learning);
  const tuning = withTastes(memory, learning);
  return (chart, random) => {
    const recalled = recalledOn(chart, hunches);
    const chanceAt = (square: Square): number => recalled[square] ?? 0;
    const leads = leadsOf(chart);
    const best = Math.max(...leads.map(chanceAt));
    if (best > 1 / 2) return bestOf(leads, chanceAt, random);
    // A doubtful hunch is tried on whichever of its squares she would soonest have shot anyway, which costs little.
    const appraisal = appraise(chart, tuning);
    const least = Math.max(learning.worthTrying, best / 2);
    const tries = [...appraisal.worths].filter(([square]) => chanceAt(square) >= least && leads.includes(square));
    return bestShot(tries.length > 0 ? { ...appraisal, worths: new Map(tries) } : appraisal, random);
  };
}

/** The rival's tastes become one more habit, which each answer then bears out or tells against. */
function withTastes(memory: Memory, learning: LearningTuning): Tuning {
  const tuning = tuningFor(memory.rules);
  const tastes = tastesOf(memory, learning.tastes);
  if (tastes.length === 0) return tuning;
  const { belief } = learning.tastes;
  const weightOf = remembering((run) => tastes.reduce((weight, taste) => weight * taste.weightOf(run), 1));
  if (tuning.strategy === 'named') return { ...tuning, learnt: { belief, weightOf } };
  // The usual habits' beliefs add up to 1. Each costs time in every shot, so the inland one, itself a taste, makes way.
  const learnt = { belief: belief / (1 - belief), thrift: 0, border: 1, weightOf };
  return { ...tuning, habits: { ...tuning.habits, inland: learnt } };
}

/** The same berths are weighed thousands of times a turn. */
function remembering(weightOf: Weighing): Weighing {
  const known = new Map<Run, number>();
  return (run) => {
    let weight = known.get(run);
    if (weight === undefined) known.set(run, (weight = weightOf(run)));
    return weight;
  };
}
