import fc from 'fast-check';
import { sharedView } from '../../src/game/together';
import { MISSIONS } from '../../src/game/voyage/missions';
import { MISSION_IDS } from '../../src/game/voyage/progress';
import { squaresKnownAs } from '../../src/rules/chart';
import { fitShips } from '../../src/rules/fit';
import type { Fleet } from '../../src/rules/fleet';
import { formatSquare } from '../../src/rules/notation';
import { pick, type Random, seededRandom } from '../../src/rules/random';
import { RULE_SETS } from '../../src/rules/rule-sets';
import { isSameShip } from '../../src/rules/ship';
import type { View } from '../../src/rules/view';
import { memoryStore } from '../../src/store/memory';
import type { Store } from '../../src/store/store';
import { chatter } from '../support/chatter';
import { createWorld, type Echo, NEVER } from '../support/conversation';
import { ship } from '../support/drawn';
import { codeIn } from '../support/phases';
import { FLEET, riggedGame } from '../support/players';
import { beginMission } from '../support/voyage';

/** A store that can be copied as it stands. */
function forkableStore() {
  const store = memoryStore();
  const keys = new Set<string>();
  const write: Store['write'] = (key, ...rest) => store.write(keys.add(key) && key, ...rest);
  async function fork() {
    const copy = memoryStore();
    for (const key of keys) {
      const stored = await store.read(key, NEVER);
      if (stored) await copy.write(key, stored.text, undefined, NEVER);
    }
    return copy;
  }
  return { ...store, write, fork };
}

function anotherFleet({ target: { chart } }: View, random: Random): Fleet {
  const fit = fitShips(chart, { random });
  if (fit.kind !== 'fits') throw new Error('The true fleet fits, so one must');
  return [...chart.wrecks, ...fit.ships];
}

/**
 * Plays each request twice: in the real world, and in a copy where the hidden fleet is another that fits the log as
 * it stands after the reply. Speech, card, image addresses, screen data and session attributes must be the same.
 */
async function checkSecrecy(seed: number, begin: (ann: Echo, bob: Echo) => Promise<Echo[]>) {
  const store = forkableStore();
  const draws = { random: seededRandom(seed) };
  const options = { boardImageUrl: 'https://boards.example', random: () => draws.random() };
  const world = createWorld({ ...options, store });
  const echoes = await begin(world.echo('ann', { screen: true }), world.echo('bob', { screen: true }));
  const random = seededRandom(`chatter ${seed}`);
  let swaps = 0;
  for (let turn = 0; turn < 80; turn++) {
    const echo = echoes[turn % echoes.length]!;
    const copy = createWorld({ ...options, store: await store.fork() });
    const before = await echo.player();
    draws.random = seededRandom(turn);
    await echo.say(turn % 10 === 9 ? 'status' : chatter(random, 0));
    const [after, view] = [await echo.player(), await echo.view()];
    // An undo takes a shot out of the log, though its result was fairly heard.
    const undid = (after.solo?.battle.shots.length ?? 0) < (before.solo?.battle.shots.length ?? 0);
    if (view.winner || undid || after.solo?.id !== before.solo?.id) continue;

    const fleet = anotherFleet(view, random);
    const twin = copy.echo(echo.userId);
    if (after.focus === 'alexa')
      await twin.editPlayer((player) => ({ ...player, solo: { ...player.solo!, alexaFleet: fleet } }));
    else {
      const hidden = echoes.indexOf(echo) === 0 ? 1 : 0;
      if ((await twin.match()).fleets[hidden].length < fleet.length) continue;
      await twin.editMatch((match) => ({
        ...match,
        fleets: hidden ? [match.fleets[0], fleet] : [fleet, match.fleets[1]],
      }));
    }
    draws.random = seededRandom(turn);
    expect(await copy.skill(echo.last().request)).toEqual(echo.last().response);
    swaps++;
  }
  expect(swaps).toBeGreaterThan(30);
}

const GAMES: Record<string, (ann: Echo, bob: Echo) => Promise<Echo[]>> = {
  'against Alexa': async (ann) => (await ann.say('start a new game'), [ann]),
  'on paper': async (ann) => (await ann.say('play on paper'), [ann]),
  'in a match, for both seats': async (ann, bob) => (
    await bob.say(`join game ${codeIn(await ann.say('play a friend'))}`),
    [ann, bob]
  ),
};

