import type { Locale } from '../locale';
import { englishGrammar } from './grammar';
import { englishLabels } from './labels';
import { INVOCATION_NAME, SKILL_NAME } from './name';
import { englishPage } from './page';
import { englishVoice } from './voice';

export const english: Locale = {
  tags: ['en-US', 'en-GB', 'en-CA', 'en-AU', 'en-IN'],
  name: SKILL_NAME,
  invocationName: INVOCATION_NAME,
  grammar: englishGrammar,
  voice: englishVoice,
  labels: englishLabels,
  page: englishPage,
};
