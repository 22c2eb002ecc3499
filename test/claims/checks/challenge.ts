import assert from 'node:assert/strict';
import { parFor } from '../../../src/bots/par';
import { HOUR_MS } from '../../../src/game/calendar';
import type { Par } from '../../../src/game/challenge';
import { dayTurnsIn } from '../../../src/locales/languages';
import { QUICK } from '../../../src/rules/rule-sets';
import type { Checks, Facts } from '../facts';

const dayAt = (time: number) => Math.floor((time / HOUR_MS - dayTurnsIn('en-US')) / 24);

/** Counted back from today or, while today's is still to play, from yesterday. */
function daysInARow({ finished, now }: Facts) {
  const wonOn = (day: number) => finished.find(({ id }) => id === `day-${day}`)?.won;
  const last = wonOn(dayAt(now)) === undefined ? dayAt(now) - 1 : dayAt(now);
  let days = 0;
  while (wonOn(last - days)) days++;
  return days;
}

function assertPar({ par, isAverage }: Par, { player }: Facts) {
  assert.deepEqual([par, isAverage], [player.challenge?.par ?? parFor(QUICK), true]);
}

export const CHECKS: Checks = {
  'challenge-started'({ par }, { game, player, now }) {
    assert.deepEqual([par, game.id, game.battle.shots], [player.challenge!.par, `day-${dayAt(now)}`, []]);
  },
  'challenge-score'({ shots, sunk, par }, { game, player }) {
    assert.deepEqual([shots, sunk, par], [game.shots('you').length, game.sunk('opponent'), player.challenge!.par]);
  },
  'challenge-waits'({ days }, facts) {
    assert.notEqual(facts.games.challenge?.id, `day-${dayAt(facts.now)}`);
    assert.equal(days, daysInARow(facts));
  },
  'days-in-a-row': ({ days }, facts) => assert.equal(days, daysInARow(facts)),
  par: assertPar,
  'challenge-rules': assertPar,
  'next-challenge'({ hours, minutes }, { now }) {
    const then = now + (hours + minutes / 60) * HOUR_MS;
    assert.deepEqual([dayAt(then - 60_000), dayAt(then)], [dayAt(now), dayAt(now) + 1]);
  },
  'challenge-lapsed'(_, { before, now }) {
    assert.equal(before!.games.challenge!.won, undefined);
    assert.ok(before!.player.challenge!.day < dayAt(now));
  },
};
