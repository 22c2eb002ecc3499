import { COLUMN_LETTERS } from '../../rules/notation';
import { cached, listed, PhraseSet } from '../words';
import type { Vocabulary } from './vocabulary';

/** A vocabulary, folded and indexed. */
export interface WordIndex {
  /** The columns that a word may stand for. Any letter after J is the first column off the board. */
  readonly columns: ReadonlyMap<string, readonly number[]>;
  readonly numbers: ReadonlyMap<string, number>;
  readonly ordinals: ReadonlyMap<string, number>;
  readonly repeats: ReadonlyMap<string, number>;
  /** The names of two to ten. "One" is left out, or "done" and "gone" would be squares. */
  readonly numberEndings: readonly string[];
  readonly misspellings: ReadonlyMap<string, readonly string[]>;
  readonly rangeWord: string;
  readonly words: Readonly<Record<(typeof WORD_LISTS)[number] | 'soundAlikes', ReadonlySet<string>>>;
  readonly phrases: Readonly<Record<'idioms' | 'fillers' | 'spells' | 'maySpell', PhraseSet>>;
}

const WORD_LISTS = [
  'numberJoiners',
  'zeroInCodes',
  'prepositions',
  'alternatives',
  'columnWords',
  'rowWords',
  'pronouns',
] as const;
const LETTERS_AFTER_J = 'k l m n o p q r s t u v w x y z';

export const wordIndexOf = cached((vocabulary: Vocabulary): WordIndex => {
  const { letters, numbers, spellingLinks } = vocabulary;
  const byWord = <Value>(entries: readonly (readonly [string, Value])[]): Map<string, Value> =>
    new Map(entries.flatMap(([words, value]) => listed(words).map((word) => [word, value] as const)));
  const soundAlikes = [...Object.values(letters), ...Object.values(numbers)].flatMap((one) => listed(one.soundAlikes));
  return {
    columns: columnsByWord(vocabulary),
    numbers: byWord([
      ...Object.entries(numbers).map(([value, names]) => [`${names.sure} ${names.soundAlikes}`, +value] as const),
      ...Object.entries(vocabulary.largerNumbers),
    ]),
    ordinals: byWord(vocabulary.ordinals.map((forms, index) => [forms, index + 1])),
    repeats: byWord(Object.entries(vocabulary.repeats)),
    numberEndings: Object.values(numbers)
      .slice(2)
      .flatMap(({ sure }) => listed(sure).slice(0, 1)),
    misspellings: new Map(
      Object.entries(vocabulary.misspellings).map(([written, said]) => [listed(written).join(' '), listed(said)]),
    ),
    rangeWord: listed(vocabulary.rangeWord).join(' '),
    words: { ...tableOf(WORD_LISTS, (list) => new Set(listed(vocabulary[list]))), soundAlikes: new Set(soundAlikes) },
    phrases: {
      idioms: new PhraseSet(vocabulary.idioms),
      fillers: new PhraseSet(vocabulary.fillers),
      spells: new PhraseSet(spellingLinks.always),
      maySpell: new PhraseSet(spellingLinks.sometimes),
    },
  };
});

function tableOf<Key extends string, Value>(keys: readonly Key[], valueOf: (key: Key) => Value): Record<Key, Value> {
  return Object.fromEntries(keys.map((key) => [key, valueOf(key)])) as Record<Key, Value>;
}

function columnsByWord({ letters, lettersOffBoard, misheardLetters }: Vocabulary): Map<string, readonly number[]> {
  const columns = new Map<string, readonly number[]>();
  const add = (words: string, meant: string): void => {
    for (const word of listed(words))
      columns.set(word, [...(columns.get(word) ?? []), ...Array.from(meant, (one) => COLUMN_LETTERS.indexOf(one))]);
  };
  for (const [letter, { sure, soundAlikes, rare }] of Object.entries(letters))
    add(`${letter} ${sure} ${soundAlikes} ${rare}`, letter);
  for (const [meant, words] of Object.entries(misheardLetters)) add(words, meant);
  for (const word of listed(`${LETTERS_AFTER_J} ${lettersOffBoard}`))
    if (!columns.has(word)) columns.set(word, [COLUMN_LETTERS.length]);
  return columns;
}
