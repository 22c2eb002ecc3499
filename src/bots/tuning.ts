import type { Rules } from '../rules/rule-sets';
import type { Run } from '../rules/ship';

// Every tuned number of the three levels. `npm run fit` fits them again: see docs/bots.md.

/** A way of placing long ships that may not touch, as a leaning away from the uniform choice among legal fleets. */
export interface Habit {
  /** Belief in this habit before the first shot. It trades shots against the habit for shots against uniform fleets. */
  readonly belief: number;
  /** A long ship's berth is e^thrift times less likely for each square of open water that it and its halo use up. */
  readonly thrift: number;
  /** How likely a long ship is to touch the border, against a berth that does not. */
  readonly border: number;
  /** Any further leaning, which holds for one-square ships too. */
  readonly weightOf?: Weighing;
}

/** How likely a ship is to lie on some squares, against others of its length. */
export type Weighing = (run: Run) => number;

/** How one rival has been seen to place, and the belief before the first shot that they have done so again. */
export interface Learnt {
  readonly belief: number;
  readonly weightOf: Weighing;
}

/** How strongly ships are drawn to a square on the border, against 1 for a square inside it. */
export interface BorderPull {
  readonly edge: number;
  readonly corner: number;
}

/** Of the long ships, and of any one-square ships, the share that touch the border in uniform fleets. */
export type BorderShares = Readonly<Partial<Record<'long' | 'submarines', number>>>;

/** For each measure of a square: its weight, then what each submarine afloat adds to that, then each long ship. */
export type Weights = Readonly<Record<string, readonly number[]>>;

export interface CadetTuning {
  /** The share of her hunting shots that are careless. */
  readonly lapses: number;
  /** Whether a careless shot goes among her earlier ones. Otherwise it goes anywhere, even beside a wreck. */
  readonly huddles: boolean;
}

/** For rules under which a hit does not say which ship it struck, so ships never touch. */
export interface UnnamedTuning {
  readonly strategy: 'unnamed';
  readonly cadet: CadetTuning;
  readonly onBorder: BorderShares;
  /** How tightly Admiral packs her own long ships. */
  readonly thrift: number;
  readonly habits: Readonly<Record<string, Habit>>;
  readonly weights: Weights;
}

/** For rules under which each hit names its ship. */
export interface NamedTuning {
  readonly strategy: 'named';
  readonly cadet: CadetTuning;
  readonly onBorder: BorderShares;
  /** How people place, and the belief before the first shot that the rival places like that. */
  readonly people: BorderPull & { readonly belief: number };
  /** Takes the place of `people` in her aim. */
  readonly learnt?: Learnt;
  /** Counting clashes square by square counts two ships in one line twice, so only this share of each counts. */
  readonly clash: number;
  /** See `plan` in admiral/named.ts. */
  readonly plan: { readonly rounds: number; readonly trust: number; readonly urgency: number };
  readonly weights: Weights;
}

export type Tuning = UnnamedTuning | NamedTuning;

/** Fitted on the classic rules. The measures overlap, so one weight means little alone. */
const WITH_SUBMARINES: UnnamedTuning = {
  strategy: 'unnamed',
  cadet: { lapses: 0.55, huddles: false },
  onBorder: { long: 0.55, submarines: 0.49 },
  // Tighter packing gains next to nothing, and leaves fewer layouts to choose from.
  thrift: 3,
  habits: {
    uniform: { belief: 0.95, thrift: 0, border: 1 },
    inland: { belief: 0.02, thrift: 0, border: 0 },
    packed: { belief: 0.03, thrift: 1.3, border: 1 },
  },
  weights: {
    submarine: [85.75, -20.5, -0.24],
    destroyer: [-79.18, 0.06, 1.01],
    larger: [-126.26, 3.03, -3.84],
    logOccupied: [12.29, -1.01, -0.55],
    besideSubmarine: [-23.49, 1.5, -2.36],
    besideLong: [-31.01, -2.66, -4.01],
    clearedBySubmarine: [1.63, 2.32, -0.21],
    clearedByLong: [14.87, -0.11, 0.75],
    likeliestDirection: [19.37, 12.98, 3.06],
    overlap: [66.19, 25.72, -9.8],
    unknownSides: [3.83, 0.08, -0.12],
    longByUnknownSides: [0.6, -5.71, 0.22],
  },
};

