import { type Language, languageOf } from './languages';
import type { Locale } from './locale';

export type { Locale };

/** Loaded on first use, so that a cold start parses one language and not all. */
const LOCALES: Readonly<Record<Language, () => Locale>> = {
  en: () => (require('./en') as typeof import('./en')).english,
  de: () => (require('./de') as typeof import('./de')).german,
  es: () => (require('./es') as typeof import('./es')).spanish,
};

export function localeFor(tag: string | undefined): Locale {
  return LOCALES[languageOf(tag)]();
}
