import { dayAt } from '../../src/game/calendar';
import { DAY_MS } from '../../src/game/match';
import { dayTurnsIn } from '../../src/locales/languages';
import { formatFleet, formatSquare } from '../../src/rules/notation';
import { memoryStore } from '../../src/store/memory';
import { createWorld, type Echo } from '../support/conversation';
import { decksOf } from '../support/drawn';
import { playOut, sink } from '../support/players';

async function fleetOfTheDay(echo: Echo) {
  await echo.say('daily challenge');
  return (await echo.player()).challenge!.fleet;
}

async function finish(echo: Echo) {
  return sink(echo, await fleetOfTheDay(echo));
}

test('everyone gets the same fleet and par, even if they are first at the same moment', async () => {
  const world = createWorld();
  const echoes = ['ann', 'bob', 'cy'].map((name) => world.echo(name));
  const replies = await Promise.all(echoes.map((echo) => echo.say('daily challenge')));
  const fleets = await Promise.all(echoes.map(fleetOfTheDay));
  expect(new Set(fleets.map(formatFleet)).size).toBe(1);
  expect(new Set(replies.map((reply) => /Par is \d+/.exec(reply)![0])).size).toBe(1);
});

test('the fleet follows from neither the date nor the source: another day or another deployment has another', async () => {
  const [one, other] = [createWorld({ seed: 1 }), createWorld({ seed: 2 })];
  const today = await fleetOfTheDay(one.echo());
  expect(await fleetOfTheDay(other.echo())).not.toEqual(today);
  one.clock.now += DAY_MS;
  expect(await fleetOfTheDay(one.echo())).not.toEqual(today);
});

test('nobody fires back, the end is told against par, and there is one attempt', async () => {
  const ann = createWorld().echo();
  const par = Number(/Par is (\d+)/.exec(await ann.say('daily challenge'))![1]);
  expect(par).toBeGreaterThan(7);
  expect(await finish(ann)).toMatch(/You sank the day's fleet in 7 shots: \w+ under par!/);
  expect((await ann.view()).shots.map(({ by }) => by)).toEqual(Array(7).fill('you'));
  expect(await ann.say('daily challenge')).toMatch(/in 7 shots.*The next challenge comes in nine hours\./);
  expect(await ann.say('A1')).toContain('That game is over');
  expect((await ann.player()).records).toEqual({});
});

test('giving up uses the attempt, and shows nothing of the fleet', async () => {
  const ann = createWorld().echo();
  expect(await ann.say('daily challenge', 'give up')).toContain('no second attempt');
  expect(await ann.say('yes', 'daily challenge')).toMatch(/^You gave up.*next challenge comes in/);
  expect(await ann.say('where were your ships')).toContain('stays secret');
  expect((await ann.view()).target.ships).toEqual([]);
});

test.each([
  ['hint', 'no hints'],
  ['undo', "can't be taken back"],
  ['where are my ships', 'no ships in the challenge'],
  ['read my board', 'no ships in the challenge'],
  ['shuffle', 'no ships in the challenge'],
  ['G7', 'off the board'],
  ['rules', 'Par is 16 shots: what Admiral needs on average'],
])('"%s" is answered, and changes nothing', async (line, answer) => {
  const ann = createWorld().echo();
  await ann.say('daily challenge', 'B2');
  const before = await ann.storedText();
  expect(await ann.say(line)).toContain(answer);
  expect(await ann.storedText()).toBe(before);
});

test('it is resumed like any game, and leaves the other games alone', async () => {
  const ann = createWorld().echo();
  await ann.say('start a five ship game', 'J10');
  const { solo, settings } = await ann.player();
  await ann.insist('daily challenge', 'B2', 'stop');
  expect(await ann.open()).toMatch(/the daily challenge\. One shot so far/);
  await ann.say('yes');
  expect((await playOut(ann, 1)).at(-1)).toMatch(/Back to your game against me\?$/);
  expect(await ann.player()).toMatchObject({ solo, settings });
  await ann.say('yes');
  expect((await ann.view()).rules.name).toBe('five-ship');
});

test('days in a row are counted, the welcome puts them first, and a missed day ends them', async () => {
  const world = createWorld();
  const ann = world.echo();
  expect(await finish(ann)).not.toContain('in a row');
  await ann.say('stop', 'start a new game', 'B4', 'stop');
  world.clock.now += DAY_MS;
  expect(await ann.open()).toContain('Say "daily challenge" to make it two days in a row. Continue');
  expect(await finish(ann)).toContain('two daily challenges in a row');
  world.clock.now += DAY_MS;
  expect(await finish(ann)).toContain('three daily challenges in a row');
  expect(await ann.say('my record')).toContain('three daily challenges in a row');
  await ann.say('stop');
  world.clock.now += 2 * DAY_MS;
  expect(await ann.open()).not.toContain('in a row');
  expect(await finish(ann)).not.toContain('in a row');
});

test('an attempt can be finished as the day turns, but is not offered on a later day', async () => {
  const world = createWorld();
  const [ann, bob] = [world.echo('ann'), world.echo('bob')];
  const fleet = await fleetOfTheDay(ann);
  await bob.say('daily challenge', 'A1', 'stop');
  world.clock.now += DAY_MS;
  expect(await sink(ann, fleet)).toContain("You sank the day's fleet");
  expect(await bob.open()).not.toContain('so far');
  expect(await fleetOfTheDay(bob)).not.toEqual(fleet);
});

test.each([
  ['en-US', 'America/New_York'],
  ['en-US', 'America/Los_Angeles'],
  ['en-CA', 'America/Toronto'],
  ['en-CA', 'America/Vancouver'],
  ['en-GB', 'Europe/London'],
  ['es-ES', 'Europe/Madrid'],
  ['es-ES', 'Atlantic/Canary'],
  ['es-MX', 'America/Mexico_City'],
  ['es-MX', 'America/Tijuana'],
  ['es-US', 'America/Los_Angeles'],
  ['es-US', 'America/New_York'],
  ['en-IN', 'Asia/Kolkata'],
  ['en-AU', 'Australia/Sydney'],
  ['en-AU', 'Australia/Perth'],
  ['de-DE', 'Europe/Berlin'],
])('in %s the day turns between midnight and six in %s, summer and winter', (tag, timeZone) => {
  const dayIn = (tag: string, now: number) => dayAt(dayTurnsIn(tag), now);
  for (const month of [0, 6]) {
    let now = Date.UTC(2030, month, 10);
    while (dayIn(tag, now) === dayIn(tag, Date.UTC(2030, month, 10))) now += DAY_MS / 48;
    const local = new Date(now).toLocaleString('sv', { timeZone });
    expect(local.slice(0, 10)).toBe(new Date(dayIn(tag, now) * DAY_MS).toISOString().slice(0, 10));
    expect(Number(local.slice(11, 13))).toBeLessThan(6);
  }
});

test('a shot in the challenge is one read and one write', async () => {
  const store = memoryStore();
  const [read, write] = [jest.spyOn(store, 'read'), jest.spyOn(store, 'write')];
  const ann = createWorld({ store }).echo();
  const [deck] = decksOf(await fleetOfTheDay(ann));
  jest.clearAllMocks();
  await ann.say(formatSquare(deck!));
  expect([read.mock.calls.length, write.mock.calls.length]).toEqual([1, 1]);
});
