import type { Locale } from '../locale';
import { spanishGrammar } from './grammar';
import { spanishLabels } from './labels';
import { INVOCATION_NAME, SKILL_NAME } from './name';
import { inRegion } from './regions';
import { spanishVoice } from './voice';

export function spanishIn(tag: string | undefined): Locale {
  return {
    name: SKILL_NAME,
    invocationName: INVOCATION_NAME,
    grammar: spanishGrammar,
    voice: { ...spanishVoice, regional: (text) => inRegion(text, tag) },
    labels: spanishLabels,
  };
}
