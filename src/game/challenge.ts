import { type Battle, winnerOf } from '../rules/battle';
import type { Fleet } from '../rules/fleet';
import { HOUR_MS } from './calendar';

/** One day's fleet, for everyone. It is drawn by lot when it is first asked for, so no source code can tell it. */
export interface DailyFleet {
  readonly fleet: Fleet;
  /** The shots to beat. */
  readonly par: number;
}

export interface Par {
  readonly par: number;
  /** It is what Admiral needs on average, and not what she needed for this fleet. */
  readonly isAverage: boolean;
}

/** One player's attempt at a day's fleet. */
export interface Challenge extends DailyFleet {
  /** Counted from 1970. */
  readonly day: number;
  readonly battle: Battle;
  /** When it was begun, or last moved in. */
  readonly playedAt: number;
  /** Challenges finished on the days in a row just before this one. */
  readonly daysBefore: number;
  /** Random, and drawn with the winning shot. It is kept until the day's standing is known to have counted it. */
  readonly token?: string;
}

/** How many players finished in each number of shots. */
export type Spread = Readonly<Partial<Record<string, number>>>;

/** One of the documents that a day's standing is split over, so that a crowd does not queue for one key. */
export interface StandingShard {
  readonly spread: Spread;
  /** Of the latest attempts counted, oldest first. They are kept apart from the scores. */
  readonly tokens: readonly string[];
}

/** How long an attempt may lie untouched once its day is over. */
export const OVERTIME_MS = 6 * HOUR_MS;

export function hasLapsed({ battle, day, playedAt }: Challenge, today: number, now: number): boolean {
  return winnerOf(battle) === undefined && day < today && (day < today - 1 || now - playedAt >= OVERTIME_MS);
}

/** The days in a row that are still alive on `today`. */
export function daysInARow(challenge: Challenge | undefined, today: number): number {
  if (!challenge || challenge.day < today - 1) return 0;
  const winner = winnerOf(challenge.battle);
  if (winner === undefined) return challenge.daysBefore;
  return winner === 0 ? challenge.daysBefore + 1 : 0;
}
