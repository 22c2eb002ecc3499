import type { BoardLabels } from '../render/labels';
import type { Ears } from './ears';
import type { Voice } from './voice';

/** One language, in all the regions that share it. */
export interface Locale {
  readonly tags: readonly string[];
  readonly name: string;
  readonly invocationName: string;
  readonly ears: Ears;
  readonly voice: Voice;
  readonly labels: BoardLabels;
}
