import * as v from 'valibot';
import { uniformFleet } from '../../src/bots/placing';
import { parseFleet } from '../../src/rules/notation';
import { seededRandom } from '../../src/rules/random';
import { FIVE_SHIP, RULE_SETS } from '../../src/rules/rule-sets';
import type { View } from '../../src/rules/view';
import { LOG } from '../../src/store/shorthand';
import { createWorld, type Echo } from '../support/conversation';
import { square } from '../support/drawn';
import { codeIn } from '../support/phases';
import { FLEET, playOut, rig, riggedGame, sink } from '../support/players';

const BOXED = parseFleet(FIVE_SHIP, 'A1-A5 B1-B4 C1-C3 D1-D3 E1-E2')!;
const OPENINGS = {
  classic: 'classic game',
  'five-ship': 'start a five ship game',
  quick: 'start a quick game',
  'big-fleet': 'start a big fleet game',
};

async function boxedGame(...lines: string[]) {
  const ann = createWorld().echo();
  await ann.say('start a five ship game', ...lines);
  await rig(ann, BOXED);
  return ann;
}

/** A five-ship paper game in which these answers have been given, and Alexa has just called a shot. */
async function calling(shot: string, answers = '') {
  const ann = await boxedGame('play on paper');
  const shots = v.parse(LOG.schema, `${answers} 0J10m`);
  await ann.editPlayer(({ solo, ...player }) => ({
    ...player,
    solo: { ...solo, awaiting: square(shot), battle: { ...solo.battle, shots } },
  }));
  await ann.say('open', 'continue');
  return ann;
}

const logOf = async (echo: Echo) => LOG.write((await echo.player()).solo!.battle.shots);
const turnsOf = ({ shots }: View) =>
  shots
    .map(({ by }) => by[0])
    .join('')
    .match(/y+|o+/g)!
    .map((run) => run.length);

