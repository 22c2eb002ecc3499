import { formatSquare } from '../../src/rules/notation';
import { shotsOf } from '../../src/rules/view';
import { LOG } from '../../src/store/shorthand';
import { createWorld, type Echo } from '../support/conversation';
import { riggedMatch } from '../support/phases';
import { riggedGame } from '../support/players';

const logOf = async (echo: Echo) => LOG.write((await echo.player()).solo!.battle.shots);

test('"oops" takes nothing back without a yes, and a square in its place is no second shot', async () => {
  const ann = await riggedGame();
  expect(await ann.say('B9', 'oops')).toBe('Take back your shot at B9?');
  expect(await ann.say('H9')).toBe('Take back B9, and fire at H9?');
  await ann.say('no');
  expect(shotsOf(await ann.view(), 'you')).toHaveLength(1);
});

test("saying Alexa's hit back fires nothing", async () => {
  const ann = await riggedGame();
  await ann.say('B9');
  const before = await logOf(ann);
  await ann.say(`hit ${formatSquare((await ann.view()).shots.at(-1)!.square)}`);
  expect(await logOf(ann)).toBe(before);
});

test.each([
  [['D9', 'no, I said B9', 'yes'], false],
  [['D9', 'no, I said H2', 'yes'], true],
  [['D9', 'no, I said B9', 'yes', 'no, I said E9', 'yes'], true],
])('after %j, whether the record has paid is %s', async (lines, paid) => {
  const ann = await riggedGame();
  await ann.say(...lines);
  expect([(await ann.player()).solo!.tookBack, shotsOf(await ann.view(), 'you').length]).toEqual([paid, 1]);
});

test('a swap for a square that has been tried keeps the shot', async () => {
  const ann = await riggedGame();
  await ann.say('B9', 'D9');
  const before = await logOf(ann);
  expect(await ann.say('no, I said B9', 'yes')).toMatch(/^You've already fired at B9/);
  expect(await logOf(ann)).toBe(before);
});

test('"easier" is one step, and the game in hand is told apart from the next', async () => {
  const ann = await riggedGame('start a hard game');
  expect(await ann.say('B9', 'easier')).toMatch(/^The level is Captain\. That starts with your next game/);
  expect(await ann.say('what level am I playing')).toMatch(
    /^This game is at Admiral level\. From the next game: The level is Captain/,
  );
});

test('"play again" accepts a rematch', async () => {
  const { ann, bob } = await riggedMatch(createWorld());
  await bob.say('resign', 'yes', 'yes');
  expect(await ann.say('check', 'play again')).toMatch(/^You have an opponent/);
});
