import { english } from './en';
import type { Locale } from './locale';

export type { Locale };

export const LOCALES: readonly Locale[] = [english];

/** The locale of a tag's language. A request may carry no tag at all; that, and an unknown language, get English. */
export function localeFor(tag: string | undefined): Locale {
  const languageOf = (one: string | undefined): string | undefined => one?.split('-')[0];
  return LOCALES.find(({ tags }) => tags.some((known) => languageOf(known) === languageOf(tag))) ?? english;
}

/** The hour, in UTC, at which the day turns in each country: in the small hours there, summer or winter. */
const DAY_TURNS_AT: Readonly<Record<string, number>> = { US: 9, CA: 8, GB: 3, IN: -2.5, AU: -6 };

const HOUR_MS = 60 * 60 * 1000;

/** The date in a locale's country, in days since 1970. */
export function dayIn(tag: string | undefined, now: number): number {
  const turnsAt = DAY_TURNS_AT[tag?.split('-')[1] ?? 'US'] ?? 3;
  return Math.floor((now / HOUR_MS - turnsAt) / 24);
}
