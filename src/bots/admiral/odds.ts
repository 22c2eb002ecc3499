import type { Berth } from '../../rules/berth';
import { type Chart, chartOf } from '../../rules/chart';
import type { Rules } from '../../rules/rule-sets';
import { Reach } from './reach';
import { type Candidate, type Siting, type Squadron, survey } from './survey';

/** A way of placing the six long ships, as a leaning away from the uniform choice among legal fleets. */
interface Habit {
  /** Belief in this habit before the first shot. */
  readonly belief: number;
  /** A long ship's berth is e^thrift times less likely for each square of open water that it and its halo use up. */
  readonly thrift: number;
  /** How likely a long ship is to touch the border, against a berth that does not. */
  readonly border: number;
}

/** Each belief trades shots against that habit for shots against uniform fleets. docs/bots.md has the figures. */
const HABITS = {
  uniform: { belief: 0.95, thrift: 0, border: 1 },
  inland: { belief: 0.02, thrift: 0, border: 0 },
  packed: { belief: 0.03, thrift: 1.3, border: 1 },
} as const satisfies Record<string, Habit>;

function leaning({ thrift, border }: Habit, { onBorder, saved }: Siting): number {
  return (onBorder ? border : 1) * (thrift === 0 ? 1 : Math.exp(thrift * saved));
}

/** A berth that fits the chart, with the chance that a ship lies exactly there. */
export interface Odds extends Berth {
  readonly chance: number;
}

/** Keeps a chart that no fleet fits from dividing by zero. */
const LEAST_ROOM = 1e-5;

/**
 * Where the ships afloat may be. A berth is as likely as the habit makes it, times the chance that each other
 * ship leaves it free; habits count by how well they explain the chart. Open hits are treated as squares that
 * a ship may cover, so to follow one up, compare only the berths that do.
 */
export function oddsOf(chart: Chart): readonly Odds[] {
  const { squadrons, wrecks } = survey(chart);
  // Many times faster than flatMap.
  const candidates = ([] as Candidate[]).concat(...squadrons.map((squadron) => squadron.candidates));
  let total = 0;
  for (const { habit, prior } of priorsOf(chart.rules)) {
    const ofWrecks = wrecks.reduce((product, wreck) => product * leaning(habit, wreck), prior);
    const evidence = ofWrecks && ofWrecks * arrangements(squadrons, habit);
    if (evidence === 0) continue;
    for (const squadron of squadrons) shareOut(squadron, evidence);
    total += evidence;
  }
  for (const candidate of candidates) candidate.chance /= total;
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
  for (const candidate of candidates) candidate.chance += (evidence * ships * share(candidate)) / total;
}

const knownPriors = new Map<Rules, readonly { habit: Habit; prior: number }[]>();

/** Scales each habit so that its evidence on an empty chart is its belief. */
function priorsOf(rules: Rules): readonly { habit: Habit; prior: number }[] {
  const known = knownPriors.get(rules);
  if (known) return known;
  const { squadrons } = survey(chartOf(rules, []));
  const priors = Object.values(HABITS).flatMap((habit) => {
    // A small board may have no room for a habit.
    const ways = arrangements(squadrons, habit);
    return ways > 0 ? { habit, prior: habit.belief / ways } : [];
  });
  knownPriors.set(rules, priors);
  return priors;
}
