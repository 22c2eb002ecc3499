import type { Ears } from './ears';

/** One language, in all the regions that share it. */
export interface Locale {
  readonly tags: readonly string[];
  readonly name: string;
  readonly invocationName: string;
  readonly ears: Ears;
}
