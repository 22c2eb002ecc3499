import { withEnding, withoutEnding, withScore } from '../../src/game/history';
import { FOCUSES, newPlayer, type Player } from '../../src/game/player';
import { DEFAULT_SETTINGS } from '../../src/game/settings';
import { newSolo } from '../../src/game/solo';
import { soloTable } from '../../src/game/tables/solo';
import type { Table } from '../../src/game/tables/table';
import { seededRandom } from '../../src/rules/random';
import { CLASSIC, RULE_SETS } from '../../src/rules/rule-sets';
import { ALL_SQUARES } from '../../src/rules/square';
import { documentText, openDocument } from '../../src/store/document';

const solo = newSolo(CLASSIC, DEFAULT_SETTINGS, seededRandom(1));
const textOf = (player: Player) => documentText('player', player, []);

/** A thousand games, of every rule set and at every table that keeps a score, and a hint for every square. */
function veteran() {
  let player: Player = { ...newPlayer('ann'), solo: { ...solo, hinted: ALL_SQUARES } };
  const { view, ...table } = soloTable(solo);
  const focuses = FOCUSES.filter((focus) => focus !== 'together');
  for (let game = 0; game < 1000; game++) {
    const shots = ALL_SQUARES.map((square) => ({ by: 'you', square, result: square < game % 101 ? 'hit' : 'miss' }));
    const rules = RULE_SETS[game % RULE_SETS.length];
    const ending = { id: `game-${game}`, focus: focuses[game % focuses.length], outcome: { how: 'sunk' } };
    const ended = { ...table, ...ending, view: { ...view, rules, shots } } as Table;
    player = withScore(withEnding(player, ended), ended, game % 101);
  }
  return player;
}

test('scores, hit rates and hints open as they were saved, and stop growing', () => {
  const player = veteran();
  expect(player.history!.scores).toHaveLength(12);
  expect(openDocument('player', textOf(player)).found).toMatchObject({
    history: player.history,
    solo: { hinted: ALL_SQUARES },
  });
  expect(textOf(player).length - textOf({ ...newPlayer('ann'), solo }).length).toBeLessThan(280);
});

test('a game that is reopened and ends again counts once', () => {
  const { view, ...table } = soloTable(solo);
  const shots = ALL_SQUARES.map((square) => ({ by: 'you', square, result: 'miss' }));
  const lost = { ...table, outcome: { how: 'sunk' }, view: { ...view, shots } } as Table;
  const once = withEnding(veteran(), lost);
  expect(withEnding(withoutEnding(once, lost), lost).history).toEqual(once.history);
});

test.each([
  [/"scores":"[^"]*"/, '"scores":"_w"'],
  [/"scores":"[^"]*"/, '"scores":"not base64"'],
  [/"hinted":"[^"]*"/, '"hinted":"g"'],
])('%s as %s is damage', (field, damaged) => {
  const opened = openDocument('player', textOf(veteran()).replace(field, damaged));
  expect(opened).toMatchObject({ damaged: true, found: { news: [{ kind: 'detail-damaged' }], solo: { id: solo.id } } });
});
