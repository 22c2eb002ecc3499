import { DAY_MS } from '../../src/game/match';
import { lifeOf } from '../../src/store/expiry';
import { memoryStore } from '../../src/store/memory';
import { createWorld, NEVER } from '../support/conversation';
import { codeIn, riggedMatch } from '../support/phases';
import { sink } from '../support/players';

const HOUR_MS = DAY_MS / 24;

describe('salvo', () => {
  test("is mentioned after each player's first code, and no other", async () => {
    const ann = createWorld().echo();
    expect(await ann.say('play a friend')).toMatch(/^Your code is .* about nine visits each, say "play salvo"/);
    expect(await ann.insist('cancel the invitation', 'play a friend')).not.toContain('salvo');
    expect(await ann.insist("I'm Blue", 'play a friend')).toContain('"play salvo"');
    expect(await ann.insist("I'm Gold", 'play salvo', 'play a friend')).not.toContain('salvo');
  });

  test.each(['play salvo', 'play a salvo game with a friend'])(
    '"%s" changes the open match, under one code',
    async (line) => {
      const world = createWorld();
      const ann = world.echo('ann');
      const code = codeIn(await ann.say('play a friend'));
      expect(await ann.say(line)).toMatch(/Each turn is a salvo.*Shall I check if anyone has joined\?$/);
      expect(await world.echo('bob').say(`join game ${code}`)).toMatch(/classic game.*Each turn is a salvo/);
      expect(await ann.say('take turns')).toMatch(/next game/);
      expect((await ann.match()).battle.turnRule).toBe('salvo');
    },
  );

  test('the host can change the rule set too', async () => {
    const world = createWorld();
    const code = codeIn(await world.echo('ann').insist('play a friend', 'play a quick game with a friend'));
    expect(await world.echo('bob').say(`join game ${code}`)).toContain(
      'quick game, on a six by six grid, with three ships',
    );
  });
});

describe('the deadline', () => {
  test('is spoken on leaving, from either game, to the player who must move', async () => {
    const world = createWorld();
    const { ann, bob } = await riggedMatch(world);
    world.clock.now += DAY_MS;
    expect(await ann.say('stop')).toMatch(/^You have six more days to move in your match, or you forfeit it\./);
    expect(await ann.say('play against Alexa', 'B9', 'stop')).toMatch(/^You have six more days/);
    expect(await bob.say('stop')).not.toContain('days');
  });

  test.each(['open', 'check', 'my settings'])('is spoken on a visit with "%s" once it is near', async (line) => {
    const world = createWorld();
    await riggedMatch(world);
    world.clock.now += 5 * DAY_MS;
    expect(await world.echo('ann').say(line)).not.toContain('forfeit');
    world.clock.now += DAY_MS;
    expect(await world.echo('ann').say(line)).toContain('You have 24 more hours to move in your match');
    expect(await world.echo('bob').say(line)).not.toContain('forfeit');
  });

  test('is told on request', async () => {
    const world = createWorld();
    const { ann, bob } = await riggedMatch(world);
    const cyd = world.echo('cyd');
    world.clock.now += 7 * DAY_MS - 1;
    expect(await ann.say('how long do I have')).toMatch(/^You have less than an hour to move/);
    expect(await bob.say('how long do I have')).toMatch(/^Your opponent has less than an hour to move, or you win/);
    expect(await cyd.say('how long do I have')).toMatch(/^Only a match has a deadline/);
    await cyd.say('play a friend');
    world.clock.now += 23 * HOUR_MS;
    expect(await cyd.say('how long do I have')).toMatch(/^Your invitation lasts one more hour/);
  });

  test.each(['ann', 'bob'] as const)('runs on while %s moves ships every six days', async (staller) => {
    const world = createWorld();
    const players = await riggedMatch(world);
    await players[staller].say("I'll place my ships");
    world.clock.now += 6 * DAY_MS;
    await players[staller].insist('place the rest', "I'll place my ships");
    world.clock.now += DAY_MS;
    expect(await players[staller].open()).toContain('You were away for seven days');
  });

  test("is not used up by the opponent's placing", async () => {
    const world = createWorld();
    const { ann, bob } = await riggedMatch(world);
    await bob.say("I'll place my ships");
    world.clock.now += 6 * DAY_MS;
    await bob.say('place the rest');
    expect(await ann.say('how long do I have')).toContain('seven more days');
    await ann.say('B9');
    expect(await bob.say('how long do I have')).toContain('seven more days');
  });
});

