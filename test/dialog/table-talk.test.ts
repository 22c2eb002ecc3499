import { createWorld } from '../support/conversation';
import { gameOf, type Situation, SITUATIONS } from '../support/everyday';
import { riggedMatch } from '../support/phases';
import { playOut, riggedGame } from '../support/players';

// Model-labelled: what a family says around the game, and in it.

test.each<[Situation, string[]]>([
  ['wounded', ['left it there', 'well up', 'look down', 'up there', 'oh right', 'put it down', 'make it right']],
  ['wounded', ['so easy', 'well hard', 'right here', "he's here", "she's at her house"]],
  ['paper', ['you got it']],
])('in the situation "%s", nothing changes on %j', async (situation, lines) => {
  for (const line of lines) {
    const echo = await SITUATIONS[situation](createWorld());
    const before = await gameOf(echo);
    await echo.say(line);
    expect([line, await gameOf(echo)]).toEqual([line, before]);
  }
});

test.each(['left', 'left please', 'okay go left', 'left of it', 'now left', 'keep going; okay left'])(
  '"%s" fires beside the wound',
  async (lines) => {
    const ann = await SITUATIONS.wounded(createWorld());
    expect(await ann.say(...lines.split('; '))).toMatch(/^B2/);
  },
);

test('"one down" after a sinking is no shot', async () => {
  const ann = await riggedGame();
  expect(await ann.say('E3', 'two down')).toBe('Fire at E5?');
});

test.each([
  ['right here', /^Red against Blue/],
  ["she's sitting here with me", /^Red against Blue/],
  ["he's at his house", /^Your code is/],
])('"%s" says where the other player is', async (answer, reply) => {
  expect(await createWorld().echo().say('can my brother play', answer)).toMatch(reply);
});

test('a shot with a colour is fired only on that side’s turn', async () => {
  const ann = await SITUATIONS.two(createWorld());
  expect(await ann.say('Blue fires at C3')).toMatch(/that shot wasn't fired\. Red, /);
  expect(await ann.say('Red fires at C3')).toMatch(/^C3/);
});

test('"add a player" takes each free colour, and a record says whose it is', async () => {
  const ann = createWorld().echo();
  expect(await ann.say("I'm Green", 'add a player')).toMatch(/^Welcome, Blue/);
  expect(await ann.say('add a player')).toMatch(/^Welcome, Gold/);
  expect(await ann.say('add a player')).toContain('The players here are Red, Blue, Green and Gold');
  expect(await ann.say("what's my record")).toMatch(/^Gold is playing\./);
});

test.each([
  ['move the cruiser at C1 to G5', 'Cruiser, G5 to G7'],
  ['move the battleship down one', 'Battleship, A2 to A5'],
  ['move my cruiser to the right; E1', 'Cruiser, F1 to F3'],
  ['turn the cruiser at E1', 'Cruiser, E1 to G1'],
  ['move the battleship left', 'That would run off the board'],
  ['A6; put it across', 'Destroyer, A6 to B6'],
])('while placing, "%s" gives "%s"', async (lines, reply) => {
  const ann = createWorld().echo();
  await ann.say("I'll place my ships", 'A1 to A4', 'C1 to C3', 'E1 to E3');
  expect(await ann.say(...lines.split('; '))).toContain(reply);
});

test('on paper, the ship of the last answer can be put right, and a slip leads to a way out', async () => {
  const ann = createWorld().echo();
  await ann.say('start a five ship game on paper', 'A1', 'hit, cruiser');
  expect(await ann.say('actually that was my submarine')).toMatch(/^Noted: \w+ was a hit on your submarine/);
  expect(await ann.say('I slipped up')).toMatch(/^If you read me your fleet/);
});

test('a rematch that is on offer is all that the welcome says', async () => {
  const { ann, bob } = await riggedMatch(createWorld());
  await bob.say('resign', 'yes');
  await ann.say('check', 'start a quick game');
  await playOut(ann, 1);
  await ann.say('stop');
  expect(await ann.open()).toMatch(/challenge|in a row|streak/);
  await bob.say('rematch');
  const welcome = await ann.open();
  expect(welcome).toContain('wants a rematch');
  expect(welcome).not.toMatch(/challenge|in a row|streak/);
});

test('after a word about the match, the question says which game it is for', async () => {
  const { bob } = await riggedMatch(createWorld());
  expect(await bob.insist('daily challenge', 'is it my turn')).toMatch(/their turn\. Now, the daily challenge\. Your/);
});
