import type { BoardLabels } from '../render/labels';
import type { Grammar } from '../hearing/grammar';
import type { Patterns } from '../hearing/patterns';
import type { PageWords } from './page';
import type { Voice } from './voice';

/** One language, as a region speaks it. All its regions share one grammar. */
export interface Locale {
  readonly name: string;
  readonly invocationName: string;
  readonly grammar: Grammar;
  readonly voice: Voice;
  readonly labels: BoardLabels;
}

/** The skill's page in the store. */
export interface Listing {
  readonly name: string;
  readonly summary: string;
  readonly description: string;
  readonly examplePhrases: string[];
  readonly keywords: string[];
  readonly privacyPolicyUrl?: string;
}

export interface TerminalWords {
  readonly card: string;
  readonly closed: string;
}

/** A language's words that no Echo says or shows. */
export interface Texts {
  readonly listing: Listing;
  readonly page: PageWords;
  readonly terminal: TerminalWords;
  /** What is said to the device and not to the skill. `{name}` is the invocation name. */
  readonly invocation: {
    readonly wakeWords: Patterns;
    readonly launches: Patterns;
    /** What stands before a request in "ask {name} to fire at B4". */
    readonly leadIns: Patterns;
  };
}
