import { once } from 'node:events';
import { HOUR_MS } from '../../src/game/calendar';
import { DAY_MS } from '../../src/game/match';
import { countAttempt, playersIn, TOKENS_KEPT } from '../../src/game/standing';
import { textsFor } from '../../src/locales/texts';
import { spokenText } from '../../src/simulator/spoken';
import { Commit } from '../../src/store/commit';
import { memoryStore } from '../../src/store/memory';
import { MAX_DOCUMENT_BYTES, type Store, StoreRefusal } from '../../src/store/store';
import { createWorld, NEVER, type World } from '../support/conversation';
import { playOut, riggedGame, sink } from '../support/players';
import { finishAtOnce, finishIn, nearlyFinish, storedSpread } from '../support/standing';

const ASK = 'how did everyone else do';
/** The day that a new world is on, in the United States. */
const DAY = 21914;

async function withFinishers(world: World, ...scores: number[]) {
  for (const [index, shots] of scores.entries()) await finishIn(world.echo(`other ${index}`), shots);
  return world;
}

/** A store in which `trouble.write` takes over any write that it gives a promise for. */
function troubled() {
  const sound = memoryStore();
  const trouble: {
    write?: (key: string, write: () => Promise<unknown>, signal: AbortSignal) => Promise<never> | false;
  } = {};
  const store: Store = {
    ...sound,
    write: (...args) => trouble.write?.(args[0], () => sound.write(...args), args[3]) || sound.write(...args),
  };
  return { trouble, ...createWorld({ store }) };
}

const isStanding = (key: string) => key.startsWith('standings/');
const refusal = () => Promise.reject(new StoreRefusal('Denied'));

describe('what a player hears', () => {
  test('with too few to compare, she says so', async () => {
    const world = createWorld();
    const [ann, bob] = [world.echo('ann'), world.echo('bob')];
    expect(await bob.say(ASK)).toContain("Nobody has finished today's challenge yet.");
    expect(await finishIn(ann, 9)).toContain(
      "Only you have finished today's challenge so far. It's too soon to compare.",
    );
    expect(await bob.say(ASK)).toContain("One player has finished today's challenge. It's too soon to compare.");
    expect(await finishIn(bob, 8)).toContain(
      "Two players have finished today's challenge, including you. It's too soon",
    );
  });

  test.each([
    [7, 'Yours is the best score!'],
    [8, 'You share the best score with one other!'],
    [9, 'You beat three of them.'],
    [10, 'You beat one of them, and tied with two.'],
    [13, 'A typical score is ten shots.'],
  ])('%i shots, among 8, 10, 10 and 12: "%s"', async (shots, words) => {
    const ann = (await withFinishers(createWorld(), 8, 10, 10, 12)).echo();
    const standing = `Five players have finished today's challenge, including you. ${words}`;
    expect(await finishIn(ann, shots)).toContain(standing);
    const told = await ann.say(ASK);
    expect(told).toContain(standing);
    expect(await ann.say('repeat')).toBe(told);
  });

  test('giving up is not finishing, and asking in the middle of a game changes nothing', async () => {
    const world = await withFinishers(createWorld(), 8, 9, 11, 12, 12);
    await world.echo('bob').say('daily challenge', 'give up', 'yes');
    const ann = world.echo();
    await ann.say('daily challenge', 'A1');
    const before = await ann.storedText();
    expect(await ann.say(ASK)).toMatch(
      /^Five players have finished today's challenge\. A typical score is 11 shots\. .*\?$/,
    );
    expect(await ann.storedText()).toBe(before);
  });

  test('an attempt that was begun before the day turned counts for its own day', async () => {
    const world = await withFinishers(createWorld(), 8);
    const ann = world.echo();
    const last = await nearlyFinish(ann, 9);
    world.clock.now += 10 * HOUR_MS;
    expect(await ann.say(last)).toContain("Two players have finished that day's challenge");
    expect(await ann.say(ASK)).toContain("Two players have finished that day's challenge");
    expect([await storedSpread(world.store, DAY), await storedSpread(world.store, DAY + 1)]).toEqual([
      { 8: 1, 9: 1 },
      {},
    ]);
    world.clock.now += 7 * HOUR_MS;
    expect(await ann.say(ASK)).toContain("Nobody has finished today's");
  });

  test('the widest spread fits in a response beside a large game, and only that reply draws it', async () => {
    const world = createWorld();
    const spread = Object.fromEntries(Array.from({ length: 30 }, (_, index) => [7 + index, 1000 + 99 * index]));
    await world.store.write(
      `standings/${DAY}-0`,
      JSON.stringify({ format: 3, spread, tokens: [], stamps: [] }),
      undefined,
      NEVER,
    );
    const ann = world.echo('ann', { screen: true });
    await ann.say('start a big fleet game');
    await playOut(ann, 1);
    await ann.say(ASK);
    expect(JSON.stringify(ann.response().directives)).toContain('73065 finished today');
    await ann.say('status');
    expect(JSON.stringify(ann.response().directives)).not.toContain('spread');
  });

  test('the refusal of a leaderboard teaches the question', async () => {
    expect(await createWorld().echo().say('is there a leaderboard')).toContain(`"${ASK}"`);
  });

  test.each([
    [
      'de-DE',
      'Mit dir haben fünf Leute die heutige Aufgabe geschafft. Du liegst vor einer Person und gleichauf mit zwei anderen.',
      /10 Schüsse, Vorgabe/,
    ],
    [
      'es-ES',
      'Contigo, cinco personas han terminado el reto de hoy. Superas a una persona y empatas con dos personas.',
      /10 disparos, par/,
    ],
  ])('in %s', async (locale, standing, line) => {
    const world = createWorld();
    world.clock.now += 12 * HOUR_MS;
    const ann = (await withFinishers(world, 8, 10, 10, 12)).echo('ann', { locale });
    const { buttons } = textsFor(locale).page;
    expect(await finishIn(ann, 10, locale)).toContain(standing);
    expect(await ann.say(buttons.standing)).toContain(standing);
    await ann.say(buttons.share);
    expect(ann.response().card).toMatchObject({ content: expect.stringMatching(line) });
  });
});

