import type { RequestEnvelope } from 'ask-sdk-model';
import { formatSquare } from '../../src/rules/notation';
import { shotsOf } from '../../src/rules/view';
import { spokenText } from '../../src/simulator/spoken';
import { createWorld, type Echo } from '../support/conversation';
import { gameOf, type Situation, SITUATIONS } from '../support/everyday';
import { slot } from './readings';

// Model-labelled cases, one or more for each way in which talk has been taken for a move, or not taken at all.

/** Words for the terminal's matcher, or an intent and its slots as Alexa might misfile them. */
type Turn = string | [intent: string, slots: Record<string, object>];

async function play(situation: Situation, turns: readonly Turn[]) {
  const world = createWorld();
  const echo = await SITUATIONS[situation](world);
  const last = turns.at(-1)!;
  await echo.say(...(turns.slice(0, -1) as string[]));
  const before = await gameOf(echo);
  const reply =
    typeof last === 'string' ? await echo.say(last) : spokenText(await world.skill(envelopeFor(echo, last)));
  return { echo, reply, changed: (await gameOf(echo)) !== before };
}

function envelopeFor(echo: Echo, [name, slots]: Exclude<Turn, string>) {
  const { request: envelope, response } = echo.last();
  return {
    ...envelope,
    session: { ...envelope.session, new: false, attributes: response.sessionAttributes },
    request: { ...envelope.request, type: 'IntentRequest', requestId: 'misfiled', intent: { name, slots } },
  } as RequestEnvelope;
}

const SWAP = /^Take back D5, and fire at B5\?$/;

