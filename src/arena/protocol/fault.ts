export type FaultReason = 'crash' | 'time-out' | 'flood' | 'illegal fleet' | 'bad coordinates';

/** What a bot did to earn a technical loss. It is returned, never thrown, and its detail is safe to print. */
export class Fault {
  constructor(
    readonly reason: FaultReason,
    readonly detail: string,
  ) {}
}
