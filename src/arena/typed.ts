import { type Result, RESULTS } from '../rules/fleet';
import type { Square } from '../rules/square';
import { squareIn } from './answers';

const RESULT_WORDS: Readonly<Record<Result, readonly string[]>> = {
  miss: ['miss', 'm', 'missed', 'water'],
  hit: ['hit', 'h'],
  sunk: ['sunk', 's', 'sank', 'sink', 'hit and sunk', 'hit sunk', 'kill', 'killed'],
};

/** What a person typed, in lower case and without stray punctuation or spaces. */
export function wordsOf(line: string): string {
  return (
    line
      .normalize('NFKC')
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? []
  ).join(' ');
}

/** Reads `miss`, or `b4 miss` when B4 is the square in question. */
export function resultIn(words: string, shot: Square): Result | undefined {
  const said = words.replace(/^[a-j] ?\d+ /, (named) => (squareIn(named) === shot ? '' : named));
  return RESULTS.find((result) => RESULT_WORDS[result].includes(said));
}
