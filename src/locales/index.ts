import { type Language, languageOf } from './languages';
import type { Locale } from './locale';

export type { Locale };

/** Loaded on first use, so that a cold start parses one language and not all. */
const LOCALES: Readonly<Record<Language, (tag: string | undefined) => Locale>> = {
  en: () => (require('./en') as typeof import('./en')).english,
  de: () => (require('./de') as typeof import('./de')).german,
  es: (tag) => (require('./es') as typeof import('./es')).spanishIn(tag),
};

export function localeFor(tag: string | undefined): Locale {
  return LOCALES[languageOf(tag)](tag);
}
