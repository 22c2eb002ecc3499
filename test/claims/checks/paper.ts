import assert from 'node:assert/strict';
import { chartOf } from '../../../src/rules/chart';
import { isSameAnswer } from '../../../src/rules/corrections';
import { type Answer, answerTo } from '../../../src/rules/fleet';
import { shipAt } from '../../../src/rules/ship';
import type { Checks, Facts } from '../facts';

/** She can only say back what she was told, slips and all. */
function assertLogged({ shot: { square, result, ship } }: { shot: Answer }, { game }: Facts) {
  const logged = game.shots('opponent').find((shot) => shot.square === square)!;
  assert.equal(result, logged.result);
  if (ship) assert.equal(ship, logged.ship ?? shipAt(game.chart('opponent').wrecks, square)?.kind);
}

export const CHECKS: Checks = {
  answered: assertLogged,
  corrected: assertLogged,
  // The games here have at most one slip at a time, so a refused answer is never the true one.
  impossible({ answer }, { game }) {
    assert.ok(!isSameAnswer(answer, answerTo(game.rules, game.fleet('you'), game.shots('opponent'), answer.square)));
  },
  'other-ship'({ square, ship }, { game }) {
    const { wrecks } = chartOf(game.rules, [...game.shots('opponent'), { square, result: 'sunk' }]);
    assert.equal(ship, shipAt(wrecks, square)?.kind);
  },
  'never-shot': ({ square }, { game }) => assert.ok(!game.isShot('you', square)),
  repaired({ changed }, { game, before }) {
    const given = before!.games.alexa!.shots('opponent');
    const slips = game.shots('opponent').filter((shot, index) => !isSameAnswer(shot, given[index]));
    assert.deepEqual(
      changed.map(({ square }) => square),
      slips.map(({ square }) => square),
    );
    for (const { square, result } of changed) assert.equal(result === 'miss', !shipAt(game.fleet('you'), square));
  },
};
