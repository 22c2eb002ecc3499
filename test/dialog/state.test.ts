import type { RequestEnvelope } from 'ask-sdk-model';
import { DAY_MS } from '../../src/game/match';
import { CURRENT_PLAYER } from '../../src/game/store-task';
import { formatSquare } from '../../src/rules/notation';
import { spokenText } from '../../src/simulator/spoken';
import { LIMITS } from '../../src/store/commit';
import { keyOf } from '../../src/store/document';
import { memoryStore } from '../../src/store/memory';
import { type Store, StoreRefusal } from '../../src/store/store';
import { createWorld, type Echo, NEVER, type World } from '../support/conversation';
import { tallyOf } from '../support/matches';
import { codeIn, riggedMatch } from '../support/phases';
import { FLEET, rig, riggedGame, sink } from '../support/players';

/** A world whose store can lose the answer to a write, and then stay down until the request is over. */
function shakyWorld() {
  const sound = memoryStore();
  const state = { loses: undefined as RegExp | undefined, down: false };
  const store: Store = {
    ...sound,
    async write(key, ...rest) {
      if (state.down) throw new StoreRefusal();
      const outcome = await sound.write(key, ...rest);
      if (!state.loses?.test(key)) return outcome;
      Object.assign(state, { loses: undefined, down: true });
      throw new Error('Connection reset');
    },
  };
  const world = createWorld({ store, log: () => (state.down = false), limits: { ...LIMITS, pauseMs: 0 } });
  return { ...world, loseNextAnswer: (key: RegExp) => (state.loses = key) };
}

async function rewrite({ store }: World, key: string, change: (text: string) => string) {
  const { text, version } = (await store.read(key, NEVER))!;
  await store.write(key, change(text), version, NEVER);
}

const fromLaterRelease = (text: string) => text.replace(/"format":\d+/, '"format":99');
const revisionOn = (echo: Echo) => echo.response().directives[0].datasources.screen.revision;
const again = async (world: World, request: RequestEnvelope) => spokenText(await world.skill(request));

describe('a true revision', () => {
  test('an answer to a shot that a correction has replaced is not recorded', async () => {
    const world = createWorld();
    const kitchen = await riggedGame('play on paper', world);
    await kitchen.say('B9');
    const first = formatSquare((await kitchen.view()).awaiting!);
    await kitchen.say('hit');
    await world.echo().say(`${first} was sunk`);
    const before = await kitchen.view();
    expect(await kitchen.say('miss')).toMatch(new RegExp(`${formatSquare(before.awaiting!)}. Miss, hit or sunk`));
    expect(await kitchen.view()).toEqual(before);
  });

  test('a tap on an older screen fires nothing, though the log is as long as it was', async () => {
    const world = createWorld();
    const older = await riggedGame('start a new game', world, { screen: true });
    await older.say('A1');
    await world.echo().insist('undo', 'C1');
    expect(await older.tap(['fire', 'A2', revisionOn(older)])).toMatch(/^You hit C1\./);
    expect((await older.view()).shots).toHaveLength(1);
    expect(await older.tap(['fire', 'C2', revisionOn(older)])).toMatch(/^C2, .*hit/);
  });

  test.each(['start a new game', 'play a friend'])('after "%s", moving ships changes it', async (opening) => {
    const ann = createWorld().echo('ann', { screen: true });
    await ann.say(opening);
    const before = revisionOn(ann);
    await ann.say('shuffle');
    expect(revisionOn(ann)).not.toBe(before);
  });

  test("the opponent's moving a ship spoils no tap", async () => {
    const { ann, bob } = await riggedMatch(createWorld(), { screen: true });
    await bob.say('shuffle');
    expect(await ann.tap(['fire', 'B4', revisionOn(ann)])).toMatch(/^B4/);
  });
});

