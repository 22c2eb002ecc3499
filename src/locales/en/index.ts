import type { Locale } from '../locale';
import { englishGrammar } from './grammar';
import { englishLabels } from './labels';
import { INVOCATION_NAME, SKILL_NAME } from './name';
import { englishVoice } from './voice';

export const english: Locale = {
  name: SKILL_NAME,
  invocationName: INVOCATION_NAME,
  grammar: englishGrammar,
  voice: englishVoice,
  labels: englishLabels,
};