describe('an open invitation is not dropped without a yes', () => {
  test.each([
    [
      'play a friend',
      'is anyone waiting',
      /^You have a code out for a friend\. Cancel that, and look for a stranger\?$/,
      /^Nobody is waiting/,
    ],
    [
      'find me an opponent',
      'play a friend',
      /^You're waiting for a stranger\. Cancel that, and get a code/,
      /^Your code is/,
    ],
  ])('"%s", then "%s"', async (first, second, question, outcome) => {
    const ann = createWorld().echo();
    await ann.say(first);
    const before = await ann.match();
    expect(await ann.say(second)).toMatch(question);
    await ann.say('no');
    expect(await ann.match()).toEqual(before);
    expect(await ann.say('single player', second, 'yes')).toMatch(outcome);
  });

  test('and a yes that comes after the friend has joined drops nothing', async () => {
    const world = createWorld();
    const ann = world.echo('ann');
    const code = codeIn(await ann.say('play a friend'));
    await ann.say('is anyone waiting');
    await world.echo('bob').say(`join game ${code}`);
    expect(await ann.say('yes')).toMatch(/^You have an opponent!/);
    expect((await ann.player()).match!.notice).toBe(`code-${code}`);
  });
});

describe('strangers', () => {
  test('both hear the rules that hold, whichever they asked for', async () => {
    const world = createWorld();
    const rules = 'five-ship game, on a ten by ten grid, with five ships each that may touch. Each turn is a salvo';
    expect(await world.echo('ann').say('play salvo', 'play a five ship game with a stranger')).toContain(rules);
    expect(await world.echo('bob').say('play a quick game with a stranger')).toContain(rules);
  });

  test('a shot is held until its player has heard the rules', async () => {
    const world = createWorld();
    const ann = world.echo('ann');
    await ann.say('find me an opponent', 'stop');
    await ann.editMatch((match) => ({ ...match, battle: { ...match.battle, opener: 0 } }));
    await world.echo('bob').say('find me an opponent');
    expect(await ann.say('fire at B4')).toMatch(/^You have an opponent! It's a classic game.* I held that shot/);
    expect((await ann.match()).battle.shots).toEqual([]);
    expect(await ann.say('B4')).toMatch(/^B4/);
  });

  test('a search that was cancelled seats nobody', async () => {
    const world = createWorld();
    await world.echo('ann').insist('find me an opponent', 'cancel the search');
    expect(await world.echo('bob').say('find me an opponent')).toMatch(/^Nobody is waiting/);
    expect(await world.echo('cyd').say('find me an opponent')).toMatch(/^You have an opponent/);
  });
});

describe('with a game against Alexa in front', () => {
  test('resigning a match that has just ended gives only the news', async () => {
    const { ann, bob } = await riggedMatch(createWorld());
    await ann.insist('play against Alexa', 'B9');
    await bob.say('resign', 'yes');
    expect(await ann.say('resign the match')).toMatch(
      /^About your match\. Your opponent resigned, so you win the match! [^.]*\?$/,
    );
    await ann.say('yes');
    expect(await ann.say('resign the match')).toMatch(/^You have no match going/);
    await ann.say('yes');
    expect((await ann.player()).solo!.battle.concededBy).toBeUndefined();
  });

  test.each(['open', 'check'])('"%s" tells a lost match and that game apart', async (line) => {
    const { ann, bob } = await riggedMatch(createWorld());
    await bob.say('play against Alexa', 'B9', 'stop');
    await sink(ann);
    expect(await bob.say(line)).toMatch(
      /About your match\. .*your opponent wins the match\. Now, your game against me\./,
    );
  });
});

describe('what is left behind', () => {
  test('of invitations that nobody took expires, and a played match does not', async () => {
    const sound = memoryStore();
    const texts = new Map<string, string>();
    const world = createWorld({
      store: { ...sound, write: (key, text, ...rest) => (texts.set(key, text), sound.write(key, text, ...rest)) },
    });
    const { ann } = await riggedMatch(world);
    const played = `matches/${(await ann.player()).match!.id}`;
    await ann.insist('resign', 'yes', 'rematch', 'cancel the rematch');
    await ann.insist(
      'play a friend',
      'cancel the invitation',
      'find me an opponent',
      'cancel the search',
      'play a friend',
    );
    const lasting = [...texts].filter(([key, text]) => lifeOf(key, () => text) === Infinity).map(([key]) => key);
    expect(lasting.filter((key) => !key.startsWith('players/'))).toEqual([played]);
  });

  test.each(['play a friend', 'find me an opponent'])('after "%s" has expired, it has simply lapsed', async (line) => {
    const world = createWorld();
    const ann = world.echo();
    await ann.say(line, 'stop');
    world.clock.now += 3 * DAY_MS;
    await world.store.remove(`matches/${(await ann.player()).match!.id}`, NEVER);
    expect(await ann.open()).toContain('never got going, and has lapsed');
    expect(world.reports.at(-1)!.outcome).toBe('ok');
  });

  test.each([0, 3])('a played match that is missing after %i days is logged as a failure', async (days) => {
    const world = createWorld();
    const { ann } = await riggedMatch(world);
    world.clock.now += days * DAY_MS;
    await world.store.remove(`matches/${(await ann.player()).match!.id}`, NEVER);
    expect(await ann.open()).toContain('your match was damaged');
    expect(world.reports.at(-1)!.outcome).toBe('damaged');
  });
});
