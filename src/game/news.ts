import { TEAMS } from '../rules/view';

export const OPPONENTS = ['alexa', 'person', 'challenge', ...TEAMS] as const;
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
  'match-damaged',
  'solo-damaged',
  'together-damaged',
  'challenge-damaged',
  'player-damaged',
] as const;

/** Kept with the player until they have been told, as the reply to the write that made it may never be heard. */
export type News = { readonly kind: (typeof SETBACKS)[number] } | ResultNews;

export interface ResultNews {
  readonly kind: 'result';
  readonly game: string;
  readonly outcome: Outcome;
}
