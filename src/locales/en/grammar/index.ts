import type { Grammar } from '../../../hearing/grammar';
import { choices } from './choices';
import { samples } from './samples';
import { smallWords } from './small-words';
import { vocabulary } from './vocabulary';

export const englishGrammar: Grammar = { ...smallWords, vocabulary, choices, samples };
