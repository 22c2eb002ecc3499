import type { Heard } from '../dialog/input/heard';
import type { Square } from '../rules/square';
import type { Choices, IntentName } from './intents';
import type { RequestName } from './requests';
import type { Patterns, Vocabulary, WordList } from './vocabulary';

/** Ways to say one slot value. The first is its name, and the rest are its synonyms. */
export type Synonyms = readonly [string, string, ...string[]];

/** The ways to say each intent and each request. A pattern that starts with `~` is kept out of the interaction model. */
export type Samples = Readonly<Record<Exclude<IntentName, 'RequestIntent'> | RequestName, Patterns>>;

/** The sentences of a language, and the words by which other sentences are matched to them. */
export interface Phrasebook {
  readonly samples: Samples;
  /**
   * Phrases that may stand before or after any utterance and leave its meaning alone. `wishes` stand before it too, but
   * make a result no answer: "please miss".
   */
  readonly courtesies: { readonly before: Patterns; readonly wishes: Patterns; readonly after: Patterns };
  /** Words that may be added or left out anywhere, even in a move: "just", "the", "really". */
  readonly padding: WordList;
  /** Other words that say little about what is asked for, such as pronouns and auxiliaries. */
  readonly minorWords: WordList;
  /** Groups of words that mean the same here: 'ship boat vessel'. */
  readonly sameWords: readonly WordList[];
  /** Inflections, which a loose match looks past. */
  readonly endings: WordList;
}

/** All that a language contributes to understanding the player. `grammarOf` makes one from words alone. */
export interface Grammar {
  readonly vocabulary: Vocabulary;
  readonly choices: { readonly [Type in keyof Choices]: Readonly<Record<Choices[Type], Synonyms>> };
  phrasebook(): Phrasebook;
  /** Whether a recogniser could take one square for the other. */
  readonly soundsAlike: (one: Square, other: Square) => boolean;
  /** The words of a text, without letter case, accents or punctuation. Letters and digits are separate words. */
  words(text: string): readonly string[];
  /** The digits of a text that is nothing but a number, with any leading zeros. */
  digits(text: string): string | undefined;
  /** What a text says about a square. Undefined if it says more than that, beyond `oddWords` that mean nothing. */
  hear(text: string, oddWords?: number): Heard | undefined;
  /** What is left for the skill of a line said to the device. Undefined if the line only opens the skill. */
  withoutInvocation(line: string, invocationName: string): string | undefined;
}

/** The phrases that a pattern stands for: `(fire|shoot) [at]` gives fire at, fire, shoot at and shoot. Groups nest. */
export function expand(pattern: string): readonly string[] {
  const tokens = pattern.split(/([()[\]|])/).values();

  /** Reads on to the end of the group. */
  function group(): readonly string[] {
    const options: string[] = [];
    let phrases = [''];
    for (const token of tokens) {
      if (token === ')') break;
      if (token === ']') return [...options, ...phrases, ''];
      if (token === '|') {
        options.push(...phrases);
        phrases = [''];
      } else if (token !== '') {
        const endings = token === '(' || token === '[' ? group() : [token];
        const longer: string[] = [];
        for (const phrase of phrases) for (const ending of endings) longer.push(phrase + ending);
        phrases = longer;
      }
    }
    return [...options, ...phrases];
  }

  return group().map((phrase) => phrase.replace(/ {2,}/g, ' ').trim());
}
