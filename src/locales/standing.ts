import type { Finishers, SharedResult } from '../dialog/reply/standing';
import { DAY_MS } from '../game/match';

/** The plain text of the spread's chart, and of a shared result. */
export interface StandingCaptions {
  readonly chartTitle: (finishers: Finishers) => string;
  /** Under the bars. */
  readonly axis: string;
  /** Over the player's own bar. */
  readonly you: string;
  readonly shareTitle: string;
  readonly shareLine: (result: SharedResult) => string;
}

export function dateOf(day: number, language: string): string {
  return new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeZone: 'UTC' }).format(day * DAY_MS);
}

/** A ring for each miss and a disc for each hit, in the order fired. Not every device has a font for emoji. */
export function trailOf(hits: readonly boolean[]): string {
  return hits.map((hit) => (hit ? '●' : '○')).join('');
}
