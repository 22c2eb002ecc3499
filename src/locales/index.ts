import { german } from './de';
import { english } from './en';
import { spanish } from './es';
import { type Language, languageOf } from './languages';
import type { Locale } from './locale';

export type { Locale };

/** Functions, because the Lambda bundle loads a language only when it is first read. */
const LOCALES: Readonly<Record<Language, () => Locale>> = { en: () => english, de: () => german, es: () => spanish };

export function localeFor(tag: string | undefined): Locale {
  return LOCALES[languageOf(tag)]();
}
