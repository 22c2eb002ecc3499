import type { Grammar } from '../../grammar';
import { choices } from './choices';
import { hear } from './hearing';
import { columnSynonyms, soundsAlike, squareSynonyms } from './letters';
import { digits } from './numbers';
import { courtesies, samples } from './samples';
import { withoutInvocation, words } from './words';

export const englishGrammar: Grammar = {
  // Getters, so that the Lambda loads the samples only when it needs the matcher.
  get samples() {
    return samples;
  },
  get courtesies() {
    return courtesies;
  },
  choices,
  squareSynonyms,
  columnSynonyms,
  soundsAlike,
  words,
  digits,
  hear,
  withoutInvocation,
};
