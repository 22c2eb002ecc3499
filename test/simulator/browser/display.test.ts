import { boardsOf, rowsOf } from '../../../src/render/marks';
import { displayOf } from '../../../src/simulator/browser/display';
import { SUGGESTIONS } from '../../../src/simulator/browser/suggestions';
import { createWorld } from '../../support/conversation';

async function after(lines, world = createWorld()) {
  const echo = world.echo('ann', { screen: true });
  await echo.open();
  await echo.say(...lines);
  return { echo, display: displayOf(echo.last()) };
}

test.each([
  ['aiming', ['fire at B4', 'J9'], 'target'],
  ['on paper', ['play on paper', 'undo'], 'target'],
  ['placing', ["I'll place my ships", 'A1 to A4'], 'own'],
  ['inviting', ['play a friend'], 'neither'],
  ['at the end', ['fire at B4', 'give up', 'yes'], 'neither'],
])("%s, each board has the marks of the player's view", async (_, lines, live) => {
  const { echo, display } = await after(lines);
  for (const [which, board] of Object.entries(boardsOf(await echo.view()))) {
    const rows = rowsOf(board).map((cells) => cells.map(({ mark }) => ({ mark })));
    expect(display.screen[which]).toMatchObject({ rows, live: which === live });
  }
});

test.each([
  [["I'll place my ships"], ''],
  [["I'll place my ships", 'A1 to A4'], '1 placed'],
  [["I'll place my ships", 'A1 to A4', 'place the rest'], '10 afloat'],
  [['play on paper'], '10 afloat'],
])('after %j, the caption of your fleet is "%s"', async (lines, caption) => {
  expect((await after(lines)).display.screen.own.caption).toBe(caption);
});

test('a check without news leaves the wait as it was, and a guest changes it', async () => {
  const world = createWorld();
  const { echo, display } = await after(['play a friend'], world);
  const checked = async () => (await echo.say('check'), displayOf(echo.last()).waitingAt);
  expect(display.waitingAt).toBeDefined();
  expect(await checked()).toBe(display.waitingAt);
  await world.echo('bob').say(`join game ${/\d{6}/.exec(display.card.title)}`);
  expect(await checked()).not.toBe(display.waitingAt);
});

test.each([...new Set(Object.values(SUGGESTIONS).flat())])(
  'the skill understands the suggestion "%s"',
  async (line) => {
    const { echo } = await after([line]);
    expect(echo.last().response.sessionAttributes.memory.fallbacks).toBe(0);
  },
);
