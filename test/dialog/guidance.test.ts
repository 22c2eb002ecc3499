import { formatSquare, parseFleet, parseSquare } from '../../src/rules/notation';
import { pick, seededRandom } from '../../src/rules/random';
import { rulesOf } from '../../src/rules/rule-sets';
import { sidesOf } from '../../src/rules/square';
import { shotsOf } from '../../src/rules/view';
import { withoutMarkup } from '../../src/locales/phrases';
import { createWorld, type Echo, ssmlOf } from '../support/conversation';
import { FLEET, honestAnswer, rig, riggedGame, WATER } from '../support/players';

const guidanceIn = (reply: string) => /Open[^:.]*: ([^.]*)\. [^:]*\?$/.exec(reply)?.[1].match(/[A-J]\d+/g) ?? [];

/** Fires at a square that the reply named, once the player's own board has borne them all out. */
async function follow(echo: Echo, reply: string, random: () => number) {
  const { own, target } = await echo.view();
  const { squares } = (reply.includes('Blue:') || reply.includes("Blue's hit") ? own : target).chart;
  const named = guidanceIn(reply).map((name) => parseSquare(name)!);
  expect([reply, named.length > 0 && named.length <= 4]).toEqual([reply, true]);
  for (const square of named) {
    const isBesideHit = sidesOf(square).some((side) => squares[side] === 'hit');
    expect([reply, squares[square], isBesideHit]).toEqual([reply, 'unknown', squares.includes('hit')]);
  }
  return echo.say(formatSquare(pick(named, random)));
}

test.each([
  'start a big fleet game',
  'five ships',
  'quick game',
  'start a salvo game',
  'daily challenge',
  'two players',
  'play on paper',
])('after "guide me", "%s" is played to its end from the last reply alone', async (opening) => {
  const ann = createWorld().echo();
  const random = seededRandom(opening);
  await ann.insist('guide me', 'stop', 'open');
  let reply = await ann.insist(opening);
  for (let view = await ann.view(); !view.winner; view = await ann.view())
    reply = await (view.awaiting === undefined ? follow(ann, reply, random) : ann.say(honestAnswer(view, FLEET)));
  expect(guidanceIn(reply)).toEqual([]);
});

test('in a match, only the player who asked is guided, and only on their turn', async () => {
  const world = createWorld();
  const [ann, bob] = [world.echo('ann'), world.echo('bob')];
  const [code] = /\d{6}/.exec((await ann.insist('guide me', 'play a friend')).replaceAll(' ', ''))!;
  await bob.say(`join game ${code}`);
  const random = seededRandom('match');
  const bobsSquares = [...WATER];
  while (shotsOf(await ann.view(), 'you').length < 8) {
    const reply = await ann.say('open');
    if (ann.last().response.sessionAttributes!.memory.asked.kind === 'shot') await follow(ann, reply, random);
    else expect(reply + (await bob.say('open', bobsSquares.pop()!))).not.toContain('Open');
  }
});

test('guidance follows a hit, is heard again after a silence, and stops when asked', async () => {
  const ann = await riggedGame();
  expect(await ann.say('guide me')).toMatch(/until you say "stop guiding me"\. Open: E5, \w+ and \w+\. /);
  expect(await ann.say('C2')).toContain('Open beside your hit: C1, B2, D2 and C3.');
  expect(withoutMarkup(ssmlOf(ann.response().reprompt?.outputSpeech))).toMatch(/^Open beside your hit: C1/);
  expect((await ann.say('repeat')).match(/Open/g)).toHaveLength(1);
  expect((await ann.say('status')).match(/Open/g)).toHaveLength(1);
  expect(await ann.say('my settings')).toContain('stop guiding me');
  expect(await ann.say('the first one')).toMatch(/^C1\b.*Open beside your hit: C3\./);
  expect((await ann.player()).solo!.hinted ?? []).toEqual([]);
  await ann.say('stop guiding me');
  expect(await ann.say('C3')).not.toContain('Open');
  expect(await ann.say('my settings')).not.toContain('open squares');
});

test.each([
  ['de-DE', 'neues Spiel', 'führe mich', 'nicht mehr führen', 'Frei neben dem Treffer: C1, B2, D2 und C3.'],
  ['de-DE', 'neues Spiel', 'Führung an', 'Führung aus', 'Frei neben dem Treffer: C1, B2, D2 und C3.'],
  ['es-MX', 'nueva partida', 'guíame', 'deja de guiarme', 'Libres junto al barco tocado: C1, B2, D2 y C3.'],
  ['en-GB', 'new game', 'turn guidance on', 'guidance off', 'Open beside your hit: C1, B2, D2 and C3.'],
])('in %s, after "%s", "%s" turns it on and "%s" off', async (locale, opening, on, off, guidance) => {
  const ann = await riggedGame(opening, createWorld(), { locale });
  expect(await ann.say(on, 'C2')).toContain(guidance);
  expect(await ann.say(off)).not.toContain('C1');
});

describe('the tip about "guide me"', () => {
  async function tenShotsIn(device = {}, ...settings: string[]) {
    const ann = await riggedGame('start a new game', createWorld(), device);
    await ann.say(...settings, ...'A1 A2 A3 A4 C1 C2 C3 E1 F1 G1'.split(' '));
    return ann;
  }

  test('comes once a session, to a player with no screen who has lost track or had to ask', async () => {
    const ann = await tenShotsIn();
    expect(await ann.say('A1')).toContain('say "guide me"');
    expect(await ann.say('A2')).not.toContain('guide me');
    expect(await ann.say('stop', 'open', 'status', 'J10')).toContain('say "guide me"');
  });

  test('comes to a player who says that they cannot see the screen, and not before', async () => {
    const ann = await tenShotsIn({ screen: true });
    expect(await ann.say('A1')).not.toContain('guide me');
    expect(await ann.say("I can't see the screen")).toContain('say "guide me"');
  });

  test.each(['tips off', 'brief replies', 'stop guiding me'])('does not come after "%s"', async (setting) => {
    expect(await (await tenShotsIn({}, setting)).say('A1')).not.toContain('guide me');
  });
});

test.each(['status', 'where are my hits'])('"%s" names every wounded ship, the latest first', async (line) => {
  const ann = createWorld().echo();
  await ann.say('five ships');
  await rig(ann, parseFleet(rulesOf({ ruleSet: 'five-ship' }), 'A1-E1 A3-D3 A5-C5 A7-C7 A9-B9')!);
  expect(await ann.say('A1', 'B1', 'A9', line)).toMatch(
    /^Destroyer hit at A9\. Open: A8, B9, A10\. Carrier hit at A1 to B1\. Open: C1\./,
  );
});
