import type { Locale } from '../locale';
import { germanGrammar } from './grammar';
import { germanLabels } from './labels';
import { INVOCATION_NAME, SKILL_NAME } from './name';
import { germanVoice } from './voice';

export const german: Locale = {
  name: SKILL_NAME,
  invocationName: INVOCATION_NAME,
  grammar: germanGrammar,
  voice: germanVoice,
  labels: germanLabels,
};
