export type FaultReason = 'crash' | 'time-out' | 'flood' | 'illegal fleet' | 'bad coordinates';

/** A common mistake that the referee can recognise behind a reason. */
export type FaultCause = 'stray line' | 'unsent answer' | 'unknown rules';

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

/** A bot's faults for one reason, described by the first of them. */
export interface FaultCount {
  readonly reason: FaultReason;
  readonly cause?: FaultCause;
  readonly detail: string;
  readonly game: number;
  /** The opponent in that game, if there was one. */
  readonly against?: string;
  readonly count: number;
}

export function faultCountOf({ reason, cause, detail }: Fault, game: number): FaultCount {
  return { reason, cause, detail, game, count: 1 };
}

export function mergedByReason(counts: readonly FaultCount[]): FaultCount[] {
  const merged = new Map<FaultReason, FaultCount>();
  for (const next of counts) {
    const first = merged.get(next.reason);
    merged.set(next.reason, first ? { ...first, count: first.count + next.count } : next);
  }
  return [...merged.values()];
}
