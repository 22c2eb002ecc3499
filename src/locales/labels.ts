import type { BoardLabels } from '../render/labels';
import { germanLabels } from './de/labels';
import { englishLabels } from './en/labels';
import { spanishLabels } from './es/labels';
import type { Language } from './languages';

/** Apart from the locales, so that the image function loads no speech and no grammar. */
export const LABELS: Readonly<Record<Language, BoardLabels>> = {
  en: englishLabels,
  de: germanLabels,
  es: spanishLabels,
};
