import { createWorld } from '../support/conversation';
import { gameOf, judge, play, type Situation, SITUATIONS } from '../support/everyday';
import { said } from './readings';

// Model-labelled sentences, a few for each kind of talk that is easily misread.

const AS_PLAIN_PHRASES: Record<string, [Situation, sentence: string, plain: string][]> = {
  'a leading yes or no': [
    ['give-up', 'no no I pressed the wrong thing', 'no'],
    ['give-up', "yep I've had enough", 'yes'],
    ['give-up', 'no wait I want to keep playing', 'no'],
    ['rematch', 'no problem', 'yes'],
    ['rematch', 'no doubt', 'yes'],
  ],
  "the question's own words": [
    ['give-up', 'I really do give up', 'yes'],
    ['rematch', 'again again', 'yes'],
    ['paper', 'no love you missed', 'miss'],
  ],
  'talk around a square': [
    ['wounded', 'the other half must be on D2', 'D2'],
    ['two', 'Granny wants E eight', 'E8'],
    ['aiming', 'erm well then F two I suppose', 'F2'],
  ],
  'two ends amid words': [['placing', 'the cruiser runs from E two down to E four', 'E2 to E4']],
  "a ship's other name": [['placing', 'frigate from E1 to E3', 'E1 to E3']],
  'letters down the side': [
    ['aiming', 'row F column 7', 'F7'],
    ['aiming', 'read column 6', 'read row six'],
  ],
  "blind chess players' letters": [
    ['aiming', 'felix 7', 'F7'],
    ['aiming', 'hector 2', 'H2'],
  ],
  'a stop, however it is put': [
    ['aiming', 'stop playing', 'stop'],
    ['aiming', 'quit the game', 'stop'],
    ['aiming', 'oh shut up', 'stop'],
    ['aiming', 'adios', 'stop'],
  ],
};

describe.each(Object.entries(AS_PLAIN_PHRASES))('%s', (_, cases) => {
  test.each(cases)('%s: "%s" is "%s"', async (situation, sentence, plain) => {
    const result = await judge({ situation, locale: 'en-US', said: sentence, means: [plain] });
    expect(result).toMatchObject({ verdict: 'understood' });
  });
});

test.each<[Situation, string, RegExp]>([
  ['aiming', 'add eggs to the shopping list', /didn't get that/],
  ['aiming', 'tell me what day Easter is', /didn't get that/],
  ['aiming', 'wake me an hour before the train', /didn't get that/],
  ['aiming', 'make the kitchen lamp green', /didn't get that/],
  ['wounded', 'turn down the heating', /didn't get that/],
  ['aiming', "don't start a new game", /\?$/],
  ['aiming', "don't fire at C7", /C7/],
  ['line', 'stop going that way', /\?$/],
  ['aiming', 'tell me about the different modes', /^There are four games/],
  ['aiming', 'how long is the cruiser again', /^A cruiser is three squares long\. [^.]+\?$/],
  ['aiming', 'can the boats touch', /^Ships lie across or down[^.]+\. [^.]+\?$/],
  ['waiting', "what's the code", /\?$/],
  ['paper', 'can I have some water', /^(?!Mark)/],
])('%s: "%s" changes nothing, and is told %s', async (situation, sentence, expected) => {
  const { echo, reply, before, game } = await play(situation, 'en-US', sentence);
  expect(reply).toMatch(expected);
  expect(game).toBe(before);
  expect(echo.session()).toBeDefined();
});

test('"what\'s the difference" compares what was just listed', async () => {
  const echo = await SITUATIONS.welcome(createWorld());
  expect(await echo.say('what game modes are there', "what's the difference")).toMatch(/ten ships.*three ships/);
  expect(await echo.say('what levels are there', "what's the difference")).toMatch(/^Cadet is easy/);
});

test('on paper, asking to place ships gives time to draw them', async () => {
  const echo = createWorld().echo();
  await echo.say('play on paper');
  const before = await gameOf(echo);
  expect(await echo.say('hang on, let me place my ships')).toMatch(/Draw them on your paper/);
  expect(await gameOf(echo)).toBe(before);
});

test('on paper, a rambling correction is noted by its square', async () => {
  const echo = await SITUATIONS.paper(createWorld());
  expect(await echo.say('oops no that was a hit I read the wrong column')).toMatch(/^Noted: [A-J]\d+ was a hit/);
});

test('"back to my game" leaves the challenge for the game against Alexa', async () => {
  const echo = await SITUATIONS.aiming(createWorld());
  const before = await echo.view();
  await echo.say('daily challenge', 'yes');
  expect(await echo.view()).not.toEqual(before);
  await echo.say('back to my game');
  expect(await echo.view()).toEqual(before);
});

test.each([
  ['Blue', 'switch-player colour=blue'],
  ['the aircraft carrier', 'place nothing ship=carrier'],
])('"%s" by itself can answer a question, as %s', (words, reading) => {
  expect(said(words)).toBe(reading);
});
