import type { Locale } from '../locale';
import { spanishGrammar } from './grammar';
import { spanishLabels } from './labels';
import { INVOCATION_NAME, SKILL_NAME } from './name';
import { spanishVoice } from './voice';

export const spanish: Locale = {
  name: SKILL_NAME,
  invocationName: INVOCATION_NAME,
  grammar: spanishGrammar,
  voice: spanishVoice,
  labels: spanishLabels,
};
