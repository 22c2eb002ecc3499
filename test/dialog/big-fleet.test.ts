import { isComplete, isLegal } from '../../src/rules/fleet';
import { BIG_FLEET } from '../../src/rules/rule-sets';
import { createWorld } from '../support/conversation';

const echoIn = (locale: string) => createWorld().echo('ann', { locale });

test.each([
  ['en-US', 'start a big fleet game'],
  ['de-DE', 'große Flotte'],
  ['de-DE', 'starte ein Spiel mit großer Flotte'],
  ['es-ES', 'partida de gran flota'],
  ['es-MX', 'jugar con la flota grande'],
])('in %s, "%s" starts a game at once', async (locale, line) => {
  const ann = echoIn(locale);
  await ann.say(line);
  const { rules, own } = await ann.view();
  expect(rules).toBe(BIG_FLEET);
  expect(own.ships.map(({ squares }) => squares.length)).toEqual([5, 4, 4, 3, 3, 3, 2, 2, 2, 2]);
});

test.each([
  ['de-DE', 'große Flotte', 'wo ist mein Fünfer', /^Schlachtschiff:/],
  ['de-DE', 'große Flotte', 'wo ist mein Vierer', /^Kreuzer:/],
  ['de-DE', 'große Flotte', 'wo ist mein Dreier', /^Zerstörer:/],
  ['de-DE', 'große Flotte', 'wo ist mein Zweier', /^U-Boote:/],
  ['de-DE', 'große Flotte', 'wo ist mein Einer', /kein Schiff mit einem Feld\./],
  ['de-DE', 'klassisches Spiel', 'wo ist mein Vierer', /^Schlachtschiff:/],
  ['en-US', 'big fleet', 'where is my three-decker', /^Destroyers:/],
  ['en-US', 'classic game', 'where is my three-decker', /^Cruisers:/],
  ['en-US', 'classic game', 'where is my five-decker', /^There's no ship of five squares in a classic game\./],
  ['en-US', 'five ships', 'where is my five-decker', /^Carrier:/],
  ['es-ES', 'gran flota', 'dónde está el de cuatro', /^Cruceros:/],
  ['es-ES', 'gran flota', 'dónde está el de uno', /no hay barcos de una casilla\./],
])('in %s, after "%s", "%s" goes by the lengths of that game', async (locale, opening, line, answer) => {
  expect(await echoIn(locale).say(opening, line)).toMatch(answer);
});

test('a ship that would leave no room is refused, and the rest can still be placed', async () => {
  const ann = echoIn('en-US');
  await ann.say('big fleet', "I'll place my ships", 'D7 to E7', 'H5 to I5', 'D9 to E9', 'D2 to F2', 'H1 to H3');
  expect(await ann.say('B3 to B6')).toMatch(/^That would leave no room for your other ships\./);
  expect((await ann.view()).own.ships).toHaveLength(5);
  await ann.say('place the rest');
  const { ships } = (await ann.view()).own;
  expect(isComplete(BIG_FLEET, ships) && isLegal(BIG_FLEET, ships)).toBe(true);
});

test.each(["what's the difference", 'tell me about the different modes'])('"%s" names it', async (line) => {
  expect(await echoIn('en-US').say('start a new game', line)).toMatch(/"big fleet"/i);
});
