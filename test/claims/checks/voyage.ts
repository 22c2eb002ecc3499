import assert from 'node:assert/strict';
import { MISSION_IDS } from '../../../src/game/voyage/progress';
import { squaresOf } from '../../../src/rules/rule-sets';
import { shipAt, sternOf } from '../../../src/rules/ship';
import { columnOf, rowOf, type Square } from '../../../src/rules/square';
import { type Checks, type Facts, medalsIn, sameItems } from '../facts';

const assertMedals = ({ medals }: { medals: number }, { finished }: Facts) =>
  assert.equal(medals, medalsIn(finished).size);

export const CHECKS: Checks = {
  'mission-briefing'({ mission, position }, { game }) {
    assert.equal(mission, game.attempt!.mission);
    if (!position) return;
    const { waters, afloat, wrecks, hits } = position;
    const isInWaters = (square: Square) =>
      waters.some(([from, to]) =>
        [rowOf, columnOf].every((line) => line(from) <= line(square) && line(square) <= line(to)),
      );
    assert.ok(squaresOf(game.rules).every((square) => isInWaters(square) || game.isShot('opponent', square)));
    assert.ok(game.afloat('opponent').every(({ squares }) => squares.every(isInWaters)));
    sameItems(
      afloat,
      game.afloat('opponent').map(({ kind, squares }) => ({ kind, length: squares.length })),
    );
    for (const [bow, stern] of wrecks) {
      const wreck = shipAt(game.fleet('opponent'), bow)!;
      assert.ok(sternOf(wreck.squares) === stern && !game.afloat('opponent').includes(wreck));
    }
    for (const { squares, ship } of hits) {
      const struck = squares.map((square) => shipAt(game.afloat('opponent'), square)!);
      assert.ok(
        struck.every(({ kind }) => kind === (ship ?? kind)) && squares.every((one) => game.isShot('opponent', one)),
      );
    }
  },
  'mission-score'({ shots, afloat }, { game }) {
    assert.deepEqual([shots, afloat], [game.battle.shots.length - game.attempt!.given, game.afloat('opponent').length]);
  },
  'given-square'({ square, result }, { game }) {
    assert.ok(game.battle.shots.slice(0, game.attempt!.given).some((shot) => shot.square === square));
    assert.equal(result === 'miss', !shipAt(game.fleet('opponent'), square));
  },
  'mission-slip'({ slip }, { games: { voyage } }) {
    const { given, hinted = [] } = voyage!.attempt!;
    if ('place' in slip) {
      const { kind, squares } = shipAt(voyage!.fleet('you'), slip.place[0])!;
      assert.deepEqual([slip.ship, slip.place], [kind, [squares[0], sternOf(squares)]]);
      assert.equal(slip.kind === 'dealt-ship', hinted.includes(squares[0]));
      return;
    }
    const fired = given + slip.number - 1;
    assert.equal(slip.square, voyage!.battle.shots[fired]!.square);
    assert.equal(slip.kind === 'hinted-shot', hinted.includes(slip.square));
    if (slip.kind === 'shot-off-idea') assert.equal(voyage!.chart('you', fired).squares[slip.better], 'unknown');
  },
  'medal-count': assertMedals,
  'voyage-progress'(statement, facts) {
    assertMedals(statement, facts);
    if (!statement.next) assert.equal(statement.medals, MISSION_IDS.length);
  },
  'medals-promotion'({ mastered }, { finished }) {
    assert.equal(medalsIn(finished).size, { cadet: 4, captain: 8, admiral: 12 }[mastered]);
  },
};

export const NO_CLAIM = [
  'mission-damaged',
  'mission-has-no-fleet',
  'mission-has-no-guidance',
  'mission-has-no-review',
  'mission-has-no-target',
  'hint-forfeits-medal',
  'no-such-mission',
  'how-to-pick-mission',
  'help-with-mission',
];
