import { HOUR_MS } from '../../src/game/calendar';
import { DAY_MS } from '../../src/game/match';
import { asPlayer } from '../../src/game/player';
import { spokenText } from '../../src/simulator/spoken';
import { memoryStore } from '../../src/store/memory';
import { StoreRefusal } from '../../src/store/store';
import { createWorld, type Echo, type World } from '../support/conversation';
import { codeIn, riggedMatch } from '../support/phases';
import { FLEET, riggedGame, sink } from '../support/players';

const MINUTE_MS = 60_000;

const again = async (world: World, echo: Echo) => spokenText(await world.skill(echo.last().request));
const shotsAtAlexa = async (echo: Echo) => (await echo.player()).solo!.battle.shots.filter(({ by }) => by === 0).length;

async function oneShot(echo: Echo, line: string) {
  await echo.fallSilent();
  return echo.say(line);
}

async function finishChallenge(echo: Echo) {
  await oneShot(echo, 'daily challenge');
  return sink(echo, (await echo.player()).challenge!.fleet);
}

function countingWorld() {
  const store = memoryStore();
  const calls = [jest.spyOn(store, 'read'), jest.spyOn(store, 'write')];
  return { ...createWorld({ store }), callsSince: () => calls.map((spy) => spy.mock.calls.splice(0).length) };
}

describe("an account's day", () => {
  test.each([
    ['de-DE', 'kurze Antworten'],
    ['de-DE', 'Tagesaufgabe'],
    ['en-AU', 'daily challenge'],
  ])('is not turned by a device in %s that says "%s"', async (locale, line) => {
    const world = createWorld();
    const ann = world.echo();
    await finishChallenge(ann);
    world.clock.now += DAY_MS + 3 * HOUR_MS;
    await ann.say('stop', 'daily challenge', 'B2', 'stop');
    const { challenge } = await ann.player();
    await world.echo('ann', { locale }).say(line);
    expect((await ann.player()).challenge).toEqual(challenge);
    expect(await ann.say('daily challenge')).toContain('One shot so far');
    expect(await ann.say('my record')).toContain("You've finished one daily challenge");
  });

  test.each([0, 1, 2])('keeps a run going when day %i of four is played in Australia', async (abroad) => {
    const world = createWorld();
    world.clock.now += 20 * HOUR_MS;
    let reply = '';
    for (let day = 0; day < 4; day++, world.clock.now += DAY_MS)
      reply = await finishChallenge(world.echo('ann', { locale: day === abroad ? 'en-AU' : 'en-US' }));
    expect(reply).toContain('four daily challenges in a row');
  });

  test('never goes back, for any of its players, even if the clock does', async () => {
    const world = createWorld();
    world.clock.now += 20 * HOUR_MS;
    const sydney = world.echo('ann', { locale: 'en-AU' });
    await finishChallenge(sydney);
    const { day } = (await sydney.player()).challenge!;
    world.clock.now -= DAY_MS;
    expect(await world.echo().say('daily challenge')).toContain('The next challenge');
    await world.echo().say("I'm Blue", 'daily challenge');
    expect((await sydney.player()).challenge!.day).toBe(day);
  });

  test('follows a move to another country once a day has been missed', async () => {
    const world = createWorld();
    await finishChallenge(world.echo());
    world.clock.now += 3 * DAY_MS;
    const london = world.echo('ann', { locale: 'en-GB' });
    await finishChallenge(london);
    world.clock.now += 3 * HOUR_MS;
    expect(await finishChallenge(london)).toContain('two daily challenges in a row');
  });

  test.each(['daily challenge', 'open'])(
    'lets an attempt begun a minute before it turns go on at "%s"',
    async (line) => {
      const world = createWorld();
      const ann = world.echo();
      await finishChallenge(ann);
      world.clock.now += DAY_MS + 9 * HOUR_MS - MINUTE_MS;
      await ann.say('stop', 'daily challenge', 'stop');
      world.clock.now += 2 * MINUTE_MS;
      expect(await ann.say(line)).toMatch(/Now, the daily challenge\. No shots/);
      expect(await sink(ann, (await ann.player()).challenge!.fleet)).toContain('two daily challenges in a row');
      expect(await finishChallenge(ann)).toContain('three daily challenges in a row');
    },
  );
});

