import type { Rules, RuleSetName } from '../../rules/rule-sets';

/** What can be wrong with a shot. Each is a lesson. */
export const MISTAKES = ['no-room', 'left-wounded', 'wrong-side', 'beside-miss', 'cramped'] as const;
export type Mistake = (typeof MISTAKES)[number];

interface Cost {
  /** Shots lost by a mistake that gives up the whole of the best square's chance of a hit. 0: never a lesson. */
  readonly shots: number;
  /** The estimate holds within a factor of two for different players and at every level, so it may be spoken. */
  readonly isReliable?: boolean;
}

const WASTED_SHOT: Cost = { shots: 1, isReliable: true };

/** Measured by replays with and without each lesson: `npm run bench -- coach`. */
const COSTS: Readonly<Partial<Record<RuleSetName, Readonly<Record<Mistake, Cost>>>>> = {
  // Submarines make a player shoot most open water anyway, so a poor hunting shot is seldom a wasted one.
  classic: {
    'no-room': WASTED_SHOT,
    'left-wounded': { shots: 0.2 },
    'wrong-side': { shots: 0.7 },
    'beside-miss': { shots: 0 },
    cramped: { shots: 0.1 },
  },
  // A wreck rules out no water around it, so a wounded ship can wait.
  'five-ship': {
    'no-room': WASTED_SHOT,
    'left-wounded': { shots: 0 },
    'wrong-side': { shots: 0.3 },
    'beside-miss': { shots: 0.55, isReliable: true },
    cramped: { shots: 0.7 },
  },
  'big-fleet': {
    'no-room': WASTED_SHOT,
    'left-wounded': { shots: 0.4 },
    'wrong-side': { shots: 0.65 },
    'beside-miss': { shots: 0 },
    cramped: { shots: 0.3 },
  },
  quick: {
    'no-room': WASTED_SHOT,
    'left-wounded': { shots: 0.4 },
    'wrong-side': { shots: 0.65 },
    'beside-miss': { shots: 0.45 },
    cramped: { shots: 0.15 },
  },
};

/** Until a rule set has been measured, only a shot that could not hit is known to cost anything. */
export function costOf({ name }: Rules, mistake: Mistake): Cost {
  return COSTS[name]?.[mistake] ?? (mistake === 'no-room' ? WASTED_SHOT : { shots: 0 });
}
