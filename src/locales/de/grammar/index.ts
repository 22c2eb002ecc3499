import type { Grammar } from '../../../hearing/grammar';
import { choices } from './choices';
import { samples } from './samples';
import { smallWords } from './small-words';
import { vocabulary } from './vocabulary';

export const germanGrammar: Grammar = { ...smallWords, vocabulary, choices, samples };