describe('a move for a game that is gone is answered with the news, and goes nowhere else', () => {
  test('a challenge that has lapsed', async () => {
    const world = createWorld();
    const { ann } = await riggedMatch(world);
    await ann.insist('start a new game', 'daily challenge', 'A1', 'stop');
    world.clock.now += DAY_MS;
    expect(await ann.say('fire at B2')).toMatch(
      /^The daily challenge that you left unfinished has lapsed\. I haven't made that move\..* Back to your game against me\?$/,
    );
    expect(await again(world, ann)).toMatch(/^That game is over\./);
    expect([await shotsAtAlexa(ann), (await ann.match()).battle.shots]).toEqual([0, []]);
    expect(await ann.say('yes', 'B2')).toMatch(/^B2/);
  });

  test('with only a match left, whose news waits until the player turns to it', async () => {
    const world = createWorld();
    const { bob } = await riggedMatch(world);
    await bob.insist('daily challenge', 'stop');
    world.clock.now += DAY_MS;
    expect(await bob.say('fire at B2')).toMatch(
      /^The daily challenge [^.]*\. I haven't made that move\. Back to your match\?$/,
    );
  });

  test.each(['fire at E5', 'give up', 'undo'])(
    'a match that the opponent has resigned, on "%s" delivered twice',
    async (line) => {
      const world = createWorld();
      const { ann, bob } = await riggedMatch(world);
      await ann.say('start a new game', 'B9', 'switch games', 'stop');
      const { solo } = await ann.player();
      await bob.say('resign', 'yes');
      expect(await ann.say(line)).toMatch(/^Your opponent resigned.* Offer a rematch\?$/);
      expect(await again(world, ann)).toMatch(/^Your opponent resigned.* Offer a rematch\?$/);
      expect((await ann.player()).solo).toEqual(solo);
    },
  );

  test('a game whose end may not have been heard', async () => {
    const world = createWorld();
    await sink(await riggedGame('start a new game', world));
    const other = world.echo();
    const { solo } = await other.player();
    expect(await other.say('fire at E5')).toMatch(/^About your last game\..*You win.* Play again\?$/);
    await again(world, other);
    expect((await other.player()).solo).toEqual(solo);
  });

  test('a game that another device has replaced', async () => {
    const world = createWorld();
    const kitchen = await riggedGame('start a new game', world);
    await world.echo().say('quick game');
    expect(await kitchen.say('B2')).toMatch(
      /^That game is over\. I haven't made that move\. Now, your game against me\./,
    );
    expect(await shotsAtAlexa(kitchen)).toBe(0);
    expect(await kitchen.say('B2')).toMatch(/^B2/);
  });

  test('a two-player game that a housemate has finished', async () => {
    const world = createWorld();
    const [kitchen, bedroom] = [world.echo(), world.echo()];
    await kitchen.insist('start a new game', 'two players', 'B2', 'stop');
    await bedroom.say("I'm Green", 'two players', 'give up', 'yes');
    expect(await kitchen.say('fire at E5')).toMatch(/gave up, so \w+ wins/);
    expect(asPlayer(await kitchen.player(), 'red').solo!.battle.shots).toEqual([]);
  });

  test('a lapse that was saved by a request which then failed', async () => {
    const sound = memoryStore();
    const store = { ...sound };
    const world = createWorld({ store, limits: { deadlineMs: 60_000, callMs: 60_000, pauseMs: 0 } });
    const ann = world.echo();
    await ann.insist('start a new game', 'daily challenge', 'stop');
    world.clock.now += DAY_MS;
    store.write = async (...args) => {
      store.write = () => Promise.reject(new StoreRefusal());
      await sound.write(...args);
      throw new Error('Connection reset');
    };
    expect(await ann.say('my settings')).toMatch(/^Sorry/);
    store.write = sound.write;
    expect(await oneShot(ann, 'fire at B2')).toContain('has lapsed');
    expect(await shotsAtAlexa(ann)).toBe(0);
  });
});