describe('an attempt counts once', () => {
  test('when its last shot is delivered three times, two of them together', async () => {
    const world = createWorld();
    const thrice: typeof world.skill = async (request) => {
      await Promise.all([world.skill(request), world.skill(request)]);
      return world.skill(request);
    };
    const ann = world.echo('ann', { skill: thrice });
    await finishIn(ann, 9);
    expect(spokenText(ann.last().response)).toContain('Only you have finished');
    expect(await storedSpread(world.store, DAY)).toEqual({ 9: 1 });
  });

  test('when the acknowledgement of its count is lost', async () => {
    const { trouble, echo, store } = troubled();
    trouble.write = (key, write) =>
      isStanding(key) && write().then(() => ((trouble.write = undefined), Promise.reject(new Error('Reset'))));
    expect(await finishIn(echo(), 9)).toContain('Only you have finished');
    expect(await storedSpread(store, DAY)).toEqual({ 9: 1 });
  });

  test("when the player's document misses that it was counted", async () => {
    const { trouble, echo, store } = troubled();
    const ann = echo();
    const last = await nearlyFinish(ann, 9);
    let writes = 0;
    trouble.write = (key) => !isStanding(key) && ++writes > 1 && refusal();
    expect(await ann.say(last)).toContain('Only you have finished');
    expect((await ann.player()).challenge!.token).toBeDefined();
    trouble.write = undefined;
    expect(await ann.say(ASK)).toContain('Only you have finished');
    expect((await ann.player()).challenge!.token).toBeUndefined();
    expect(await storedSpread(store, DAY)).toEqual({ 9: 1 });
  });

  test('and not at all if its last shot was not saved', async () => {
    const { trouble, echo, store } = troubled();
    const ann = echo();
    const last = await nearlyFinish(ann, 9);
    trouble.write = (key) => !isStanding(key) && refusal();
    expect(await ann.say(last)).toContain('Sorry');
    expect(await storedSpread(store, DAY)).toEqual({});
  });

  test('for each player of a household, and of simulators with one seed', async () => {
    const store = memoryStore();
    for (const user of ['ann', 'bob', 'cy']) await finishIn(createWorld({ store }).echo(user), 7);
    const blue = createWorld({ store }).echo('ann');
    await blue.say("I'm Blue");
    await finishIn(blue, 7);
    expect(await storedSpread(store, DAY)).toEqual({ 7: 4 });
  });

  test('in a crowd', async () => {
    const { finishing, following } = await finishAtOnce(40, 2);
    expect([finishing.failed, following.failed, following.counted]).toEqual([0, 0, 40]);
  });
});

