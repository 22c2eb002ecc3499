import { COLUMN_LETTERS } from '../../rules/notation';
import type { WordIndex } from './word-index';

// Rewrites the roundabout ways to say a letter or a number, before any are paired.

/** Undoes what a recogniser splits or runs together: "fox trot", "before", "bfour". */
export function respelled(spoken: readonly string[], known: WordIndex): readonly string[] {
  const [word, next] = spoken;
  if (word === undefined) return [];
  const idiom = known.phrases.idioms.lengthAt(spoken, 0);
  if (idiom > 0) return [...spoken.slice(0, idiom), ...respelled(spoken.slice(idiom), known)];
  const ofTwo = next === undefined ? undefined : known.misspellings.get(`${word} ${next}`);
  const said = ofTwo ?? known.misspellings.get(word) ?? pulledApart(word, known);
  return [...said, ...respelled(spoken.slice(ofTwo ? 2 : 1), known)];
}

function pulledApart(word: string, { numberEndings, columns, numbers }: WordIndex): readonly string[] {
  const number = numberEndings.find((name) => word.endsWith(name)) ?? word;
  const letter = word.slice(0, -number.length);
  return columns.has(letter) && !numbers.has(word) && !columns.has(word) ? [letter, number] : [word];
}

/** An ordinal counts only beside what it counts. "A second" and "the first one" are no squares. */
export function withOrdinals(spoken: readonly string[], { ordinals, columns, words }: WordIndex): readonly string[] {
  return spoken.flatMap((word, index) => {
    const place = ordinals.get(word);
    const [before = '', after = ''] = [spoken[index - 1], spoken[index + 1]];
    if (place === undefined) return ordinals.has(before) && words.columnWords.has(word) ? [] : word;
    if (words.columnWords.has(after)) return (COLUMN_LETTERS[place - 1] ?? 'k').toLowerCase();
    const followsLetter =
      before.length === 1 && columns.has(before) && !words.prepositions.has(before) && !words.pronouns.has(before);
    return words.rowWords.has(after) || followsLetter ? `${place}` : word;
  });
}

/** "D as in dog" becomes "d". Where the two disagree, both letters stay. */
export function withoutSpelling(spoken: readonly string[], known: WordIndex): readonly string[] {
  const { spells, maySpell, fillers } = known.phrases;
  const [letter] = spoken;
  if (letter === undefined) return [];
  const sureLink = spells.lengthAt(spoken, 1);
  const link = sureLink || maySpell.lengthAt(spoken, 1);
  const example = spoken[link + 1] ?? '';
  if (link > 0 && /^\p{L}{3,}$/u.test(example)) {
    const initial = example.charAt(0);
    const columns = known.columns.get(`${known.numbers.get(letter) ?? letter}`) ?? [];
    const agrees = columns.includes(COLUMN_LETTERS.indexOf(initial.toUpperCase()));
    // "F for fire" might spell, but "C for column" and "I like india" might not.
    if (sureLink > 0 || (agrees && fillers.lengthAt([example], 0) === 0))
      return [...(agrees ? [] : [letter]), initial, ...withoutSpelling(spoken.slice(link + 2), known)];
  }
  return [letter, ...withoutSpelling(spoken.slice(1), known)];
}

export function withoutIdioms(spoken: readonly string[], known: WordIndex): readonly string[] {
  const [word] = spoken;
  const length = known.phrases.idioms.lengthAt(spoken, 0) || 1;
  return word === undefined ? [] : [word, ...withoutIdioms(spoken.slice(length), known)];
}

/**
 * A preposition before a whole square, or between two, is dropped:
 * the "for" of "for B4" is no four, and the "to" of "A1 to A4" no two, however they are written.
 */
export function withoutPrepositions(spoken: readonly string[], known: WordIndex): readonly string[] {
  const { columns, numbers, words, rangeWord } = known;
  const isNumber = (word = ''): boolean => numbers.has(word) || /^\d/.test(word);
  return spoken.filter((word, index) => {
    const [next = '', afterNext] = spoken.slice(index + 1);
    if (!words.prepositions.has(word) || next === '') return true;
    const isLetter = !isNumber(word);
    const leadsLetter = columns.has(next) && !isNumber(next);
    if (index === 0) return !(leadsLetter && isNumber(afterNext) && (isLetter || spoken.length === 3));
    return !(index >= 2 && isNumber(spoken[index - 1]) && (leadsLetter || (word === rangeWord && !isLetter)));
  });
}
