import { TEAMS } from '../rules/view';

export const OPPONENTS = ['alexa', 'person', 'challenge', 'mission', ...TEAMS] as const;
export type Opponent = (typeof OPPONENTS)[number];

export const ENDINGS = ['sunk', 'resigned', 'forfeited'] as const;

/** How a game ended, for one of its players. */
export interface Outcome {
  readonly opponent: Opponent;
  readonly won: boolean;
  readonly how: (typeof ENDINGS)[number];
  /** The winner's. */
  readonly shots: number;
  readonly par?: number;
}

export const SETBACKS = [
  'match-lapsed',
  'rematch-lapsed',
  'rematch-declined',
  'match-damaged',
  'solo-damaged',
  'together-damaged',
  'challenge-damaged',
  'challenge-lapsed',
  'mission-damaged',
  'player-damaged',
  'detail-damaged',
] as const;

export type Setback = (typeof SETBACKS)[number];

/** Kept with the player until they have been told, as the reply to the write that made it may never be heard. */
export type News = { readonly kind: Setback } | ResultNews;

export interface ResultNews {
  readonly kind: 'result';
  readonly game: string;
  readonly outcome: Outcome;
}

export function isAboutMatch(news: News): boolean {
  return news.kind === 'result' ? news.outcome.opponent === 'person' : /^(re)?match-/.test(news.kind);
}
