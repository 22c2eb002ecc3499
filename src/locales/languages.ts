/** Each language's locales, with the hour in UTC at which their day turns: in the small hours, summer or winter. */
const REGIONS = {
  en: { 'en-US': 9, 'en-GB': 3, 'en-CA': 8, 'en-AU': -6, 'en-IN': -2.5 },
  de: { 'de-DE': 2 },
  es: { 'es-ES': 2, 'es-MX': 9, 'es-US': 9 },
} as const;

export type Language = keyof typeof REGIONS;
export const LANGUAGES = Object.keys(REGIONS) as readonly Language[];
export const TAGS = LANGUAGES.flatMap(tagsOf);

export function tagsOf(language: Language): readonly string[] {
  return Object.keys(REGIONS[language]);
}

/** A request may carry no tag at all; that, and an unknown language, get English. */
export function languageOf(tag: string | undefined): Language {
  return LANGUAGES.find((language) => language === tag?.split('-')[0]) ?? 'en';
}

/** The hour in UTC at which the day turns in a locale's country. An unknown locale goes by its language's first. */
export function dayTurnsIn(tag: string | undefined): number {
  const regions = Object.entries(REGIONS[languageOf(tag)]);
  const [, turnsAt = 0] = regions.find(([known]) => known === tag) ?? regions[0] ?? [];
  return turnsAt;
}