test.each<[Situation, Turn[], RegExp]>([
  ['fired', ['no B5'], SWAP],
  ['fired', ['not D5 B5'], SWAP],
  ['fired', ['sorry B5'], SWAP],
  ['fired', ['B5 not D5'], SWAP],
  ['fired', [['FireIntent', { square: slot('no b 5', 'B5') }]], SWAP],
  ['fired', ['oops'], /^Take back your shot at D5\?$/],
  ['fired', ["don't undo that"], /didn't get that/],
  ['match-hit', ['no A2'], /A2\?$/],
  ['match', ['before'], /B4\?$/],
  ['aiming', ['what was C7'], /C7.*\. Your \w+\?$/],
  ['aiming', ['is C7 still available'], /C7.*\. Your \w+\?$/],
  ['aiming', [['FireIntent', { square: slot('what was c 7', 'C7') }]], /C7.*\. Your \w+\?$/],
  ['aiming', ['should I try C7'], /\. Fire at C7\?$/],
  ['aiming', ['next to C7'], /^Which side of C7/],
  ['aiming', ['I won'], /sunk/],
  ['aiming', ["I'm eight"], /didn't get that/],
  ['aiming', ['the one before'], /\?$/],
  ['aiming', ['right'], /^Fire at C9\?$/],
  ['aiming', [['FireIntent', { square: slot('dinner at seven', 'D7') }]], /^Fire at D7\?$/],
  ['aiming', [['SetLevelIntent', { level: slot('eatery', 'cadet') }]], /^Change the level to Cadet\?$/],
  ['aiming', [['TurnOffIntent', { feature: slot('hounds', 'sounds') }]], /^Turn the sounds off\?$/],
  ['paper', [['AnswerIntent', { result: slot('hat trick', 'hit') }]], /^Mark [A-J]\d+ as a hit\?$/],
  ['paper', [['CorrectAnswerIntent', { result: slot('a hit', 'hit') }]], /square/],
  ['paper', ['please miss'], /\?$/],
  ['paper', ['will you hit me'], /\?$/],
  ['aiming', ['hard luck'], /\?$/],
  ['aiming', ["that's hard"], /\?$/],
  ['aiming', ['the dog ate'], /^Fire at D8\?$/],
  ['paper', ['ouch'], /miss, hit or sunk\?$/i],
  ['paper', ['what, a hit'], /miss, hit or sunk\?$/i],
  ['aiming', ['die 4'], /^Row four\. Which letter\?$/],
  ['aiming', ['delta force'], /^Column D\. Which number\?$/],
  ['aiming', ['by six'], /^Row six\. Which letter\?$/],
  ['aiming', ['danger five'], /^Row five\. Which letter\?$/],
  ['aiming', ['edge 7'], /E7 or H7/],
  ['aiming', ['V4'], /B4.*D4.*E4.*G4/],
  ['aiming', ['column 3 row 2'], /^Fire at C2\?$/],
  ['wounded', ['where are my hits'], /C2.*C1, B2, D2, C3/],
  ['wounded', ["what's around C2"], /C1.*B2.*D2.*C3/],
  ['aiming', ["what's left in row five"], /^Open in row five: A to J/],
  ['aiming', ["what's left in row five", 'next row'], /^Open in row six/],
  ['aiming', ["where's the biggest gap"], /^The biggest gap runs from/],
  ['aiming', ['how is my battleship doing'], /^Your battleship/],
  ['aiming', ['stop', 'open', 'where were we'], /sunk/],
  ['aiming', ['repeat the last move'], /B9/],
  ['welcome', ['not right now'], /[.!]$/],
  ['welcome', ['what game modes are there'], /classic.*five ships.*quick/],
  ['welcome', ['I want to play with my friend'], /here.*\?$/],
  ['aiming', ['are letters across or down'], /^Letters run across/],
  ['aiming', ['why do you get to go again'], /goes for both sides/],
  ['aiming', ['are you cheating'], /^I never look/],
  ['aiming', ['use radar'], /^There's no radar.*hint/],
  ['aiming', ['play chess'], /^Battleship is the only game/],
  ['placing', ['what ships do I have to place'], /cruisers.*destroyers.*submarines/],
  ['match', ['quit the match'], /(resign|give up).*\?$/i],
  ['rematch', ["let's play"], /^Start a new game\?$/],
])('%s: %j changes nothing, and is told %s', async (situation, turns, expected) => {
  const { reply, changed } = await play(situation, turns);
  expect(reply).toMatch(expected);
  expect(changed).toBe(false);
});

test.each<[Situation, Turn[], string]>([
  ['aiming', [['SetLevelIntent', { level: slot('easy four', 'cadet') }]], 'E4'],
  ['aiming', [['AnswerIntent', { result: slot('bravo'), square: slot('4') }]], 'B4'],
  ['aiming', [['PlaceShipIntent', { square: slot('B4', 'B4'), direction: slot('please') }]], 'B4'],
  ['aiming', ['charlie IV'], 'C4'],
  ['aiming', ['fox trot 3'], 'F3'],
  ['aiming', ['essex'], 'E6'],
  ['aiming', ['die 4', 'D'], 'D4'],
  ['aiming', ['eighty four', 'the first one'], 'A4'],
  ['aiming', ['bombs away on C7'], 'C7'],
  ['aiming', ['one below C7'], 'C8'],
  ['aiming', ['top right corner'], 'J1'],
  ['wounded', ['left'], 'B2'],
  ['wounded', ['try the one above it'], 'C1'],
  ['line', ['keep going'], 'A4'],
])('%s: %j fires at %s, and the level stays', async (situation, turns, square) => {
  const { echo } = await play(situation, turns);
  expect(formatSquare(shotsOf(await echo.view(), 'you').at(-1)!.square)).toBe(square);
  expect((await echo.player()).settings.level).toBe('captain');
});

test.each<[Situation, string[], string[]]>([
  ['welcome', ['sure why not'], ['yes']],
  ['welcome', ['yes but make it easy'], ['start an easy game']],
  ['welcome', ['I want to set up my ships first'], ["I'll place my ships"]],
  ['welcome', ['play admiral', 'easier'], ['play captain']],
  ['paper', ['nope'], ['miss']],
  ['paper', ['nope, B4'], ['miss, B4']],
  ['paper', ["ouch that's a hit"], ['hit']],
  ['paper', ['hit no wait miss'], ['miss']],
  ['placing', ['move my battleship to E5'], ['take back the battleship', 'E5 to E8']],
  ['placing', ['patrol boat at J1 going down'], ['J1 to J2']],
])('%s: %j leaves the game as %j does', async (situation, everyday, plain) => {
  const [one, other] = [await play(situation, everyday), await play(situation, plain)];
  expect(one.changed).toBe(true);
  expect(await gameOf(one.echo)).toBe(await gameOf(other.echo));
});

test.each([
  ["I can't see the screen", { byEar: true }],
  ['speak slower', { pace: 85 }],
])('"%s" is remembered', async (words, settings) => {
  const { echo } = await play('aiming', [words]);
  expect((await echo.player()).settings).toMatchObject(settings);
});

test.each(['accept', 'play again', 'one more game'])('"%s" accepts a rematch', async (words) => {
  const { echo, reply } = await play('rematch', [words]);
  expect(reply).toMatch(/^You have an opponent/);
  expect((await echo.player()).solo).toBeUndefined();
});

test.each(['hit #', 'ouch #', 'you hit #', 'oh no #'])('"%s" about Alexa\'s shot fires nothing', async (words) => {
  const { echo } = await play('aiming', ['D5']);
  const before = await gameOf(echo);
  await echo.say(words.replace('#', formatSquare(shotsOf(await echo.view(), 'opponent').at(-1)!.square)));
  expect(await gameOf(echo)).toBe(before);
});

test('on paper, a slip is asked about by its square or by its place, or the fleet is checked', async () => {
  const { echo } = await play('paper', ['miss']);
  const [earlier] = shotsOf(await echo.view(), 'opponent').map(({ square }) => formatSquare(square));
  expect(await echo.say(`I got ${earlier} wrong`)).toMatch(`What was ${earlier}`);
  expect(await echo.say('cancel', 'the one before was a hit')).toBe(`Mark ${earlier} as a hit?`);
  expect(await echo.say('no', 'I drew my ships wrong')).toMatch(/read me your fleet/);
});
