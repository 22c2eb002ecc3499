import { withEnding, withoutEnding } from '../../src/game/history';
import { newPlayer, type Player } from '../../src/game/player';
import { DEFAULT_SETTINGS } from '../../src/game/settings';
import { fireAtAlexa, newSolo } from '../../src/game/solo';
import { soloTable } from '../../src/game/tables/solo';
import { seededRandom } from '../../src/rules/random';
import { QUICK, RULE_SETS, type Rules } from '../../src/rules/rule-sets';
import { ALL_SQUARES } from '../../src/rules/square';
import { documentText, openDocument } from '../../src/store/document';

const textOf = (player: Player) => documentText('player', player, []);

/** Three shots, which are the fewest that get a score. */
function shortGame(rules: Rules, seed: number) {
  return ALL_SQUARES.slice(0, 3).reduce(fireAtAlexa, newSolo(rules, DEFAULT_SETTINGS, seededRandom(seed)));
}

/** Thirteen games of every rule set, what format 2 kept, and a hint for every square. */
function newVeteran() {
  const solo = { ...shortGame(RULE_SETS[0]!, 0), hinted: ALL_SQUARES };
  let veteran: Player = { ...newPlayer('ann'), solo, history: { scores: [0, 61, 100], hitRates: { quick: [35] } } };
  for (let game = 0; game < 13; game++)
    for (const rules of RULE_SETS) veteran = withEnding(veteran, soloTable(shortGame(rules, game)));
  return veteran;
}

const player = newVeteran();

test('scores and hints open as they were saved, and stop growing', () => {
  expect(Object.values(player.history!.games!).map((games) => games.length)).toEqual(RULE_SETS.map(() => 12));
  expect(openDocument('player', textOf(player)).found).toMatchObject({
    history: { ...player.history, scores: [0, 61, 100], hitRates: { quick: [35] } },
    solo: { hinted: ALL_SQUARES },
  });
  expect(textOf(player).length - textOf({ ...player, history: undefined }).length).toBeLessThan(700 * RULE_SETS.length);
});

test('a game that is reopened and ends again counts once, though another ended in between', () => {
  const [lost, other] = [1, 2].map((seed) => soloTable(shortGame(QUICK, seed)));
  const reopened = withoutEnding([lost!, other!].reduce(withEnding, newPlayer('ann')), lost!);
  const ids = ({ history }: Player) => history!.games!.quick!.map(({ id }) => id);
  expect(ids(reopened)).toEqual([other!.id]);
  expect(ids(withEnding(reopened, lost!))).toEqual([other!.id, lost!.id]);
});

test.each([
  [/"scores":"[^"]*"/, '"scores":"_w"'],
  [/"scores":"[^"]*"/, '"scores":"not base64"'],
  [/"score":\d+/, '"score":101'],
  [/"hinted":"[^"]*"/, '"hinted":"g"'],
])('%s as %s is damage', (field, damaged) => {
  const opened = openDocument('player', textOf(player).replace(field, damaged));
  expect(opened).toMatchObject({
    damaged: true,
    found: { news: [{ kind: 'detail-damaged' }], solo: { id: player.solo!.id } },
  });
});
