import assert from 'node:assert/strict';
import type { Remark } from '../../../src/game/remarks';
import type { Side } from '../../../src/rules/view';
import { type Checks, type Game, otherSide } from '../facts';

/** A side's shots, with `x` for a hit and `.` for a miss. */
const tapeOf = (game: Game, by: Side) =>
  game
    .shots(by)
    .map(({ result }) => (result === 'miss' ? '.' : 'x'))
    .join('');

function drewFirstBlood(game: Game, by: Side) {
  assert.equal(game.battle.shots.find(({ result }) => result !== 'miss')?.by === game.seat, by === 'you');
  assert.ok(tapeOf(game, by).indexOf('x') < 8 + game.rules.fleet.length);
}

function cameBack(game: Game, side: Side) {
  let lead = 0;
  const sinkings = game.battle.shots.filter(({ result }) => result === 'sunk');
  const leads = sinkings.map(({ by }) => (lead += (by === game.seat) === (side === 'you') ? 1 : -1));
  assert.ok(Math.min(...leads) <= -2 && game.sunk(otherSide(side)) >= game.sunk(side));
}

function wonNarrowly(game: Game, winner: Side) {
  assert.deepEqual([game.won, game.unhit(winner).length], [winner === 'you', 1]);
}

const REMARKS: Record<Remark, (game: Game) => void> = {
  'narrow-win': (game) => wonNarrowly(game, 'you'),
  'narrow-loss': (game) => wonNarrowly(game, 'opponent'),
  'your-comeback': (game) => cameBack(game, 'you'),
  'my-comeback': (game) => cameBack(game, 'opponent'),
  'my-last-ship': (game) =>
    assert.deepEqual(
      game.afloat('opponent').map(({ squares }) => squares),
      [game.unhit('opponent')],
    ),
  'your-last-ship': (game) => assert.equal(game.afloat('you').length, 1),
  'your-spree': (game) => assert.match(tapeOf(game, 'you'), /x{5}$/),
  'my-spree': (game) => assert.match(tapeOf(game, 'opponent'), /x{5}\.?$/),
  'your-first-blood': (game) => drewFirstBlood(game, 'you'),
  'my-first-blood': (game) => drewFirstBlood(game, 'opponent'),
  'drought-broken': (game) => assert.match(tapeOf(game, 'you'), /\.{8}x$/),
  'your-drought': (game) => assert.match(tapeOf(game, 'you'), /\.{8}$/),
  'my-drought': (game) => assert.match(tapeOf(game, 'opponent'), /\.{8}$/),
};

export const CHECKS: Checks = {
  remark: ({ remark }, { game }) => REMARKS[remark](game),
};
