import type { Grammar } from '../../grammar';
import { choices } from './choices';
import { hear } from './hearing';
import { columnSynonyms, squareSynonyms } from './letters';
import { digits } from './numbers';
import { courtesies, samples } from './samples';
import { withoutInvocation, words } from './words';

export const englishGrammar: Grammar = {
  samples,
  choices,
  courtesies,
  squareSynonyms,
  columnSynonyms,
  words,
  digits,
  hear,
  withoutInvocation,
};
