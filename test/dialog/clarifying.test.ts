import { formatSquare } from '../../src/rules/notation';
import { createWorld } from '../support/conversation';
import { riggedGame } from '../support/players';

test.each([
  ['4', 'Row four. Which letter?', 'alpha', 'A4'],
  ['b', 'Column B. Which number?', '7', 'B7'],
  ['84', 'I heard A4 or H4. Alpha or hotel?', 'hotel', 'H4'],
  ['84', 'I heard A4 or H4. Alpha or hotel?', 'a four', 'A4'],
  ['aye 3', 'I heard A3 or I3. Alpha or india?', 'india', 'I3'],
  ['b 4 c 5', 'Which one: B4 or C5?', 'five', 'C5'],
  ['b', 'Column B. Which number?', 'd 9', 'D9'],
])('"%s" is met with "%s", and "%s" fires at %s', async (first, question, second, square) => {
  const ann = await riggedGame();
  expect(await ann.say(first)).toBe(question);
  expect((await ann.view()).shots).toEqual([]);
  await ann.say(second);
  expect(formatSquare((await ann.view()).shots[0]!.square)).toBe(square);
});

test('"eight" for the letter is still two readings', async () => {
  const ann = await riggedGame();
  expect(await ann.say('4', 'eight')).toBe('I heard A4 or H4. Alpha or hotel?');
});

test('half a square outlasts help and noise, but not a no', async () => {
  const ann = await riggedGame();
  expect(await ann.say('c', 'help', 'fire at pizza', '5')).toMatch(/^C5/);
  expect(await ann.say('c', 'no', '6')).toBe('Row six. Which letter?');
});

test('a question about an unclear square is answered once it is clear, and fires nothing', async () => {
  const ann = await riggedGame();
  expect(await ann.say("what's at 84", 'alpha')).toMatch(
    /^On my board, A4 is untried\. On your board, A4 is your battleship\./,
  );
  expect((await ann.view()).shots).toEqual([]);
});

test('either end of a ship can be cleared up', async () => {
  const ann = createWorld().echo();
  expect(await ann.say("I'll place my ships", 'aye 1 to 84', 'alpha')).toBe(
    'Now the other end. I heard A4 or H4. Alpha or hotel?',
  );
  expect(await ann.say('alpha')).toMatch(/^Battleship, A1 to A4\./);
});

test("a new user's unclear shot starts no game", async () => {
  const ann = createWorld().echo();
  expect(await ann.say('fire at b')).toBe('Column B. Which number?');
  expect(await ann.storedText()).toBeUndefined();
  expect(await ann.say('4')).toMatch(/^New game\. B4/);
});

test('a column with two readings is asked about before it is read', async () => {
  const ann = await riggedGame();
  expect(await ann.say('read column edge')).toBe('Column echo or hotel?');
  expect(await ann.say('hotel')).toMatch(/^Column H, on my board/);
});

test('a square that does not fit the half before it is a shot', async () => {
  const ann = await riggedGame();
  expect(await ann.say("what's at B", 'fire at C5')).toMatch(/^C5, .*hit/);
});