describe.each(RULE_SETS.map((rules) => [rules.name, rules] as const))('%s', (name, rules) => {
  test.each([
    'play cadet, play on paper',
    'play captain, play salvo, play on paper',
    'play admiral, play salvo',
    "I'll place my ships, place the rest",
  ])('after "%s" a game is played out, no true answer is refused, and it counts under its own name', async (lines) => {
    const ann = createWorld().echo();
    await ann.say(OPENINGS[name], ...lines.split(', '));
    const replies = await playOut(ann, 1, uniformFleet(rules, seededRandom(name)));
    expect(replies.filter((reply) => /can't|^Sorry|Which/.test(reply))).toEqual([]);
    expect(Object.keys((await ann.player()).records)).toEqual([name]);
    await ann.say('stop', 'new game');
    expect((await ann.view()).rules).toBe(rules);
  });

  test('a guest is told the rules, and a rematch keeps them whoever offers it', async () => {
    const world = createWorld();
    const [ann, bob] = [world.echo('ann'), world.echo('bob')];
    const code = codeIn(await ann.insist(OPENINGS[name], 'play salvo', 'play a friend'));
    expect(await bob.say(`join game ${code}`)).toMatch(new RegExp(`It's a ${name} game.* salvo`));
    await bob.say('resign', 'yes', 'rematch');
    expect((await bob.match()).battle).toMatchObject({ rules, turnRule: 'salvo' });
  });
});

test('a newcomer hears of other games in the welcome, and not again as a game starts', async () => {
  const ann = createWorld().echo();
  expect(await ann.open()).toContain('"the board game", "paper" or "something short"');
  expect(await ann.say('start a new game')).not.toContain('board game');
});

test.each([
  ['quick game', 'G7', "That's off the board. Letters go from A to F, and numbers from 1 to 6."],
  ['quick game', 'read row eight', 'off the board'],
  ['quick game', 'help', 'A to F, and a number, 1 to 6'],
  [
    'quick game',
    'rules',
    'three ships on a grid with columns A to F and rows 1 to 6: a cruiser of three squares and two destroyers of two.',
  ],
  ['quick game', 'where is my biggest ship', 'Cruiser:'],
  ['quick game', 'where is my submarine', "There's no submarine in a quick game."],
  ['classic game', 'where is my carrier', "There's no carrier in a classic game."],
  ['five ships', 'where is my patrol boat', 'Destroyer:'],
  [
    'five ships',
    'rules',
    'may touch. A hit names its ship. Turns alternate, hit or miss. Sink all five to win. A board with its letters down the side',
  ],
])('in a %s, "%s" speaks of that game', async (opening, line, answer) => {
  expect(await createWorld().echo().say(opening, line)).toContain(answer);
});

test('on a quick board "eighty four" has one reading', async () => {
  expect(await createWorld().echo().say('quick game', '84')).toMatch(/^A4/);
});

test('a chosen turn rule holds under every rule set, until it is given up', async () => {
  const ann = createWorld().echo();
  const turnRuleAfter = async (...lines: string[]) => (
    await ann.say(...lines),
    (await ann.player()).solo!.battle.turnRule
  );
  expect(await turnRuleAfter('five ships')).toBe('alternate');
  expect(await turnRuleAfter('quick game')).toBe('hit-again');
  expect(await turnRuleAfter('a hit shoots again', 'five ships')).toBe('hit-again');
  expect(await turnRuleAfter('normal turns')).toBe('alternate');
});

test('records and last fleets are kept apart', async () => {
  const ann = await riggedGame();
  await sink(ann);
  await ann.say('quick game', 'A1', 'give up', 'yes');
  expect(await ann.say('my record')).toMatch(
    /^Your quick games\. Against Captain: no wins and one loss\. In classic games you have one win and no losses\./,
  );
  await ann.say('classic game', 'same as last time');
  expect((await ann.view()).own.ships).toEqual(FLEET);
});

describe('five ships', () => {
  test('a hit names its ship, though ships touch, and the battleship gets its line', async () => {
    const ann = await boxedGame();
    expect(await ann.say('C1')).toMatch(/^C1, .*my cruiser/);
    expect(await ann.say('D1')).toMatch(/^D1, .*my submarine/);
    expect(await ann.say('read the board')).toContain('the cruiser at C1 and the submarine at D1');
    expect(await ann.say('B1', 'B2', 'B3', 'B4')).toMatch(/^B4, sunk! You sank my battleship! Four to go\./);
  });

  test('the submarine can be placed before the cruiser, beside it', async () => {
    const ann = createWorld().echo();
    await ann.say('five ships', "I'll place my ships");
    expect(await ann.say('submarine at A1 going down')).toMatch(/^Submarine, A1 to A3\./);
    expect(await ann.say('stop', 'open', 'continue', 'B1 to B3')).toMatch(/^Cruiser, B1 to B3\./);
    expect(await ann.say('F5 to F5')).toContain('no ship is that short');
  });

  test.each([
    [['hit, cruiser, J9'], '1D4h:cruiser 0J9m'],
    [['you hit my patrol boat'], '1D4h:destroyer'],
    [['hit', 'help', 'the cruiser'], '1D4h:cruiser'],
    [['hit, J9', 'carrier'], '1D4h:carrier 0J9m'],
    [['hit', 'cruiser, J9'], '1D4h:cruiser 0J9m'],
    [['hit', 'miss'], '1D4m'],
    [['hit, cruiser', 'D4 was my submarine'], '1D4h:submarine'],
    [['miss', 'actually that was a hit', 'battleship'], '1D4h:battleship'],
    [['hit, cruiser', 'D4 was a miss'], '1D4m'],
  ])('on paper, %j records %s', async (lines, log) => {
    const ann = await calling('D4');
    await ann.say(...lines);
    expect(await logOf(ann)).toBe(`0J10m ${log}`);
  });

  test('"hit" asks which ship, and "sunk" does only if two could be', async () => {
    expect(await (await calling('D4')).say('hit')).toBe('Which ship?');
    expect(await (await calling('D4', '1D3h:destroyer')).say('sunk')).toMatch(/your destroyer/);
    expect(await (await calling('D4', '1D3h:destroyer 1B4h:cruiser 1C4h:cruiser')).say('sunk')).toBe('Which ship?');
  });

  test.each([
    ['1A1h:destroyer 1A2s:destroyer', 'hit, destroyer', 'your destroyer is already sunk'],
    ['1A1h:cruiser', 'hit, cruiser', "your cruiser was hit at A1, and can't reach"],
    ['1D3h:destroyer', 'hit, destroyer', "can't be just a hit: with D3, that's the whole destroyer"],
    ['1D3h:carrier', 'you sank my carrier', 'only its second hit'],
    ['1D2h:cruiser 1D3m', 'hit, cruiser', "D4 can't be"],
  ])('after %s, "%s" is refused', async (answers, line, why) => {
    const ann = await calling('D4', answers);
    const before = await ann.storedText();
    expect(await ann.say(line)).toContain(why);
    expect(await ann.storedText()).toBe(before);
  });
});

describe('salvo', () => {
  test('the opener fires half a salvo, and then each fires a shot for each ship afloat', async () => {
    const ann = await boxedGame('play salvo');
    expect(await ann.say('E1')).toMatch(/Two shots left. Next.$/);
    expect(await ann.say('E2')).toMatch(/Last shot.$/);
    expect(await ann.say('J10')).toMatch(/^J10[^.]*. My four shots [^.]*. .*You have (four|five) shots. Where first.$/);
    expect(turnsOf(await ann.view())).toEqual([3, 4]);
  });

  test('on paper Alexa calls hers one at a time', async () => {
    const ann = await boxedGame('play salvo', 'play on paper');
    expect(await ann.say('J10', 'J9', 'J8')).toMatch(/I have five shots. First, /);
    expect(await ann.say('miss, J7')).toMatch(/hold your fire. Next, /);
    expect(await ann.say('miss', 'miss', 'miss')).toContain('Last, ');
    expect(await ann.say('miss')).toMatch(/You have five shots/);
  });
});
