import type { BoardLabels } from '../render/labels';
import type { Grammar } from './grammar';
import type { PageWords } from './page';
import type { Voice } from './voice';

/** One language, in all the regions that share it. */
export interface Locale {
  readonly tags: readonly string[];
  readonly name: string;
  readonly invocationName: string;
  readonly grammar: Grammar;
  readonly voice: Voice;
  readonly labels: BoardLabels;
  readonly page: PageWords;
}
