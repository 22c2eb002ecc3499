import type { SavedAnswer } from '../../src/deploy/verify/hearing';
import { isFailure, judge } from '../../src/deploy/verify/verdict';

/** The answers in a file from `--save` that passed when they were saved, and now fail. */
export function regressionsIn(saved: string) {
  const answers: SavedAnswer[] = saved.match(/.+/g)!.map((line) => JSON.parse(line));
  return answers
    .filter(({ agreed }) => agreed)
    .map(judge)
    .filter(isFailure);
}
