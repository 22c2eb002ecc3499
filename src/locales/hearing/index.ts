import { COLUMN_LETTERS } from '../../rules/notation';
import { columnOf, rowOf, type Square } from '../../rules/square';
import type { Grammar, Phrasebook } from '../grammar';
import type { Vocabulary } from '../vocabulary';
import { wordIndexOf } from './word-index';
import { digitsIn } from './numbers';
import { hearSquare } from './squares';
import { invocationRemover, wordsIn } from './words';

/** Makes a language's words into a grammar. `phrasebook` is a function so that the Lambda loads it only on demand. */
export function grammarOf(vocabulary: Vocabulary, choices: Grammar['choices'], phrasebook: () => Phrasebook): Grammar {
  const words = (text: string): readonly string[] => wordsIn(text, vocabulary);
  const removers: Record<string, ReturnType<typeof invocationRemover>> = {};
  return {
    vocabulary,
    choices,
    phrasebook,
    words,
    digits: (text) => digitsIn(words(text), wordIndexOf(vocabulary)),
    hear: (text, oddWords) => hearSquare(words(text), wordIndexOf(vocabulary), oddWords),
    soundsAlike: (one, other) => soundsAlike(one, other, vocabulary),
    withoutInvocation: (line, name) => (removers[name] ??= invocationRemover(name, vocabulary))(line),
  };
}

/** One half is the same, and the other is easily misheard. */
function soundsAlike(one: Square, other: Square, { rhymingLetters, rhymingNumbers }: Vocabulary): boolean {
  const both = [one, other];
  if (rowOf(one) === rowOf(other))
    return rhymingLetters.some((group) =>
      both.every((square) => group.includes(COLUMN_LETTERS.charAt(columnOf(square)))),
    );
  return (
    columnOf(one) === columnOf(other) &&
    rhymingNumbers.some((group) => both.every((square) => group.includes(rowOf(square) + 1)))
  );
}
