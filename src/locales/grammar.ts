import type { Heard } from '../dialog/input/heard';
import type { Square } from '../rules/square';
import type { Choices, IntentName } from './intents';

/** Ways to say one slot value. The first is its name, and the rest are its synonyms. */
export type Synonyms = readonly [string, string, ...string[]];

/** All that a language contributes to understanding the player. Samples and wordings are patterns for `expand`. */
export interface Grammar {
  readonly samples: Readonly<Record<IntentName, readonly string[]>>;
  readonly choices: { readonly [Type in keyof Choices]: Readonly<Record<Choices[Type], Synonyms>> };
  /** Phrases that may stand before or after any utterance and leave its meaning alone. */
  readonly courtesies: { readonly before: readonly string[]; readonly after: readonly string[] };
  /** Ways to say a square, and a column, besides the written form. They bias Alexa's recogniser. */
  squareSynonyms(column: number, row: number): readonly string[];
  columnSynonyms(column: number): readonly string[];
  /** Whether a recogniser could take one square for the other. */
  readonly soundsAlike: (one: Square, other: Square) => boolean;
  /** The words of a text, without letter case or punctuation. Letters and digits are separate words. */
  words(text: string): readonly string[];
  /** The digits of a text that is nothing but a number, with any leading zeros. */
  digits(text: string): string | undefined;
  /** What a text says about a square. Undefined if it has words that mean nothing here. */
  hear(text: string): Heard | undefined;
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
