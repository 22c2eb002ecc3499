import { localeFor } from '../../src/locales';
import { LANGUAGES, tagsOf } from '../../src/locales/languages';
import { textsFor } from '../../src/locales/texts';

/** All that each language has. */
export const LOCALES = LANGUAGES.map((language) => ({
  language,
  tags: tagsOf(language),
  ...localeFor(language),
  ...textsFor(language),
}));
