import type { Patterns, WordList } from '../patterns';

// The words that a language supplies so that squares and numbers can be heard.

export type ColumnLetter = 'A' | 'B' | 'C' | 'D' | 'E' | 'F' | 'G' | 'H' | 'I' | 'J';

export interface Names {
  /** Words that mean this and little else. A number's own name comes first. */
  readonly sure: WordList;
  /** Other words that a recogniser may write in its place. Where there is no undo, such a square is asked about. */
  readonly soundAlikes: WordList;
}

export interface Vocabulary {
  /** A word under two letters is always asked about. `rare` words are sure, but not listed under every square. */
  readonly letters: Readonly<Record<ColumnLetter, Names & { readonly rare: WordList }>>;
  /** Names of the letters after J. The letters themselves need no listing. */
  readonly lettersOffBoard: WordList;
  /** A letter after J, or a number, that is easily heard for two to four columns: `{ BDEG: 'v p', AH: '8' }`. */
  readonly misheardLetters: Readonly<Record<string, WordList>>;
  readonly numbers: Readonly<Record<0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10, Names>>;
  /** Every single word for a number above ten. The words for 100 and 1000 multiply what stands before them. */
  readonly largerNumbers: Readonly<Record<string, number>>;
  /** The "and" of "a hundred and four". */
  readonly numberJoiners: WordList;
  /** In a code: "double two", and "oh" for zero. */
  readonly repeats: Readonly<Record<string, number>>;
  readonly zeroInCodes: WordList;
  /** From first upward, each in all its forms. */
  readonly ordinals: readonly WordList[];
  /** What follows the digits in "4th". */
  readonly ordinalEndings: WordList;
  /** Made in turn to lower-case text while it still has its accents: "fuenf" for "fünf", or a compound taken apart. */
  readonly rewrites?: readonly (readonly [pattern: RegExp, replacement: string])[];
  /** Words that a recogniser splits or runs together, and what was said: `{ before: 'b 4', 'fox trot': 'f' }`. */
  readonly misspellings: Readonly<Record<string, string>>;
  /** Everyday speech that is also a letter and a number. Only its first word is taken. */
  readonly idioms: Patterns;
  /** Words that are a letter or a number too. Before a whole square they are neither: "for B4". */
  readonly prepositions: WordList;
  /** The "or" of "A or B4". List it among the fillers too. */
  readonly alternatives: WordList;
  /** The "to" of "A1 to A4". */
  readonly rangeWord: string;
  readonly columnWords: WordList;
  readonly rowWords: WordList;
  /** "D as in dog" is `always` a spelling. "D for dog" is one only if the two agree. */
  readonly spellingLinks: { readonly always: Patterns; readonly sometimes: Patterns };
  /** Whatever may stand around a square and leave it a shot. The longest phrase is taken first. */
  readonly fillers: Patterns;
  /** Letters that are pronouns too, as "I" is. */
  readonly pronouns: WordList;
  /** Groups that are easily taken for one another, such as 'BCDEG' and [5, 9]. */
  readonly rhymingLetters: readonly string[];
  readonly rhymingNumbers: readonly (readonly number[])[];
}
