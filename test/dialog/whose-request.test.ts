import { currentView } from '../../src/alexa/current-view';
import type { Skill } from '../../src/alexa/skill';
import { asPlayer, type PlayerColour } from '../../src/game/player';
import { seededRandom } from '../../src/rules/random';
import { memoryStore } from '../../src/store/memory';
import { type Store, StoreRefusal } from '../../src/store/store';
import { createWorld, type Echo, type World } from '../support/conversation';
import { square } from '../support/drawn';
import { seatOf } from '../support/matches';
import { codeIn, riggedMatch } from '../support/phases';
import { shipSquaresOnScreen, showsOwnShips } from '../support/shown-ships';

const WHO = /Who's playing: Red or Blue\?$/;

const show = (world: World, deviceId?: string) => world.echo('home', { screen: true, deviceId });
const profileOf = async (echo: Echo, colour: PlayerColour) => asPlayer(await echo.player(), colour);

/** Red has a game against Alexa in the kitchen, and Blue has begun the challenge in the bedroom. */
async function twoRooms(world = createWorld()) {
  const [kitchen, bedroom] = [show(world), show(world)];
  await kitchen.say('start a new game', 'stop');
  await bedroom.say("I'm Blue", 'daily challenge', 'B2', 'stop');
  return { world, kitchen, bedroom };
}

/** Red has invited in the kitchen, and Blue has joined in the bedroom. */
async function matchAtHome(world = createWorld({ boardImageUrl: 'https://boards.example' })) {
  const [kitchen, bedroom] = [show(world), show(world)];
  const code = codeIn(await kitchen.say('play a friend'));
  await kitchen.fallSilent();
  await bedroom.say("I'm Blue", `join game ${code}`, 'stop');
  const [red, blue] = (await kitchen.match()).fleets.map((fleet) => fleet.flatMap(({ squares }) => squares).sort());
  return { world, kitchen, bedroom, red, blue };
}

describe('a device remembers its player', () => {
  test("a one-shot shot, and giving up, reach Red's game and not Blue's one attempt", async () => {
    const { kitchen } = await twoRooms();
    const { challenge } = await profileOf(kitchen, 'blue');
    expect(await kitchen.say('fire at C3')).toMatch(/^C3/);
    await kitchen.fallSilent();
    expect(await kitchen.say('give up', 'yes')).toContain('You gave up');
    const { battle } = (await profileOf(kitchen, 'red')).solo!;
    expect([battle.shots[0]!.square, battle.concededBy]).toEqual([square('C3'), 0]);
    expect((await profileOf(kitchen, 'blue')).challenge).toEqual(challenge);
  });

  test('one that is shared goes to whoever used it last', async () => {
    const { kitchen, bedroom } = await twoRooms();
    await kitchen.say("I'm Green", 'stop');
    await bedroom.say('fire at C3');
    expect(await kitchen.open()).toContain('Green is playing');
  });

  test('only a hash of its id is stored, for the twelve devices used last', async () => {
    const { world, kitchen, bedroom } = await twoRooms();
    for (let visitor = 0; visitor < 20; visitor++) {
      await show(world, `visitor${visitor}`).say("I'm Blue");
      await kitchen.open();
    }
    expect(await kitchen.storedText()).not.toMatch(/visitor|amzn1/);
    expect((await kitchen.player()).devices).toHaveLength(12);
    expect(await kitchen.open()).toContain('Red is playing');
    expect(await bedroom.open()).toMatch(WHO);
  });

  test('one that gives no id is asked at each session', async () => {
    const { world } = await twoRooms();
    const skill: Skill = (request) => (delete request.context.System.device, world.skill(request));
    const nameless = world.echo('home', { skill });
    expect(await nameless.say('open', "I'm Red", 'continue', 'C3')).toMatch(/^C3/);
    expect(await nameless.open()).toMatch(WHO);
  });

  test('a change of player that could not be confirmed is put right by the next request', async () => {
    const { kitchen } = await twoRooms();
    await kitchen.open();
    await kitchen.editPlayer((player) => ({
      ...player,
      devices: player.devices!.map((device) => ({ ...device, players: ['red', 'blue'] })),
    }));
    await kitchen.say('stop');
    expect(await kitchen.open()).toContain('Red is playing');
  });
});

