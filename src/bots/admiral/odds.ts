import { type Chart, chartOf } from '../../rules/chart';
import type { Rules } from '../../rules/rule-sets';
import type { Habit, UnnamedTuning, Weighing } from '../tuning';
import type { Odds } from './appraisal';
import { Reach } from './reach';
import { type Candidate, type Siting, type Squadron, survey } from './survey';

function leaning({ thrift, border }: Habit, { onBorder, saved }: Siting): number {
  return (onBorder ? border : 1) * (thrift === 0 ? 1 : Math.exp(thrift * saved));
}

/** Keeps a chart that no fleet fits from dividing by zero. */
const LEAST_ROOM = 1e-5;

/**
 * Where the ships afloat may be. A berth is as likely as the habit makes it, times the chance that each other
 * ship leaves it free; habits count by how well they explain the chart. Open hits are treated as squares that
 * a ship may cover, so to follow one up, compare only the berths that do.
 */
export function oddsOf(chart: Chart, habits: UnnamedTuning['habits']): readonly Odds[] {
  const { squadrons, wrecks } = survey(chart);
  // Many times faster than flatMap.
  const candidates = ([] as Candidate[]).concat(...squadrons.map((squadron) => squadron.candidates));
  let total = 0;
  for (const habit of Object.values(habits)) {
    const prior = chart.wrecks.reduce(
      (product, { squares }) => product * (habit.weightOf?.(squares) ?? 1),
      priorOf(chart.rules, habit),
    );
    const ofWrecks = wrecks.reduce((product, wreck) => product * leaning(habit, wreck), prior);
    const evidence = ofWrecks && ofWrecks * arrangements(squadrons, habit);
    if (evidence === 0) continue;
    for (const squadron of squadrons) shareOut(squadron, evidence);
    total += evidence;
  }
  candidates.forEach((candidate) => (candidate.chance /= total));
  return candidates;
}

const reach = new Reach();

/** Estimates the habit's total weight on all the ways to place the ships afloat, adding one ship at a time. */
function arrangements(squadrons: readonly Squadron[], habit: Habit): number {
  for (const { candidates } of squadrons) {
    for (const candidate of candidates) {
      candidate.weight = candidate.ship.squares.length > 1 ? leaning(habit, candidate) : 1;
      candidate.free = 1;
    }
  }
  if (habit.weightOf) weigh(squadrons, habit.weightOf);
  let ways = 1;
  for (const squadron of squadrons) {
    if (!squadron.candidates.some(({ weight }) => weight > 0)) return 0;
    reach.spread(squadron.candidates);
    for (const candidate of squadron.candidates) candidate.freeOfSister = roomFor(candidate);
    for (let ship = 0; ship < squadron.ships; ship++) {
      let places = 0;
      for (const candidate of squadron.candidates) {
        places += candidate.weight * candidate.free;
        candidate.free *= candidate.freeOfSister;
      }
      ways *= places;
    }
    for (const other of squadrons) if (other !== squadron) crowd(other, squadron.ships);
  }
  return ways;
}

function weigh(squadrons: readonly Squadron[], weightOf: Weighing): void {
  for (const { candidates } of squadrons) for (const one of candidates) one.weight *= weightOf(one.ship.squares);
}

function roomFor({ footprint }: Candidate): number {
  return Math.max(1 - reach.chanceOfTouching(footprint), LEAST_ROOM);
}

function crowd({ candidates }: Squadron, ships: number): void {
  for (const candidate of candidates) {
    const room = roomFor(candidate);
    for (let ship = 0; ship < ships; ship++) candidate.free *= room;
  }
}

/** Divides a squadron's ships among its berths. No ship is in its own way, so one sister is taken back out. */
function shareOut({ ships, candidates }: Squadron, evidence: number): void {
  const share = ({ weight, free, freeOfSister }: Candidate): number => (weight * free) / freeOfSister;
  const total = candidates.reduce((sum, candidate) => sum + share(candidate), 0);
  candidates.forEach((candidate) => (candidate.chance += (evidence * ships * share(candidate)) / total));
}

const knownPriors = new WeakMap<Habit, Map<Rules, number>>();

/** Scales a habit so that its evidence on an empty chart is its belief. A small board may have no room for it. */
function priorOf(rules: Rules, habit: Habit): number {
  const known = knownPriors.get(habit) ?? new Map<Rules, number>();
  let prior = known.get(rules);
  if (prior === undefined) {
    const ways = arrangements(survey(chartOf(rules, [])).squadrons, habit);
    prior = ways && habit.belief / ways;
    knownPriors.set(habit, known.set(rules, prior));
  }
  return prior;
}