describe.each([
  ['refuses', refusal],
  ['hangs', (signal: AbortSignal) => once(signal, 'abort').then(() => Promise.reject(new Error('Aborted')))],
])('if the store %s, the last shot is told without the standing', (_, fail) => {
  test.each([
    ['the next request', ({ ann }) => ann.say('thank you')],
    ['leaving', ({ ann }) => ann.say('stop')],
    ['falling silent', ({ ann }) => ann.fallSilent()],
    ["the next day's challenge", ({ ann, clock }) => ((clock.now += DAY_MS), ann.say('daily challenge'))],
  ])('and %s counts it', async (_, next) => {
    const { trouble, echo, store, clock, reports } = troubled();
    const ann = echo();
    trouble.write = (key, _write, signal) => isStanding(key) && fail(signal);
    const reply = await finishIn(ann, 9);
    expect(reply).toContain("You sank the day's fleet in 9 shots");
    expect(reply).not.toContain('finished');
    expect(reports.at(-1)!.outcome).toBe('ok');
    expect(await storedSpread(store, DAY)).toEqual({});
    trouble.write = undefined;
    await next({ ann, clock });
    expect(await storedSpread(store, DAY)).toEqual({ 9: 1 });
  });
});

describe('what is stored', () => {
  test("has nothing in common with the player's document", async () => {
    const store = memoryStore();
    const write = jest.spyOn(store, 'write');
    const ann = createWorld({ store }).echo();
    await finishIn(ann, 9);
    const [key, text] = write.mock.calls.find(([key]) => isStanding(key))!;
    const shard = JSON.parse(text);
    expect(key).toMatch(/^standings\/21914-\d\d?$/);
    expect(shard).toEqual({
      format: 3,
      spread: { 9: 1 },
      tokens: [expect.any(String)],
      stamps: [expect.stringMatching(/^[^.]+$/)],
    });
    for (const id of [...shard.tokens, ...shard.stamps]) expect(await ann.storedText()).not.toContain(id);
  });

  test('stops growing, and goes on counting', async () => {
    const { store, echo } = createWorld();
    const ann = echo();
    await finishIn(ann, 9);
    const tokens = Array.from({ length: TOKENS_KEPT }, (_, index) => String(index).padStart(8, 'a'));
    const full = JSON.stringify({ format: 3, spread: { 12: 50_000 }, tokens, stamps: [] });
    await store.write('standings/1-0', full, undefined, NEVER);
    const attempt = { ...(await ann.player()).challenge!, day: 1, token: '00000000' };
    await new Commit(store, 'ann', 'late').run(() => countAttempt(attempt));
    const { text } = (await store.read('standings/1-0', NEVER))!;
    expect(JSON.parse(text).tokens).toEqual([...tokens.slice(1), '00000000']);
    expect(text.length).toBeLessThan(MAX_DOCUMENT_BYTES / 2);
    expect(playersIn(await storedSpread(store, 1))).toBe(50_001);
  });

  test.each([
    ['damaged', '{"format":3,"spread":7}', 'Only you have finished'],
    ["a later release's", '{"format":99}', "You sank the day's fleet"],
  ])('may be %s without failing the last shot', async (_, text, words) => {
    const { store, echo } = createWorld();
    for (let shard = 0; shard < 16; shard++) await store.write(`standings/${DAY}-${shard}`, text, undefined, NEVER);
    expect(await finishIn(echo(), 9)).toContain(words);
  });
});

describe('"share my result"', () => {
  test('puts the challenge on a card in one line, with no square and no picture', async () => {
    const ann = createWorld({ boardImageUrl: 'https://pictures.example' }).echo();
    await finishIn(ann, 9);
    expect(await ann.say('share my result')).toContain('on a card');
    expect(ann.response().card).toEqual({
      type: 'Simple',
      title: 'Your result, to share',
      content: `Battleship Classic, Dec 31, 2029: 9 shots, par ${(await ann.player()).challenge!.par} ○○●●●●●●●`,
    });
  });

  test('has nothing to share before a game is finished', async () => {
    const ann = createWorld().echo();
    expect(await ann.say('daily challenge', 'A1', 'share my result')).toContain('no result to share');
    expect(await ann.say('give up', 'yes', 'share my result')).toContain('no result to share');
    expect(ann.response().card).toBeUndefined();
  });

  test('shares a game against Alexa that has just ended', async () => {
    const ann = await riggedGame();
    await sink(ann);
    await ann.say('share my result');
    expect(ann.response().card).toMatchObject({ content: 'Battleship Classic: I beat Alexa in 20 shots!' });
  });
});