describe('an unknown device', () => {
  test('asks a household of one nothing', async () => {
    const world = createWorld();
    await show(world).say('start a new game');
    expect(await show(world).say('fire at C3')).toMatch(/^C3/);
    expect(await show(world).open()).not.toMatch(/Red|Who/);
  });

  test.each(['open', 'fire at C3', 'status', 'where are my ships', 'give up', 'switch player', 'yes'])(
    'asks on "%s", and shows and changes nothing',
    async (line) => {
      const { world } = await twoRooms();
      const hall = show(world);
      // A move leaves its mark against a second delivery, and nothing else.
      const stored = () => (['fire at C3', 'give up'].includes(line) ? hall.player() : hall.storedText());
      const before = await stored();
      expect(await hall.say(line)).toMatch(WHO);
      expect([shipSquaresOnScreen(hall.response()), hall.response().card]).toEqual([[], undefined]);
      expect(await currentView(world.store, 'home', world.clock.now, hall.last().response)).toBeUndefined();
      expect(await stored()).toEqual(before);
    },
  );

  test.each([[[]], [['help']], [['yes']], [['gibberish here', 'repeat']], [["who's playing"]]])(
    'then carries out what was asked, after %j, and does not ask again',
    async (between) => {
      const { world } = await twoRooms();
      const hall = show(world);
      expect(await hall.say('fire at C3', ...between)).toMatch(WHO);
      expect(await hall.say("I'm Red")).toMatch(/^Hello, Red\. C3/);
      await hall.fallSilent();
      expect(await hall.say('fire at F6')).toMatch(/^F6/);
      expect((await profileOf(hall, 'blue')).challenge!.battle.shots).toHaveLength(1);
    },
  );

  test('is remembered though what was asked changes nothing', async () => {
    const hall = show((await twoRooms()).world);
    expect(await hall.say('last shots', "I'm Blue")).toMatch(/^Hello, Blue\. You .*B2/);
    expect(await hall.open()).toContain('Blue is playing');
  });

  test('fires once if the answer is delivered twice', async () => {
    const { world } = await twoRooms();
    const skill: Skill = async (request) => (await world.skill(request), world.skill(request));
    const hall = world.echo('home', { skill });
    expect(await hall.say('fire at F6', "I'm Blue")).toMatch(/^Hello, Blue\. You .*F6/);
    expect((await profileOf(hall, 'blue')).challenge!.battle.shots).toHaveLength(2);
  });

  test('can stop, or erase, without saying who it is', async () => {
    const hall = show((await twoRooms()).world);
    await hall.say('open', 'stop');
    expect(hall.response().shouldEndSession).toBe(true);
    expect(await hall.say('delete my data', 'yes')).toContain('erased');
    expect(await hall.storedText()).toBeUndefined();
  });

  test.each([
    ['de-DE', 'schieß auf C3', /^Wer spielt gerade: Rot oder Blau\?$/, 'ich bin Rot', /^Hallo, Rot\. C/],
    ['es-ES', 'dispara a C3', /^¿Quién juega: Rojo o Azul\?$/, 'soy Rojo', /^Hola, Rojo\. C/],
  ])('asks in %s', async (locale, shot, question, answer, reply) => {
    const hall = (await twoRooms()).world.echo('home', { locale });
    expect(await hall.say(shot)).toMatch(question);
    expect(await hall.say(answer)).toMatch(reply);
  });
});

describe('with both sides of a match in one household', () => {
  test("each device shows its own player's fleet", async () => {
    const { kitchen, bedroom, red, blue } = await matchAtHome();
    expect(await kitchen.open()).toContain('Red is playing');
    expect(shipSquaresOnScreen(kitchen.response())).toEqual(red);
    await bedroom.open();
    expect(shipSquaresOnScreen(bedroom.response())).toEqual(blue);
  });

  test('a device that both have used asks at each session, until the match is over', async () => {
    const { kitchen, blue } = await matchAtHome();
    await kitchen.say("I'm Blue", 'stop');
    for (const line of ['open', 'status']) {
      expect(await kitchen.say(line)).toMatch(WHO);
      expect(shipSquaresOnScreen(kitchen.response())).toEqual([]);
      await kitchen.say("I'm Blue");
      expect(shipSquaresOnScreen(kitchen.response())).toEqual(blue);
      await kitchen.fallSilent();
    }
    await kitchen.say('resign', "I'm Blue", 'yes', 'stop');
    expect(await kitchen.open()).toContain('Blue is playing');
    await kitchen.say('rematch', 'stop');
    expect(await kitchen.open()).toMatch(WHO);
  });

  test('no card shows a ship afloat, in its text or its picture', async () => {
    const { world, kitchen } = await matchAtHome();
    await kitchen.say('status');
    const { card } = kitchen.response();
    expect([card!.type, showsOwnShips(kitchen.response())]).toEqual(['Standard', false]);
    await kitchen.editMatch((match) => ({ ...match, fleets: [match.fleets[1], match.fleets[0]] }));
    await kitchen.say('status');
    expect(kitchen.response().card).toEqual(card);

    await kitchen.say('start a new game', 'status');
    expect(showsOwnShips(kitchen.response())).toBe(true);
    const { ann } = await riggedMatch(world);
    await ann.say("I'm Blue", "I'm Red", 'status');
    expect(showsOwnShips(ann.response())).toBe(true);
  });

  test('nor does the card of an invitation that a housemate could take', async () => {
    const { kitchen } = await twoRooms();
    await kitchen.say('play a friend', 'status');
    expect([kitchen.response().card?.type, showsOwnShips(kitchen.response())]).toEqual(['Simple', false]);
  });
});

