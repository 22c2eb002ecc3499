import { formatSquare } from '../../src/rules/notation';
import { createWorld, type Echo, ssmlOf } from '../support/conversation';
import { rig, riggedGame, sink, WATER } from '../support/players';

describe('undo', () => {
  test.each([[['undo']], [["that's not what I said"]]])('%j takes back one exchange at a time', async (lines) => {
    const ann = await riggedGame();
    await ann.say('B9');
    const before = await ann.view();
    expect(await ann.insist('A1', 'D9', ...lines)).toMatch(/^I've taken back your shot at D9\./);
    await ann.insist(...lines);
    expect(await ann.view()).toEqual(before);
  });

  test("cannot re-roll Alexa's shots, nor move ships out of their way", async () => {
    const ann = await riggedGame();
    const hers = async () => (await ann.view()).shots.filter(({ by }) => by === 'opponent');
    await ann.say('B9', 'D9', 'F9');
    const first = await hers();
    expect(await ann.insist('undo', 'undo', 'undo', 'shuffle')).toContain('stay where they are');
    await ann.say('play cadet', 'H5', 'H6', 'H7');
    expect(await hers()).toEqual(first);
  });

  test.each(['fire at k 4', 'D', 'A1', 'give up', 'sounds off', "what's at B2", 'hint'])(
    'after "%s", which cost nothing, "that\'s not what I said" keeps the shot before',
    async (line) => {
      const ann = await riggedGame();
      expect(await ann.say('A1', line, "that's not what I said")).toMatch(/^Sorry\. That cost you no shot\./);
      expect((await ann.view()).shots).toHaveLength(1);
    },
  );

  test('"no, I said A2" offers to swap the shot, and never adds one', async () => {
    const ann = await riggedGame();
    expect(await ann.say('B9', 'no, I said A2')).toBe('Take back B9, and fire at A2?');
    expect(await ann.say('yes')).toMatch(/^I've taken back your shot at B9\..* A2, .*hit/);
    expect((await ann.view()).shots).toHaveLength(1);
  });

  test.each([[['no, I said 88', 'alpha']], [['last shots', 'no, I said A8']]])(
    '%j still offers the swap',
    async (lines) => {
      const ann = await riggedGame();
      expect(await ann.say('B9', ...lines)).toBe('Take back B9, and fire at A8?');
    },
  );

  test('a shot is not offered back once another device has fired', async () => {
    const world = createWorld();
    const kitchen = await riggedGame('start a new game', world);
    await kitchen.say('B9');
    await world.echo().say('D9');
    expect(await kitchen.say('no, I said B8')).toMatch(/^You missed at D9\. I .*\. Fire at B8\?$/);
  });

  test('has nothing to take back before the first shot or after the last', async () => {
    const ann = await riggedGame();
    expect(await ann.say('undo')).toMatch(/^There's nothing to take back/);
    await sink(ann);
    expect(await ann.say('undo')).toMatch(/^That game is over/);
  });
});

test.each(['sounds on', 'sounds off'])('with %s, "let me think" waits most of a minute', async (setting) => {
  const ann = await riggedGame();
  await ann.say(setting, 'let me think');
  const ssml = ssmlOf(ann.response().outputSpeech);
  expect(ssml.match(/<break time="10s"\/>/g)).toHaveLength(5);
  expect(ssml).not.toMatch(/<break[^>]*>\s*<break/);
});

test.each([
  ["what's at A1", 'On my board, A1 is a hit on a ship still afloat. On your board, A1 is your battleship.'],
  ["what's at J9", 'On my board, J9 is ruled out, as ships never touch. On your board, J9 is open water.'],
  ["what's at A2 on my board", 'On your board, A2 is your battleship.'],
  ['read row ten', 'Row ten, on my board. Sunk: J. Ruled out: I. The rest is untried.'],
  ['read column D', "Column D, on my board. It's all untried."],
  ['read my column C', 'Column C, on your board. Ship: one, two, three, five and six. The rest is open water.'],
  [
    'which ships are left',
    'I have a battleship, two cruisers, three destroyers and three submarines afloat. You have a',
  ],
  ['read the board', 'On my board. Hit and still afloat: A1. Sunk: a submarine at J10.'],
  ['where is my battleship', 'Battleship: A1 to A4.'],
  ['what were the last shots', 'You sank a submarine at J10, then hit A1.'],
])('"%s" is answered', async (line, answer) => {
  const ann = await riggedGame();
  expect(await ann.say('J10', 'A1', line)).toContain(answer);
});

test('a hint follows up a hit, and "yes" takes it', async () => {
  const ann = await riggedGame();
  expect(await ann.say('A1', 'A2', 'give me a hint')).toBe("I'd try A3. It's a sure hit. Fire there?");
  await ann.say('yes');
  expect(formatSquare((await ann.view()).shots.at(-1)!.square)).toBe('A3');
});

test('settings are remembered, and heard', async () => {
  const ann = createWorld().echo();
  await ann.say('easy', 'take turns', 'brief replies', 'sounds off', 'spelling alphabet on', 'play on paper', 'stop');
  expect(await ann.say('my settings')).toMatch(
    /^The level is Cadet\. You keep your ships on paper\. Turns alternate, hit or miss\. I give brief replies\. Sounds are off\. The spelling alphabet is on\./,
  );
  await ann.say('new game');
  await rig(ann);
  expect(await ann.say('A1')).toMatch(/^Alpha one, hit! My shot, [a-z]+ [a-z]+\?$/);
  expect(ssmlOf(ann.response().outputSpeech)).not.toContain('<audio');
});

test('a new level applies at once before the first shot, and to the next game after it', async () => {
  const ann = await riggedGame();
  await ann.say('play admiral', 'B9');
  expect(await ann.say('play cadet')).toContain('That starts with your next game.');
  expect((await ann.player()).solo!.level).toBe('admiral');
});

describe('the record', () => {
  async function win(ann: Echo, ...first: string[]) {
    await ann.say('start a new game');
    await rig(ann);
    await ann.insist(...first);
    return sink(ann);
  }

  test('keeps wins by level, the streak and the best game, and suggests a promotion', async () => {
    const ann = createWorld().echo();
    await win(ann, 'B9');
    expect(await win(ann)).toContain("That's your best game yet. Two wins in a row!");
    expect(await win(ann, 'B9')).toContain('Ready to take on Admiral?');
    await ann.say('play admiral', 'yes', 'B9');
    expect(await ann.say('my record')).toMatch(
      /^Against Captain: three wins and no losses\. Your streak is three wins\. Your best game took 20 shots, against Captain\./,
    );
    expect(await ann.say('give up', 'yes', 'my record')).toContain('Against Admiral: no wins and one loss. Your best');
  });

  test('a game with a shot taken back is a win, but no best, streak or promotion', async () => {
    const ann = createWorld().echo();
    for (let game = 0; game < 3; game++) expect(await win(ann, 'B9', 'undo')).not.toMatch(/promotion|in a row|best/);
    expect(await ann.say('my record')).toBe('Against Captain: three wins and no losses. Play again?');
  });

  test('tips fade with experience', async () => {
    const ann = createWorld().echo();
    const tips = [];
    for (let game = 0; game < 4; game++) {
      await ann.say('start an easy game');
      await rig(ann);
      let count = 0;
      for (const square of WATER.slice(0, 20)) if ((await ann.say(square)).includes('Tip:')) count++;
      tips.push(count);
      await ann.say('give up', 'yes');
    }
    expect(tips).toEqual([4, 4, 1, 0]);
  });
});
