import type { Rules } from '../../rules/rule-sets';
import { isSameShip, type Run, sternOf } from '../../rules/ship';
import { columnOf, rowOf, type Square } from '../../rules/square';
import { isOnBorder } from '../placing';
import { type BorderShares, type LearningTuning, tuningFor, type RunWeight } from '../tuning';
import type { Memory } from './memory';

type Favourite = 'border' | 'inland' | 'left' | 'right' | 'top' | 'bottom' | 'across' | 'down';

/** A choice between two places. `sideOf` is negative for the first, positive for the second, and 0 for neither. */
interface Choice {
  readonly places: readonly [Favourite, Favourite];
  readonly sideOf: (run: Run, rules: Rules) => number;
}

function offCentre(lineOf: (square: Square) => number): Choice['sideOf'] {
  return (run, { size }) => lineOf(run[0]) + lineOf(sternOf(run)) - (size - 1);
}

const CHOICES: readonly Choice[] = [
  { places: ['border', 'inland'], sideOf: (run, rules) => (isOnBorder(rules, run) ? -1 : 1) },
  { places: ['left', 'right'], sideOf: offCentre(columnOf) },
  { places: ['top', 'bottom'], sideOf: offCentre(rowOf) },
  { places: ['across', 'down'], sideOf: (run) => (run.length === 1 ? 0 : run[1] === run[0] + 1 ? -1 : 1) },
];

/** People hide one-square ships in their own way, so those are judged apart. */
const GROUPS = ['long', 'submarines'] as const;
type Group = keyof BorderShares;

export function groupOf(run: Run): Group {
  return run.length > 1 ? 'long' : 'submarines';
}

/** A place that a rival favours for some of their ships. */
export interface Taste {
  readonly group: Group;
  readonly place: Favourite;
  /** How many times better the taste explains her memory than chance does. */
  readonly evidence: number;
  readonly weightOf: RunWeight;
}

/** The tastes with enough evidence, the strongest first. A ship that stayed where it was counts once. */
export function tastesOf(
  { rules, layouts }: Memory,
  { minEvidence, priorShips }: LearningTuning['tastes'],
): readonly Taste[] {
  const seen = layouts.flat().filter((ship, index, all) => all.findIndex((one) => isSameShip(one, ship)) === index);

  function judged(group: Group, { places, sideOf }: Choice): Taste {
    // The other choices are even, by symmetry.
    const usual = (places[0] === 'border' ? tuningFor(rules).onBorder[group] : undefined) ?? 1 / 2;
    const sideIn = (run: Run): number => (groupOf(run) === group ? sideOf(run, rules) : 0);
    let [firsts, seconds, evidence] = [0, 0, 1];
    // A beta prior, which starts at the usual share and has the weight of `priorShips` ships.
    const weightAt = (side: number): number =>
      side === 0
        ? 1
        : ((side < 0 ? firsts / usual : seconds / (1 - usual)) + priorShips) / (firsts + seconds + priorShips);
    for (const side of seen.map(({ squares }) => sideIn(squares))) {
      evidence *= weightAt(side);
      if (side < 0) firsts++;
      if (side > 0) seconds++;
    }
    return { group, place: places[weightAt(-1) > 1 ? 0 : 1], evidence, weightOf: (run) => weightAt(sideIn(run)) };
  }

  return GROUPS.flatMap((group) => CHOICES.map((choice) => judged(group, choice)))
    .filter(({ evidence }) => evidence >= minEvidence)
    .sort((one, other) => other.evidence - one.evidence);
}
