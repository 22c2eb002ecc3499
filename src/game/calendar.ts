export const HOUR_MS = 60 * 60 * 1000;

/** An account's date. One is stored whenever a daily challenge is begun. */
export interface Calendar {
  /** The hour in UTC at which the day turns. */
  readonly turnsAt: number;
  /** Counted from 1970. */
  readonly day: number;
}

export function dayAt(turnsAt: number, now: number): number {
  return Math.floor((now / HOUR_MS - turnsAt) / 24);
}

/**
 * The account's date now. It keeps its hour for as long as a run of days may be alive, so a device in another country
 * can neither skip a day nor bring one back. After a missed day it takes the hour of the device in use.
 */
export function calendarAt(stored: Calendar | undefined, deviceTurnsAt: number, now: number): Calendar {
  const turnsAt = stored && dayAt(stored.turnsAt, now) <= stored.day + 1 ? stored.turnsAt : deviceTurnsAt;
  return { turnsAt, day: Math.max(dayAt(turnsAt, now), stored?.day ?? 0) };
}

/** When the account's date next changes. A day that is missed on the way may change its hour. */
export function nextDayAt(stored: Calendar | undefined, deviceTurnsAt: number, now: number): number {
  const { day, turnsAt } = calendarAt(stored, deviceTurnsAt, now);
  const endOfDay = (hour: number): number => ((day + 1) * 24 + hour) * HOUR_MS;
  const then = calendarAt(stored, deviceTurnsAt, endOfDay(turnsAt));
  return endOfDay(then.day > day ? turnsAt : then.turnsAt);
}
