import { type Battle, winnerOf } from '../rules/battle';
import type { Fleet } from '../rules/fleet';

/** One day's fleet, for everyone. It is drawn by lot when it is first asked for, so no source code can tell it. */
export interface DailyFleet {
  readonly fleet: Fleet;
  /** The shots that Admiral needed. */
  readonly par: number;
}

/** One player's attempt at a day's fleet. */
export interface Challenge extends DailyFleet {
  /** Counted from 1970. */
  readonly day: number;
  readonly battle: Battle;
  /** Challenges finished on the days in a row just before this one. */
  readonly daysBefore: number;
}

function isSunk({ battle }: Challenge): boolean {
  return winnerOf(battle) === 0;
}

/** The days in a row that are still alive on `today`. */
export function daysInARow(challenge: Challenge | undefined, today: number): number {
  if (!challenge || challenge.day < today - 1) return 0;
  if (isSunk(challenge)) return challenge.daysBefore + 1;
  return challenge.day >= today && winnerOf(challenge.battle) === undefined ? challenge.daysBefore : 0;
}
