import { parFor } from '../bots/par';
import { uniformFleet } from '../bots/placing';
import { newBattle } from '../rules/battle';
import { QUICK } from '../rules/rule-sets';
import { type Challenge, daysInARow, type Par } from './challenge';
import type { Env } from './env';
import { type Address, read, type StoreTask, write } from './store-task';

/** Today's challenge. Two players who are first at once conflict, and the loser reads the winner's fleet. */
export function* newChallenge(
  previous: Challenge | undefined,
  day: number,
  { now, random }: Env,
): StoreTask<Challenge> {
  const found = yield* read(dailyAt(day));
  const daily = typeof found === 'string' ? { fleet: uniformFleet(QUICK, random), par: parFor(QUICK) } : found;
  yield* write(dailyAt(day), daily);
  return {
    ...daily,
    day,
    battle: newBattle(QUICK, QUICK.turns, 0),
    playedAt: now,
    daysBefore: daysInARow(previous, day),
  };
}

/** Today's par. A day that is already stored keeps the par that its first player was told. */
export function* parOn(day: number): StoreTask<number> {
  const found = yield* read(dailyAt(day));
  return typeof found === 'string' ? parFor(QUICK) : found.par;
}

/** Format 2 set par by one run of Admiral's against the day's fleet. */
export function describePar(par: number): Par {
  return { par, isAverage: par === parFor(QUICK) };
}

function dailyAt(day: number): Address & { readonly kind: 'daily' } {
  return { kind: 'daily', name: String(day) };
}
