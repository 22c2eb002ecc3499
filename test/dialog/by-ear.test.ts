import { formatSquare, parseFleet } from '../../src/rules/notation';
import { seededRandom } from '../../src/rules/random';
import { CLASSIC } from '../../src/rules/rule-sets';
import { shotsOf } from '../../src/rules/view';
import { createWorld, type Echo, ssmlOf, wordCount } from '../support/conversation';
import { captainsShot, playOut, rig, riggedGame } from '../support/players';

// Alexa's battleship lies at D5 to G5, and no other ship is near it.
const SPREAD = parseFleet(CLASSIC, 'D5-G5 A1-C1 E1-G1 I1-J1 A9-A10 C9-C10 E10 G10 J8 J10')!;

async function after(...lines: string[]) {
  const ann = createWorld().echo();
  await ann.say('start a new game', 'tips off');
  await rig(ann, SPREAD);
  await ann.say(...lines);
  return ann;
}

const ownShots = async (echo: Echo) => shotsOf(await echo.view(), 'you').map(({ square }) => formatSquare(square));

test.each([
  [['E5'], 'left', 'D5'],
  [['E5'], 'up one', 'E4'],
  [['E5'], 'down two', 'E7'],
  [['E5', 'up'], 'right', 'F5'],
  [['E5', 'F5'], 'left', 'D5'],
  [['E5', 'F5'], 'keep going', 'G5'],
  [['E5', 'F5'], 'the other way', 'D5'],
  [['E5', 'up'], 'the other way', 'E6'],
  [['B3', 'to the right'], 'yes', 'C3'],
  [[], 'below C7', 'C8'],
  [[], 'two above C7', 'C5'],
  [['next to C7'], 'left', 'B7'],
  [['left'], 'C7', 'B7'],
  [[], 'top right corner', 'J1'],
  [['F5', 'G5', 'H5', 'keep going'], 'yes', 'E5'],
  [['84'], 'the second one', 'H4'],
])('after %j, "%s" fires at %s, and says so', async (before, line, square) => {
  const ann = await after(...before);
  expect(await ann.say(line)).toMatch(new RegExp(`^${square}\\b`));
  expect((await ownShots(ann)).at(-1)).toBe(square);
});

test.each([
  [['A1'], 'left', 'That far left of A1 is off the board.'],
  [['E5'], 'keep going', 'Which side of E5'],
  [[], 'keep going', 'No open hits.'],
  [['E5'], 'should I try A3', 'A3 leaves a wounded ship afloat. D5 is better. Fire at A3?'],
  [['E5', 'E4'], "what's around E5", 'Open beside E5: D5, F5 and E6.'],
  [['E5', 'F5'], 'where are my hits', 'Hit at E5 to F5. Open: D5, G5.'],
  [['E5', 'B5'], "what's left in row five", 'Open in row five: A, C to D, F to J.'],
  [['E5', "what's left in row five"], 'next row', 'Open in row six: A to C, E, G to J.'],
  [['E5'], "what's left in column E", 'Open in column E: one to four, six to ten.'],
  [['E5'], "what's left in the top left", 'Open in row three: A to E. Say "next" for more.'],
  [['E5', "what's left in the top left"], 'next', 'Open in row four: A to C, E. Open in row five: A to D. Your'],
  [['C3', 'I9'], "where's the biggest gap", 'The biggest gap runs from D1 to J8. Its middle is G4.'],
  [['E10'], 'how are your submarines doing', 'My submarines: one sunk and three afloat.'],
  [[], 'how is my battleship doing', 'Your battleship is untouched.'],
])('after %j, "%s" is answered and fires nothing', async (before, line, answer) => {
  const ann = await after(...before);
  const shots = await ownShots(ann);
  expect(await ann.say(line)).toContain(answer);
  expect(await ownShots(ann)).toEqual(shots);
});

test.each(['start a new game', 'five ships', 'quick game'])(
  'all through "%s", status is under 30 words, wound first, and no reading is long',
  async (opening) => {
    const ann = createWorld().echo();
    await ann.say(opening, 'play cadet');
    const random = seededRandom(opening);
    for (let view = await ann.view(); !view.winner; view = await ann.view()) {
      const status = await ann.say('status');
      expect([status, wordCount(status) < 30, /^(\w+ h|H)it at/.test(status)]).toEqual([
        status,
        true,
        view.target.chart.squares.includes('hit'),
      ]);
      expect((await ann.say('read the board')).match(/[A-J]\d/g)?.length ?? 0).toBeLessThanOrEqual(14);
      expect(wordCount(await ann.say('next'))).toBeLessThan(40);
      await ann.say(captainsShot(view, random));
    }
  },
);

test('a screen gets the score and the card, until the player says that they cannot see it', async () => {
  const ann = await riggedGame('start a new game', createWorld(), { screen: true });
  expect(await ann.say('A1', 'status')).toContain('Alexa app');
  expect(await ann.say("I can't see the screen")).toContain('Hit at A1.');
  expect(await ann.say('stop', 'status')).toMatch(/^Hit at A1/);
  expect((await playOut(ann, 1)).filter((reply) => reply.includes(' app'))).toEqual([]);
});

test('the pace and tips off are remembered', async () => {
  const ann = await riggedGame();
  await ann.say('speak slower', 'tips off', 'stop', 'A1');
  expect(ssmlOf(ann.response().outputSpeech)).toMatch(/<audio[^>]*> <prosody rate="85%">/);
  expect(await ann.say('speak slower', 'speak slower')).toMatch(/^That's as slow as I go/);
  await ann.say('speak faster', 'speak faster');
  expect((await playOut(ann, 1)).filter((reply) => reply.includes('Tip'))).toEqual([]);
  expect(ssmlOf(ann.response().outputSpeech)).not.toContain('prosody');
});
