import { isComplete, isLegal } from '../../src/rules/fleet';
import { formatFleet, formatShip } from '../../src/rules/notation';
import { CLASSIC } from '../../src/rules/rule-sets';
import { createWorld, type Echo } from '../support/conversation';
import { FLEET, riggedGame } from '../support/players';

const CROWDED = ['submarine at A3', 'submarine at G6', 'submarine at F3', 'submarine at I7'].concat([
  'C2 to C3',
  'G8 to G9',
  'I2 to J2',
  'B9 to D9',
  'A6 to C6',
]);

async function placing(...lines: string[]) {
  const ann = createWorld().echo();
  await ann.insist("I'll place my ships", ...lines);
  return ann;
}

const ships = async (ann: Echo) => formatFleet((await ann.view()).own.ships);

test.each([
  [['A1 to A4'], 'A1-A4'],
  [['A4 to A1'], 'A1-A4'],
  [['A1 A4'], 'A1-A4'],
  [['C1 C2 C3'], 'C1-C3'],
  [['cruiser', 'C3', 'down'], 'C3-C5'],
  [['D8', 'D8', 'up'], 'D5-D8'],
  [['cruiser at C3 going down'], 'C3-C5'],
  [['three-decker at C3 going up'], 'C1-C3'],
  [['submarine at J10'], 'J10'],
  [['C3', 'across'], 'C3-F3'],
  [['C3', 'C6'], 'C3-C6'],
  [['destroyer at C3', 'down'], 'C3-C4'],
])('%j places %s', async (lines, expected) => {
  expect(await ships(await placing(...lines))).toBe(expected);
});

test.each([
  ['A3 to C3', 'That would overlap your battleship at A1 to A4.'],
  ['B5 to D5', 'That would touch your battleship at A1 to A4.'],
  ['D1 to D5', "That's five squares long, but the longest ship is four."],
  ['cruiser from D1 to D2', "That's two squares long, but a cruiser is three."],
  ['D1 to D4', 'You have no battleship left to place'],
  ['D1 to E2', 'Ships are straight'],
  ['cruiser at J9 going down', 'That would run off the board.'],
  ['J9 to J11', "That's off the board."],
])('"%s" gets its own explanation', async (line, explanation) => {
  const ann = await placing('A1 to A4');
  expect(await ann.say(line)).toContain(explanation);
  expect(await ships(ann)).toBe('A1-A4');
});

test('a ship that leaves no room for the rest is noticed at once', async () => {
  const ann = await placing(...CROWDED.slice(0, -1));
  const before = await ships(ann);
  expect(before.split(' ')).toHaveLength(CROWDED.length - 1);
  expect(await ann.say(CROWDED.at(-1)!)).toMatch(/^That would leave no room/);
  expect(await ships(ann)).toBe(before);
});

test('a whole fleet can be placed across a relaunch, and then the player fires', async () => {
  const lines = FLEET.map((ship) => formatShip(ship).replace('-', ' to '));
  const ann = await placing(...lines.slice(0, 3), 'stop');
  expect(await ann.open()).toContain("You've placed three of your ten ships.");
  expect(await ann.say('continue')).toMatch(/^Where's your first destroyer/);
  expect(await ann.say(...lines.slice(3))).toMatch(/^Submarine, J10\. Your fleet is ready\. Your (shot|move)\?$/);
  expect(await ships(ann)).toBe(formatFleet(FLEET));
  await ann.insist('undo');
  expect(await ships(ann)).toBe(formatFleet(FLEET.slice(0, -1)));
});

test.each([
  ['take it back', 'A1-A4 C1-C3'],
  ['undo', 'A1-A4 C1-C3'],
  ['take back the cruiser', 'A1-A4 E1-E2'],
  ['take back the ship at A2', 'C1-C3 E1-E2'],
  ['take back the submarine', 'A1-A4 C1-C3 E1-E2'],
])('"%s" leaves %s', async (line, expected) => {
  expect(await ships(await placing('A1 to A4', 'C1 to C3', 'E1 to E2', line))).toBe(expected);
});

test('"place the rest" keeps what is placed, and "shuffle" does not', async () => {
  const ann = await placing('A1 to A4', 'place the rest');
  const fleet = (await ann.view()).own.ships;
  expect([isLegal(CLASSIC, fleet), isComplete(CLASSIC, fleet), formatShip(fleet[0]!)]).toEqual([true, true, 'A1-A4']);
  await ann.insist('shuffle');
  expect(await ships(ann)).not.toBe(formatFleet(fleet));
});

test('"same as last time" brings back the fleet of the last game played', async () => {
  const ann = await riggedGame();
  expect(await ann.say('same as last time')).toMatch(/^I don't have an earlier fleet/);
  await ann.say('A1', 'new game', 'yes', 'same as last time');
  expect(await ships(ann)).toBe(formatFleet(FLEET));
});

test('"where are my ships" reads out a half-placed fleet', async () => {
  const ann = await placing('A1 to A4', 'submarine at J10');
  expect(await ann.say('where are my ships')).toMatch(/^Your fleet\. Battleship: A1 to A4\. Submarine: J10\./);
});

test('a paper game that has not begun can go back to a placed fleet', async () => {
  const ann = createWorld().echo();
  expect(await ann.say('play on paper', 'place my ships for me')).toMatch(/^I've placed your ships\./);
  expect(isComplete(CLASSIC, (await ann.view()).own.ships)).toBe(true);
});

test.each([
  ['move my cruiser to E5', 'A1-A4 E5-E7'],
  ['move the battleship to E5 going across', 'C1-C3 E5-H5'],
  ['move the ship at C2 to D1', 'A1-A4 D1-D3'],
  ['move my cruiser to B5', 'A1-A4 C1-C3'],
  ['move my submarine to E5', 'A1-A4 C1-C3'],
])('"%s" leaves %s', async (line, expected) => {
  expect(await ships(await placing('A1 to A4', 'C1 to C3', line))).toBe(expected);
});

test('a ship of a complete fleet can be moved, and the last one lifted after other talk', async () => {
  const ann = await placing(...FLEET.map((ship) => formatShip(ship).replace('-', ' to ')));
  expect(await ann.say('move my battleship to E6')).toMatch(/^Battleship, E6 to E9\./);
  expect(await ann.insist('where are my ships', 'take it back')).toMatch(/^I've taken back that battleship/);
});

test('"random ships" replaces a complete fleet', async () => {
  const ann = await riggedGame();
  expect(await ann.say('random ships')).toMatch(/^I've shuffled/);
  expect(await ships(ann)).not.toBe(formatFleet(FLEET));
});

test.each([
  ['C1', 'A1-A4 E1-E3 G5-G7'],
  ['E2', 'A1-A4 C1-C3 G5-G7'],
  ['the first one', 'A1-A4 E1-E3 G5-G7'],
  ['echo', 'A1-A4 C1-C3 G5-G7'],
  ['cancel', 'A1-A4 C1-C3 E1-E3'],
])('a name that two ships share is asked about, and "%s" leaves %s', async (line, expected) => {
  const ann = await placing('A1 to A4', 'C1 to C3', 'E1 to E3');
  expect(await ann.say('move my cruiser to G5')).toBe('Which cruiser: the one at C1 or E1?');
  await ann.say(line);
  expect(await ships(ann)).toBe(expected);
});

test('ten ships are placed, and "take it back" lifts the last though they have been read out since', async () => {
  const ann = await placing(...FLEET.map((ship) => formatShip(ship).replace('-', ' to ')));
  await ann.insist('where are my ships', 'take it back');
  expect(await ships(ann)).toBe(formatFleet(FLEET.slice(0, -1)));
});
