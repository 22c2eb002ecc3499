import { german } from './de';
import { english } from './en';
import { type Language, languageOf } from './languages';
import type { Locale } from './locale';

export type { Locale };

/** Functions, because the Lambda bundle loads a language only when it is first read. */
const LOCALES: Readonly<Record<Language, () => Locale>> = { en: () => english, de: () => german };

export function localeFor(tag: string | undefined): Locale {
  return LOCALES[languageOf(tag)]();
}
