import type { Locale } from '../locale';
import { englishEars } from './ears';
import { INVOCATION_NAME, SKILL_NAME } from './name';

export const english: Locale = {
  tags: ['en-US', 'en-GB', 'en-CA', 'en-AU', 'en-IN'],
  name: SKILL_NAME,
  invocationName: INVOCATION_NAME,
  ears: englishEars,
};
