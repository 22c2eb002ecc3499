import type { Grammar } from '../../locales/grammar';
import type { ColumnLetter, WordList } from '../../locales/vocabulary';
import { COLUMN_LETTERS } from '../../rules/notation';
import { columnOf, rowOf, type Square } from '../../rules/square';

// Ways to say a square, and a column, besides the written form. They bias Alexa's recogniser.

function each(...lists: readonly WordList[]): readonly string[] {
  return lists.join(' ').match(/\S+/g) ?? [];
}

/** A word that is a level too, such as "easy", is no letter without a number. */
export function columnSynonyms(column: number, grammar: Grammar): readonly string[] {
  const letter = COLUMN_LETTERS.charAt(column) as ColumnLetter;
  const { sure, soundAlikes, rare } = grammar.vocabulary.letters[letter];
  const levels = Object.values(grammar.choices.LEVEL).flat();
  return [`${letter.toLowerCase()}.`, ...each(sure, soundAlikes, rare).filter((word) => !levels.includes(word))];
}

export function squareSynonyms(square: Square, grammar: Grammar): readonly string[] {
  const { letters, numbers, misheardLetters, misspellings } = grammar.vocabulary;
  const namesOf = (number: number): readonly string[] =>
    Object.values(numbers).flatMap(({ sure, soundAlikes }, value) => (value === number ? each(sure, soundAlikes) : []));
  const letter = COLUMN_LETTERS.charAt(columnOf(square)) as ColumnLetter;
  const written = `${letter.toLowerCase()}.`;
  const [number = '', ...otherNames] = namesOf(rowOf(square) + 1);
  const numbersLikeIt = Object.entries(misheardLetters)
    .flatMap(([meant, words]) => (meant.includes(letter) ? each(words) : []))
    .flatMap((word) => namesOf(Number(word)).slice(0, 1));
  const names = [written, ...each(letters[letter].sure, letters[letter].soundAlikes), ...numbersLikeIt];
  const phrases = [...names.map((name) => `${name} ${number}`), ...otherNames.map((name) => `${written} ${name}`)];
  // This leaves out idioms, and the misspellings of other squares.
  return [...phrases, ...Object.keys(misspellings)].filter((phrase) => squaresIn(phrase, grammar).includes(square));
}

export function squaresIn(text: string, grammar: Grammar): readonly Square[] {
  const heard = grammar.hear(text);
  return heard?.kind === 'square' ? [heard.square] : heard?.kind === 'choice' ? heard.squares : [];
}
