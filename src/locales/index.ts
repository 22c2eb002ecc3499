import { english } from './en';
import type { Locale } from './locale';

export type { Locale };

export const LOCALES: readonly Locale[] = [english];

/** The locale of a tag's language. A request may carry no tag at all; that, and an unknown language, get English. */
export function localeFor(tag: string | undefined): Locale {
  const languageOf = (one: string | undefined): string | undefined => one?.split('-')[0];
  return LOCALES.find(({ tags }) => tags.some((known) => languageOf(known) === languageOf(tag))) ?? english;
}
