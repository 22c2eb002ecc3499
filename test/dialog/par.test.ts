import { HOUR_MS } from '../../src/game/calendar';
import { DAY_MS } from '../../src/game/match';
import { boardsOf } from '../../src/render/marks';
import { formatSquare } from '../../src/rules/notation';
import { frozenBuckets } from '../store/frozen';
import { createWorld } from '../support/conversation';

test('par is the same on each of 14 days', async () => {
  const world = createWorld();
  for (let day = 0; day < 14; day++, world.clock.now += DAY_MS)
    expect(await world.echo(`player ${day}`).say('daily challenge')).toContain('Par is 16 shots');
});

test.each([
  ['en-US', 'what is par', /^Par is 16 shots: what Admiral needs on average\./],
  ['de-DE', 'was ist die Vorgabe', /^Die Vorgabe liegt bei 16 Schüssen: So viele braucht der Admiral im Schnitt\./],
  ['es-MX', 'qué es el par', /^El par es de 16 disparos: los que suele necesitar el nivel Almirante\./],
])('in %s, "%s" explains it', async (locale, line, reply) => {
  expect(await createWorld().echo('ann', { locale }).say(line)).toMatch(reply);
});

test('a day that was stored with the par of one run keeps it, for everyone, and it is explained as such', async () => {
  const world = await frozenBuckets(2).worldWith('challenge');
  const explained = 'Par is 13 shots: what Admiral needed for this fleet.';
  expect(await world.echo().say('daily challenge', 'what is par')).toContain(explained);
  expect(await world.echo('bob').say('what is par')).toContain(explained);
  expect(await world.echo('bob').say('daily challenge')).toContain('Par is 13 shots');
});

describe('the next challenge', () => {
  /** 00:30 in New York. */
  const NIGHT = Date.UTC(2030, 0, 2, 5, 30);

  test.each([
    ['en-US', 'when is the next challenge', 'is waiting|a new|haven.t tried', 'comes in three hours and 30 minutes.'],
    ['de-DE', 'wann kommt die nächste Tagesaufgabe', '"Tagesaufgabe"', /kommt in \d+ Stunden und 30 Minuten\./],
    ['es-MX', 'cuándo es el próximo reto', '"reto del día"', /llega en \w+ horas y 30 minutos\./],
  ])('in %s, "%s" gives the time to go, and tells of the one that is waiting', async (locale, line, waits, time) => {
    const world = createWorld();
    world.clock.now = NIGHT;
    const reply = await world.echo('ann', { locale }).say(line);
    expect(reply).toMatch(new RegExp(waits));
    expect(reply).toMatch(time);
  });

  test('comes when she says, and not a minute sooner', async () => {
    const world = createWorld();
    const ann = world.echo();
    world.clock.now = NIGHT;
    await ann.say('daily challenge', 'give up', 'yes');
    expect(await ann.say('daily challenge')).toContain('The next challenge comes in three hours and 30 minutes.');
    world.clock.now += 3.5 * HOUR_MS - 1000;
    expect(await ann.say('daily challenge')).toContain('comes in one minute.');
    world.clock.now += 1000;
    expect(await ann.say('daily challenge')).toMatch(/^Today's challenge\./);
  });
});

test("only the challenge's last shot is marked, or told, as the last", async () => {
  const ann = createWorld().echo();
  await ann.say('daily challenge', 'A1', 'C4', 'F6');
  const marked = boardsOf(await ann.view()).target.cells.filter(({ latest }) => latest);
  expect(marked.map(({ square }) => formatSquare(square))).toEqual(['F6']);
  expect((await ann.say('last shots')).match(/[A-F]\d/g)).toEqual(['F6']);
});
