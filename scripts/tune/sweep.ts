import { admiralFleet, aimAsAdmiral } from '../../src/bots/admiral/admiral';
import { packedFleet } from '../../src/bots/admiral/packing';
import { aimCarelessly } from '../../src/bots/aiming';
import { coastalFleet, inlandFleet, uniformFleet } from '../../src/bots/placing';
import { BOTS } from '../../src/bots/roster';
import { NAMED_HITS, type Tuning } from '../../src/bots/tuning';
import type { Fleet } from '../../src/rules/fleet';
import type { Random } from '../../src/rules/random';
import type { Rules } from '../../src/rules/rule-sets';
import { shotsToSink } from '../../test/support/shooting';

/** A copy of a tuning with another number at a path such as `plan.strength`, if there is a number there. */
export function withNumber<T>(tuning: T, path: string, value: number): T | undefined {
  type Branch = Record<string, unknown> | undefined;
  const copy = structuredClone(tuning);
  const keys = path.split('.');
  const last = keys.pop()!;
  const parent = keys.reduce((branch, key) => branch?.[key] as Branch, copy as unknown as Branch);
  if (typeof parent?.[last] !== 'number') return undefined;
  parent[last] = value;
  return copy;
}

/** Plays one game, and gives its length. */
type Trial = (rules: Rules, tuning: Tuning, random: Random) => number;

function admiralOn(place: (rules: Rules, random: Random, tuning: Tuning) => Fleet): Trial {
  return (rules, tuning, random) =>
    shotsToSink(rules, { aim: (chart) => aimAsAdmiral(chart, random, tuning) }, place(rules, random, tuning), random);
}

const cadet: Trial = (rules, tuning, random) =>
  shotsToSink(
    rules,
    { aim: (chart) => aimCarelessly(chart, random, tuning.cadet) },
    uniformFleet(rules, random),
    random,
  );

const onUniform = { 'admiral on uniform': admiralOn(uniformFleet) };

/** The trials that show the effect of a number, chosen by the first key of its path. */
export function trialsFor(path: string): Readonly<Record<string, Trial>> {
  const onHabits = {
    ...onUniform,
    'on coastal': admiralOn((rules, random) => coastalFleet(rules, NAMED_HITS.people, random)),
    'on inland': admiralOn(inlandFleet),
    'on packed': admiralOn((rules, random) => packedFleet(rules, 2, random)),
  };
  const trials: Record<string, Record<string, Trial>> = {
    cadet: { 'cadet on uniform': cadet },
    packing: {
      'admiral on her own': admiralOn(admiralFleet),
      'captain on hers': (rules, tuning, random) =>
        shotsToSink(rules, BOTS.captain, admiralFleet(rules, random, tuning), random),
    },
    habits: onHabits,
    people: { ...onUniform, 'on coastal': onHabits['on coastal'] },
  };
  return trials[path.split('.')[0]!] ?? onUniform;
}
