export type Reason = 'crash' | 'time-out' | 'flood' | 'illegal fleet' | 'bad coordinates';

/** What a bot did to earn a technical loss. It is returned, never thrown, and its detail is safe to print. */
export class Fault {
  constructor(
    readonly reason: Reason,
    readonly detail: string,
  ) {}
}