describe('erasing', () => {
  test('is told to a session that outlives it, which makes no new account', async () => {
    const { kitchen, bedroom } = await twoRooms();
    await bedroom.say('open', 'continue');
    await kitchen.say('delete my data', 'yes');
    expect(await bedroom.say('B2')).toMatch(/^Your saved games have just been erased/);
    expect([bedroom.response().shouldEndSession, await bedroom.storedText()]).toEqual([true, undefined]);
  });

  test('keeps that session out of an account that has been made since', async () => {
    const { kitchen, bedroom } = await twoRooms();
    await bedroom.say('open', 'continue');
    await kitchen.say('delete my data', 'yes', 'start a new game');
    const before = await kitchen.storedText();
    expect(await bedroom.say('B2')).toContain('erased');
    expect(await kitchen.storedText()).toBe(before);
    expect((await kitchen.player()).devices).toHaveLength(1);
  });

  test('that is cut short before the removal leaves nothing of the account, which can start again', async () => {
    const world = createWorld({ store: { ...memoryStore(), remove: () => Promise.reject(new StoreRefusal()) } });
    const { kitchen } = await twoRooms(world);
    expect(await kitchen.say('delete my data', 'yes')).toMatch(/^Sorry/);
    expect(await kitchen.storedText()).not.toMatch(/solo|challenge|devices|blue/);
    expect(await kitchen.open()).toContain('erased');
    world.clock.now += 60_000;
    expect(await kitchen.open()).toMatch(/^Welcome to/);
    expect(await kitchen.say('yes', 'B2')).toMatch(/^B2/);
    expect(await kitchen.storedText()).not.toContain('erasedAt');
  });

  test.each([
    ['a session', ['open']],
    ['a one-shot request', []],
  ])('while %s joins a match leaves no ghost in it, however the calls interleave', async (_, opening) => {
    const outcomes = new Set<string>();
    for (let seed = 0; seed < 75; seed++) {
      const [sound, random] = [memoryStore(), seededRandom(seed)];
      const afterTicks = async () => {
        for (let ticks = Math.floor(random() ** 3 * 400); ticks > 0; ticks--) await Promise.resolve();
      };
      const store: Store = {
        read: (...args) => afterTicks().then(() => sound.read(...args)),
        write: (...args) => afterTicks().then(() => sound.write(...args)),
        remove: (...args) => afterTicks().then(() => sound.remove(...args)),
      };
      const world = createWorld({ store, limits: { deadlineMs: 60_000, callMs: 60_000, pauseMs: 0 } });
      const [host, kitchen, bedroom] = [world.echo('host'), world.echo('home'), world.echo('home')];
      const code = codeIn(await host.say('play a friend'));
      await kitchen.say('brief replies', 'delete my data');
      await bedroom.say(...opening);
      const erasing = afterTicks()
        .then(afterTicks)
        .then(afterTicks)
        .then(() => kitchen.say('yes'));
      await Promise.all([erasing, bedroom.say(`join game ${code}`)]);

      const { tickets, battle } = await host.match();
      const outcome = tickets.length === 1 ? 'open' : battle.concededBy === 1 ? 'resigned' : 'playing';
      expect([seed, outcome === 'playing']).toEqual([seed, (await seatOf(bedroom)) !== undefined]);
      outcomes.add(outcome);
    }
    expect([...outcomes]).toEqual(expect.arrayContaining(['open', 'resigned']));
  });
});

test('a shot that waited for "who\'s playing?" is not fired by a second delivery', async () => {
  const { world } = await twoRooms();
  const hall = show(world);
  expect(await hall.say('fire at C6')).toMatch(WHO);
  const { request } = hall.last();
  await hall.say("I'm Red", 'start a quick game', 'yes');
  await world.skill(request);
  expect((await profileOf(hall, 'red')).solo!.battle).toMatchObject({ rules: { name: 'quick' }, shots: [] });
});
