import { chartOf } from '../../rules/chart';
import type { Rules } from '../../rules/rule-sets';
import { isSameShip, type Run, sternOf } from '../../rules/ship';
import { columnOf, rowOf, type Square } from '../../rules/square';
import { appraise } from '../admiral/admiral';
import { isOnBorder } from '../placing';
import type { LearningTuning, Weighing } from '../tuning';
import type { Memory } from './memory';

const PLACES = ['border', 'inland', 'left', 'right', 'top', 'bottom', 'across', 'down'] as const;
export type Favourite = (typeof PLACES)[number];

/** Which of two places a ship has taken, if either. */
type Choice = (rules: Rules, run: Run) => Favourite | undefined;

function halves(lineOf: (square: Square) => number, first: Favourite, second: Favourite): Choice {
  return ({ size }, run) => [first, undefined, second][1 + Math.sign(lineOf(run[0]) + lineOf(sternOf(run)) + 1 - size)];
}

const CHOICES: readonly Choice[] = [
  (rules, run) => (isOnBorder(rules, run) ? 'border' : 'inland'),
  halves(columnOf, 'left', 'right'),
  halves(rowOf, 'top', 'bottom'),
  (_, [bow, next]) => (next === undefined ? undefined : rowOf(bow) === rowOf(next) ? 'across' : 'down'),
];

/** People hide one-square ships in their own way, so those are judged apart. */
const GROUPS = ['long', 'submarines'] as const;
export type Group = (typeof GROUPS)[number];

function groupOf(run: Run): Group {
  return run.length > 1 ? 'long' : 'submarines';
}

/** A place that a rival favours for some of their ships. */
export interface Taste {
  readonly group: Group;
  readonly place: Favourite;
  /** How many times better the taste explains her memory than chance does. */
  readonly evidence: number;
  readonly weightOf: Weighing;
}

/** The tastes that chance explains badly, the clearest first. A ship that stayed where it was counts once. */
export function tastesOf({ rules, layouts }: Memory, { proof, doubt }: LearningTuning['tastes']): readonly Taste[] {
  const seen = layouts.flat().filter((ship, index, all) => all.findIndex((one) => isSameShip(one, ship)) === index);
  const usual = seen.length > 0 ? (appraise(chartOf(rules, [])).basis?.odds ?? []) : [];

  function judged(group: Group, choice: Choice): Taste {
    const placeOf = (run: Run): Favourite | undefined => (groupOf(run) === group ? choice(rules, run) : undefined);
    const expected = new Tally();
    for (const { ship, chance } of usual) expected.add(placeOf(ship.squares), chance);
    const taken = new Tally();
    // A beta prior, which starts at the usual share and is as firm as `doubt` ships.
    const weightAt = (place?: Favourite): number =>
      place ? ((taken.at(place) * expected.total) / expected.at(place) + doubt) / (taken.total + doubt) : 1;
    let evidence = 1;
    for (const place of seen.map(({ squares }) => placeOf(squares))) {
      evidence *= weightAt(place);
      taken.add(place, 1);
    }
    const place = PLACES.find((one) => taken.at(one) > 0 && weightAt(one) > 1) ?? 'border';
    return { group, place, evidence, weightOf: (run) => weightAt(placeOf(run)) };
  }

  return GROUPS.flatMap((group) => CHOICES.map((choice) => judged(group, choice)))
    .filter(({ evidence }) => evidence >= proof)
    .sort((one, other) => other.evidence - one.evidence);
}

class Tally {
  total = 0;
  private readonly counts: Partial<Record<Favourite, number>> = {};

  at(place: Favourite): number {
    return this.counts[place] ?? 0;
  }

  add(place: Favourite | undefined, amount: number): void {
    if (!place) return;
    this.counts[place] = this.at(place) + amount;
    this.total += amount;
  }
}