/** Fitted on the quick rules. */
const LONG_SHIPS_ONLY: UnnamedTuning = {
  strategy: 'unnamed',
  cadet: { lapses: 0.8, huddles: true },
  onBorder: { long: 0.75 },
  // Tighter packing costs a stranger more shots, but a rival would soon learn the few layouts that it leaves.
  thrift: 0.6,
  habits: {
    uniform: { belief: 0.88, thrift: 0, border: 1 },
    inland: { belief: 0.02, thrift: 0, border: 0 },
    coastal: { belief: 0.1, thrift: 0, border: 4 },
  },
  weights: {
    destroyer: [87.08, 0, -16.21],
    larger: [75.91, 0, -11.1],
    logOccupied: [-3.01, 0, 8.14],
    besideLong: [1.68, 0, 0.26],
    clearedByLong: [0.47, 0, -0.43],
    likeliestDirection: [10.52, 0, 0.97],
    overlap: [-10.29, 0, -7.13],
    unknownSides: [-1.63, 0, 1.16],
    longByUnknownSides: [4.15, 0, -3.31],
  },
};

/** Fitted on the five-ship rules. */
export const NAMED_HITS: NamedTuning = {
  strategy: 'named',
  cadet: { lapses: 0.8, huddles: true },
  onBorder: { long: 0.44 },
  people: { edge: 1.9, corner: 14.5, belief: 0.2 },
  clash: 0.75,
  plan: { rounds: 8, trust: 0.55, urgency: 3 },
  weights: {
    unfound: [188.68],
    short: [1579.75],
    plan: [40.81],
    lattice: [9.6],
    finishing: [108.55],
  },
};

export function tuningFor({ namesHits, fleet }: Rules): Tuning {
  if (namesHits) return NAMED_HITS;
  return fleet.some(({ length }) => length === 1) ? WITH_SUBMARINES : LONG_SHIPS_ONLY;
}

/** How Admiral learns a rival, under any rules. */
export interface LearningTuning {
  /** The ways to go back to an earlier layout: the belief in each at first, and the chance that it keeps any one ship. */
  readonly returning: Readonly<Record<'whole' | 'part', { readonly belief: number; readonly kept: number }>>;
  /** The least chance of a remembered ship that is worth a shot. */
  readonly worthTrying: number;
  /** A taste needs `proof` times the likelihood of chance. `doubt` is in ships; `belief` is that it holds once more. */
  readonly tastes: { readonly proof: number; readonly doubt: number; readonly belief: number };
  /** The share of a square's eagerness that outlasts a game, and what a game's first shot adds to it. */
  readonly fading: number;
  readonly gain: number;
  /** Her ship is e^shyness times less likely to take a berth for each point of its squares' mean eagerness. */
  readonly shyness: number;
  /**
   * A rival who tries the nooks is taken to be e^pull times less likely to fire at a square for each open one around it.
   * Against a rival who surely does not, her submarines have this much thrift.
   */
  readonly nooks: { readonly pull: number; readonly thrift: number };
}

export const LEARNING: LearningTuning = {
  returning: { whole: { belief: 0.2, kept: 0.98 }, part: { belief: 0.1, kept: 0.5 } },
  worthTrying: 0.15,
  tastes: { proof: 20, doubt: 4, belief: 0.9 },
  fading: 0.9,
  gain: 3,
  shyness: 0.7,
  nooks: { pull: 0.5, thrift: 2 },
};