test.each(Object.entries(GAMES))('%s, no response depends on where the hidden ships are', (_, begin) =>
  fc.assert(
    fc.asyncProperty(fc.noShrink(fc.nat()), (seed) => checkSecrecy(seed, begin)),
    { seed: 1, numRuns: 5 },
  ),
);

test("not even the player's own fleet enters the session attributes", async () => {
  const ann = await riggedGame();
  const spoken = await ann.say('where are my ships');
  const attributes = JSON.stringify(ann.last().response.sessionAttributes);
  await ann.editPlayer((player) => ({ ...player, solo: { ...player.solo!, ownFleet: FLEET.with(-1, ship('F8')) } }));
  expect(await ann.say('where are my ships')).not.toBe(spoken);
  expect(JSON.stringify(ann.last().response.sessionAttributes)).toBe(attributes);
});

test.each(RULE_SETS.map(({ name }) => name))(
  'with two at one Echo, no %s response depends on either fleet, even at the end',
  async (name) => {
    const store = forkableStore();
    const options = { boardImageUrl: 'https://boards.example' };
    const both = createWorld({ ...options, store }).echo('ann', { screen: true });
    await both.insist(`start a ${name} game`, 'two players');
    const random = seededRandom(name);
    const asides = Array.from({ length: 50 }, () => chatter(random, 0)).filter(
      (line) => !/switch|turns|again|no$|yes|stop|pause|cancel|open$/.test(line),
    );
    for (const line of [...asides, 'give up', 'yes', 'status', 'where are my ships', 'where were your ships']) {
      const copy = createWorld({ ...options, store: await store.fork() });
      await both.say(line);
      const game = (await both.player()).together!;
      const fleets = [anotherFleet(sharedView(game, 1), random), anotherFleet(sharedView(game, 0), random)] as const;
      await copy.echo().editPlayer((player) => ({ ...player, together: { ...player.together!, fleets } }));
      expect(await copy.skill(both.last().request)).toEqual(both.last().response);
    }
    expect(both.last().response.response.directives).toHaveLength(1);
    expect((await both.view()).winner).toBeDefined();
  },
);

test('no response depends on the fleet of the day, even after giving up', async () => {
  const store = forkableStore();
  const options = { boardImageUrl: 'https://boards.example' };
  const ann = createWorld({ ...options, store }).echo('ann', { screen: true });
  await ann.say('daily challenge');
  const random = seededRandom('challenge');
  for (const line of ['B2', 'E5', 'status', 'hint', 'C4', 'open squares', 'give up', 'yes', 'where were your ships']) {
    const copy = createWorld({ ...options, store: await store.fork() });
    await ann.say(line);
    const fleet = anotherFleet(await ann.view(), random);
    await copy.echo().editPlayer((player) => ({ ...player, challenge: { ...player.challenge!, fleet } }));
    expect(await copy.skill(ann.last().request)).toEqual(ann.last().response);
  }
});

test.each(MISSION_IDS.filter((mission) => 'waters' in MISSIONS[mission]))(
  'no response in the mission %s depends on its hidden fleet',
  async (mission) => {
    const store = forkableStore();
    const options = { boardImageUrl: 'https://boards.example' };
    const ann = createWorld({ ...options, store }).echo('ann', { screen: true });
    await beginMission(ann, mission);
    const random = seededRandom(mission);
    const asides = ['status', 'hint', 'rules', 'should I try', 'open squares', 'where are your ships', 'my medals'];
    let swaps = 0;
    for (let turn = 0; turn < 14; turn++) {
      const copy = createWorld({ ...options, store: await store.fork() });
      const square = formatSquare(pick(squaresKnownAs((await ann.view()).target.chart, 'unknown'), random));
      await ann.say(turn % 2 === 0 ? square : asides[(turn - 1) / 2].replace(/try$/, `try ${square}`));
      const [view, { mission: attempt }] = [await ann.view(), await ann.player()];
      if (view.winner) break;
      const fleet = anotherFleet(view, random);
      await copy.echo().editPlayer((player) => ({ ...player, mission: { ...player.mission!, fleet } }));
      expect(await copy.skill(ann.last().request)).toEqual(ann.last().response);
      swaps += Number(fleet.some((one) => !attempt!.fleet.some((other) => isSameShip(one, other))));
    }
    expect(swaps).toBeGreaterThan(2);
  },
);
