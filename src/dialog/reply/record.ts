import type { ChallengeRecord } from '../../game/record';
import type { Bare } from '../../hearing/command';

/** The parts of "my record" that belong to no rule set, and what hints cost it. */
export type RecordStatement =
  | Bare<'hint-limit' | 'won-on-hints'>
  | ({ readonly kind: 'challenge-record' } & ChallengeRecord)
  | { readonly kind: 'together-record'; readonly wins: readonly [red: number, blue: number] };
