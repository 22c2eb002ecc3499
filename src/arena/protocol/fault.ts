export const FAULT_REASONS = ['crash', 'time-out', 'flood', 'illegal fleet', 'bad coordinates'] as const;
export type FaultReason = (typeof FAULT_REASONS)[number];

/** Common mistakes that the referee can recognise behind a reason. */
export const FAULT_CAUSES = ['stray line', 'unsent answer', 'unknown rules'] as const;
export type FaultCause = (typeof FAULT_CAUSES)[number];

/** What a bot did to earn a technical loss. It is returned, never thrown, and its text is safe to print. */
export class Fault {
  constructor(
    readonly reason: FaultReason,
    readonly detail: string,
    readonly cause?: FaultCause,
    /** The lines of its game. A game that was forfeited unplayed has none. */
    readonly transcript?: readonly string[],
  ) {}
}

export type FaultSummary = Pick<Fault, 'reason' | 'cause' | 'detail'>;

/** A bot's faults for one reason, described by the first of them. */
export interface FaultCount extends FaultSummary {
  readonly game: number;
  /** The opponent in that game, if there was one. */
  readonly against?: string;
  readonly count: number;
}

export function faultSummaryOf({ reason, cause, detail }: Fault): FaultSummary {
  return { reason, cause, detail };
}

export function faultCountOf(fault: Fault, game: number): FaultCount {
  return { ...faultSummaryOf(fault), game, count: 1 };
}

export function mergedByReason(counts: readonly FaultCount[]): FaultCount[] {
  const merged = new Map<FaultReason, FaultCount>();
  for (const next of counts) {
    const first = merged.get(next.reason);
    merged.set(next.reason, first ? { ...first, count: first.count + next.count } : next);
  }
  return [...merged.values()];
}