describe('news is kept until it has been told', () => {
  const NO_NEWS = /^[^.]*back[^.!]*[.!] [^.]*"daily challenge"[^.]*\. Shall we start a game\?$/;

  test('a win whose write was never confirmed is told at the next launch, once', async () => {
    const world = shakyWorld();
    const ann = await riggedGame('start a new game', world);
    await sink(ann, FLEET.slice(0, -1));
    world.loseNextAnswer(/^players/);
    expect(await ann.say('J10')).toMatch(/couldn't confirm/);
    expect(await ann.open()).toMatch(/^Welcome back\. About your last game\. .*You win.* 20 shots/);
    expect(await ann.open()).toMatch(NO_NEWS);
  });

  test('a win that was heard is not told again, even after a silence', async () => {
    const world = createWorld();
    const ann = await riggedGame('start a new game', world);
    await sink(ann);
    await ann.fallSilent();
    expect(await ann.open()).toMatch(NO_NEWS);
  });

  test.each([
    ['open', 'open'],
    ['my record', 'fire at C9'],
    ['find me an opponent', 'open'],
  ])('a result that "%s" counted, unconfirmed, is told on "%s"', async (first, second) => {
    const world = shakyWorld();
    const { ann, bob } = await riggedMatch(world);
    await ann.say('start a new game', 'stop');
    await bob.say('resign', 'yes');
    world.loseNextAnswer(/^players/);
    expect(await ann.say(first)).toMatch(/^Sorry/);
    expect(await world.echo().say(second)).toContain('About your match. Your opponent resigned, so you win');
    expect(await ann.open()).not.toContain('resigned');
    expect(await tallyOf(ann)).toEqual({ wins: 1, losses: 0 });
  });

  test('so is a match that has lapsed', async () => {
    const world = shakyWorld();
    const ann = world.echo();
    await ann.say('play a friend');
    world.clock.now += DAY_MS;
    world.loseNextAnswer(/^players/);
    expect(await ann.open()).toMatch(/^Sorry/);
    expect(await ann.open()).toContain('has lapsed');
  });

  test.each([
    ['the same session', (ann: Echo) => ann],
    ['a new session', (_: Echo, world: World) => world.echo()],
  ])('an unconfirmed shot in a match, said again in %s, gets its result', async (_, deviceOf) => {
    const world = shakyWorld();
    const { ann } = await riggedMatch(world);
    world.loseNextAnswer(/^matches/);
    expect(await ann.say('B9')).toMatch(/couldn't confirm/);
    expect(await deviceOf(ann, world).say('fire at B9')).toMatch(/You've already fired at B9: it was a miss\./);
  });
});

describe('a request that is delivered twice is played once', () => {
  test('a wrong code', async () => {
    const world = createWorld();
    const code = codeIn(await world.echo('ann').say('play a friend'));
    const bob = world.echo('bob');
    for (let guess = 0; guess < 4; guess++) {
      const reply = await bob.say(`join game 00000${guess}`);
      expect(await again(world, bob.last().request)).toBe(reply);
    }
    expect(await bob.say(`join game ${code}`)).toMatch(/^You have an opponent/);
  });

  test('"rematch" after a game against Alexa', async () => {
    const world = createWorld();
    const { ann } = await riggedMatch(world);
    await ann.say('resign', 'yes', 'start a new game', 'give up', 'yes', 'rematch');
    const before = await ann.storedText();
    await again(world, ann.last().request);
    expect(await ann.storedText()).toBe(before);
  });

  test('the yes to erasing', async () => {
    const world = createWorld();
    const ann = await riggedGame('start a new game', world);
    await ann.say('delete my data', 'yes');
    const { request } = ann.last();
    expect(await again(world, request)).toContain('erased');
    await ann.say('fire at B4');
    await again(world, request);
    expect((await ann.view()).shots).not.toEqual([]);
  });

  test('a join, though the second delivery had begun before the first', async () => {
    const sound = memoryStore();
    const store = { ...sound };
    const [world, other] = [createWorld({ store }), createWorld({ store: sound, seed: 2 })];
    const code = codeIn(await world.echo('ann').say('play a friend'));
    const skill = (request: RequestEnvelope) => {
      store.read = async (key, signal) => {
        if (key.includes('code-')) {
          await other.skill(request);
          store.read = sound.read;
        }
        return sound.read(key, signal);
      };
      return world.skill(request);
    };
    expect(await world.echo('bob', { skill }).say(`join game ${code}`)).toMatch(/^You have an opponent/);
  });

  test('an invitation, though it has been cancelled since', async () => {
    const world = createWorld();
    const ann = world.echo();
    await ann.say('play a friend');
    const { request } = ann.last();
    await ann.insist('cancel the invitation');
    await again(world, request);
    expect((await ann.player()).match).toBeUndefined();
  });
});

describe('damage costs only the damaged game', () => {
  test('one wrong letter in the log leaves the record, the settings and the match', async () => {
    const world = createWorld();
    const { ann } = await riggedMatch(world);
    await ann.say('play admiral', 'start a new game', 'give up', 'yes', 'yes');
    await rig(ann);
    await ann.say('A1');
    const { solo, ...rest } = await ann.player();
    await rewrite(world, keyOf(CURRENT_PLAYER, 'ann'), (text) => text.replace('"shots":"3K', '"shots":"3z'));
    expect(await ann.say('A2')).toMatch(
      /^Sorry, your game against me was damaged.* are safe\. I haven't made that move\. Back to your match\?$/,
    );
    expect([solo!.level, await ann.player()]).toEqual(['admiral', rest]);
    expect(await ann.say('switch to my match', 'A1')).toMatch(/^A1, .*hit/);
  });

  test.each([
    [
      'a finished match',
      async (world: World) => {
        const { ann, bob } = await riggedMatch(world);
        await bob.say('resign', 'yes');
        return `matches/${(await ann.player()).match!.id}`;
      },
    ],
    ['the lobby', async (world: World) => (await world.echo().say('find me an opponent'), 'notices/lobby')],
  ])('when %s has a newer format, solo play and erasing go on', async (_, prepare) => {
    const world = createWorld();
    const key = await prepare(world);
    await rewrite(world, key, fromLaterRelease);
    const newer = await world.store.read(key, NEVER);
    const ann = world.echo();
    expect(await ann.open()).toMatch(/^Welcome back.*\?$/);
    expect(await ann.say('start a new game', 'B4')).toMatch(/^B4/);
    expect(await ann.say('delete my data', 'yes')).toContain('erased');
    expect([await ann.storedText(), await world.store.read(key, NEVER)]).toEqual([undefined, newer]);
  });

  test.each(['B4', 'play a friend', 'resign the match'])(
    'a match of a newer format keeps its seat after "%s"',
    async (line) => {
      const world = createWorld();
      const { ann } = await riggedMatch(world);
      await rewrite(world, `matches/${(await ann.player()).match!.id}`, fromLaterRelease);
      const before = await ann.storedText();
      expect(await ann.say(line)).toMatch(/^Your match was saved by a newer version/);
      expect(await ann.storedText()).toBe(before);
    },
  );

  test('a player of a newer format is untouched, however large', async () => {
    const world = createWorld();
    const ann = await riggedGame('start a new game', world);
    await rewrite(world, keyOf(CURRENT_PLAYER, 'ann'), () => JSON.stringify({ format: 99, games: 'x'.repeat(70_000) }));
    const before = await ann.storedText();
    expect(await ann.say('B4')).toContain('newer version');
    expect(await ann.storedText()).toBe(before);
  });
});

test('a mistake of ours inside the commit loop is a fault, and is not tried again', async () => {
  const read = jest.fn(() => Promise.reject(new TypeError('A mistake')));
  const world = createWorld({ store: { ...memoryStore(), read } });
  await expect(world.echo().open()).rejects.toThrow(/failed: TypeError/);
  expect(read).toHaveBeenCalledTimes(1);
});
