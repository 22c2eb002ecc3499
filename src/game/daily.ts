import { uniformFleet } from '../bots/placing';
import { BOTS } from '../bots/roster';
import { newBattle } from '../rules/battle';
import { chartOf } from '../rules/chart';
import { type Answer, answerTo } from '../rules/fleet';
import type { Random } from '../rules/random';
import { QUICK } from '../rules/rule-sets';
import { type Challenge, type DailyFleet, daysInARow } from './challenge';
import type { Env } from './env';
import { read, type StoreTask, write } from './store-task';

/** Today's challenge. Two players who are first at once conflict, and the loser reads the winner's fleet. */
export function* newChallenge(
  previous: Challenge | undefined,
  day: number,
  { now, random }: Env,
): StoreTask<Challenge> {
  const address = { kind: 'daily', name: String(day) } as const;
  const found = yield* read(address);
  const daily = typeof found === 'string' ? drawn(random) : found;
  yield* write(address, daily);
  return {
    ...daily,
    day,
    battle: newBattle(QUICK, QUICK.turns, 0),
    playedAt: now,
    daysBefore: daysInARow(previous, day),
  };
}

function drawn(random: Random): DailyFleet {
  const fleet = uniformFleet(QUICK, random);
  const answers: Answer[] = [];
  for (let chart = chartOf(QUICK, []); chart.afloat.length > 0; chart = chartOf(QUICK, answers)) {
    answers.push(answerTo(QUICK, fleet, answers, BOTS.admiral.aim(chart, random)));
  }
  return { fleet, par: answers.length };
}