test("a one-shot shot in a match that is delivered again misses the device's next player", async () => {
  const world = createWorld();
  const { ann } = await riggedMatch(world);
  await oneShot(ann, 'fire at A1');
  const { request } = ann.last();
  await ann.insist("I'm Blue", 'start a new game', 'stop');
  await world.skill(request);
  expect(await shotsAtAlexa(ann)).toBe(0);
});

test('looking at a lapse or a deadline writes nothing until the request has been decided', async () => {
  const world = countingWorld();
  const { ann } = await riggedMatch(world);
  await ann.insist('daily challenge', 'stop');
  world.clock.now += 8 * DAY_MS;
  const [reads, writes] = [jest.mocked(world.store.read), jest.mocked(world.store.write)];
  jest.clearAllMocks();
  expect(await ann.open()).toMatch(/away for seven days.*has lapsed/);
  expect(writes.mock.calls.map(([key]) => key.split('/')[0])).toEqual(['matches', 'players', 'players']);
  expect(Math.max(...reads.mock.invocationCallOrder)).toBeLessThan(writes.mock.invocationCallOrder[0]!);
});

describe('news reaches a player who only fires', () => {
  test('of a guest, once, and of the deadline at every visit', async () => {
    const world = createWorld();
    const ann = world.echo();
    const code = codeIn(await ann.say('play a friend'));
    await ann.editMatch((match) => ({ ...match, battle: { ...match.battle, opener: 0 } }));
    await ann.say('single player', 'stop');
    await world.echo('bob').say(`join game ${code}`);
    const replies = [];
    for (let day = 1; day < 7; day++) {
      world.clock.now += DAY_MS;
      replies.push(await oneShot(ann, `fire at ${'ACEGI'[day % 5]}${day}`));
    }
    expect(replies[0]).toMatch(
      /^About your match\. You have an opponent!.* Now, your game against me\. C1.* You have six more days to move in your match, or you forfeit it\. To go to it, say "switch games"\. Your shot against me\?$/,
    );
    expect(replies.filter((reply) => reply.includes('You have an opponent'))).toHaveLength(1);
    expect(replies.filter((reply) => reply.includes('or you forfeit it'))).toHaveLength(6);
    expect((await ann.match()).battle.shots).toEqual([]);
  });

  test.each([
    ['a one-shot shot', (ann: Echo) => oneShot(ann, 'fire at D9')],
    ['a one-shot "status"', (ann: Echo) => oneShot(ann, 'status')],
    ['"status"', (ann: Echo) => ann.say('status')],
  ])('of a resignation and a rematch offer, on %s', async (_, ask) => {
    const { ann, bob } = await riggedMatch(createWorld());
    await ann.say('start a new game', 'B9');
    await bob.say('resign', 'yes', 'rematch');
    expect(await ask(ann)).toMatch(
      /Your opponent resigned.* Now, your game against me\..* wants a rematch\. Accept\?$/,
    );
    expect(await ann.say('yes')).toMatch(/^You have an opponent/);
  });

  test('in a session that stays open for days', async () => {
    const world = createWorld();
    const { ann } = await riggedMatch(world);
    expect(await ann.say('start a new game', 'B9')).not.toContain('forfeit');
    world.clock.now += DAY_MS;
    expect(await ann.say('D9')).toContain('six more days');
  });

  test("at the cost of one more read in a session's first turn, and none in the later ones", async () => {
    const world = countingWorld();
    const { ann } = await riggedMatch(world);
    await ann.say('start a new game', 'stop');
    await ann.editPlayer((player) => ({ ...player, solo: { ...player.solo!, alexaFleet: FLEET } }));
    world.callsSince();
    await ann.say('fire at A1');
    expect(world.callsSince()).toEqual([2, 1]);
    await ann.say('A2');
    expect(world.callsSince()).toEqual([1, 1]);
  });
});
