/** A way of placing the six long ships, as a leaning away from the uniform choice among legal fleets. */
export interface Habit {
  /** Belief in this habit before the first shot. */
  readonly belief: number;
  /** A long ship's berth is e^thrift times less likely for each square of open water that it and its halo use up. */
  readonly thrift: number;
  /** How likely a long ship is to touch the border, against a berth that does not. */
  readonly border: number;
}

/** Each belief trades shots against that habit for shots against uniform fleets. docs/bots.md has the figures. */
export const HABITS = {
  uniform: { belief: 0.95, thrift: 0, border: 1 },
  inland: { belief: 0.02, thrift: 0, border: 0 },
  packed: { belief: 0.03, thrift: 1.3, border: 1 },
} as const satisfies Record<string, Habit>;

/** What a habit can see in a long ship's berth. */
export interface Traits {
  readonly onBorder: boolean;
  /** Squares of its halo that use up no open water, being off the board or beside a long wreck. */
  readonly saved: number;
}

export function leaning({ thrift, border }: Habit, { onBorder, saved }: Traits): number {
  return (onBorder ? border : 1) * (thrift === 0 ? 1 : Math.exp(thrift * saved));
}
