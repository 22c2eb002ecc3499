import type { Grammar } from '../../grammar';
import { grammarOf } from '../../hearing';
import { choices } from './choices';
import { phrasebook } from './samples';
import { vocabulary } from './vocabulary';

export const spanishGrammar: Grammar = grammarOf(vocabulary, choices, () => phrasebook);
