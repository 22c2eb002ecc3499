import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import axe from 'axe-core';
import { MARK_FIGURES } from '../../src/render/artwork';
import { COLOURS } from '../../src/render/figure';
import { launchBrowser } from '../support/browser';
import { DECKS, FLEET } from './bots';
import { workshop } from './workshop';

const HOSTILE = '</script><img src=x onerror=alert(1)>';
const shooter = (name, shots) => `let fired;
  export default {
    captainName: ${JSON.stringify(name)},
    prepareShipsForNewBattle: () => ((fired = 0), ${JSON.stringify(FLEET.split(' '))}),
    shoot: () => ${JSON.stringify(shots)}[fired++],
    reportLastShotResult() {},
    reportOpponentsLastShotResult() {},
  };`;
const LONG_TITLE = 'The Winter Cup of the Lower Rhine .NET and Python User Groups';
const { folder, run } = workshop({
  'nemo.js': shooter('Nemo', ['J5', ...DECKS]),
  'slow.js': shooter('Slow', ['J5', 'J6', 'J7', ...DECKS]),
  'villain.js': shooter(HOSTILE, ['E3', 'J5', 'J6']),
});

let browser, page, trouble;
beforeAll(async () => {
  const bots = ['nemo.js', 'villain.js', 'cmd:echo Broken; echo "<b>A1"'];
  const report = ['--report', 'report.html', '--title', LONG_TITLE];
  await run(['tournament', ...bots, '--games', '2', '--timeout', '60000', ...report]);
  const show = ['--report', 'show.html', '--show', '--title', `Cup ${HOSTILE}`];
  await run(['duel', 'nemo.js', 'villain.js', '--games', '2', '--timeout', '60000', ...show]);
  const final = ['--report', 'final.html', '--final'];
  await run(['tournament', 'nemo.js', 'slow.js', 'villain.js', '--games', '2', '--timeout', '60000', ...final]);
  browser = await launchBrowser();
});
afterAll(() => browser.close());

beforeEach(async () => {
  const url = pathToFileURL(join(folder, 'report.html')).href;
  page = await browser.newPage({ viewport: { width: 1280, height: 720 }, reducedMotion: 'reduce' });
  trouble = [];
  for (const event of ['pageerror', 'console']) page.on(event, (happening) => trouble.push(happening));
  page.on('request', (request) => request.isNavigationRequest() || trouble.push(request.url()));
  await page.clock.install({ time: 0 });
  await page.goto(url);
});
afterEach(async () => {
  await page.close();
  expect(trouble).toEqual([]);
});

const press = (name) => page.getByRole('button', { name, exact: true }).click();
const caption = () => page.getByRole('status').textContent();
async function violations() {
  await page.evaluate(axe.source);
  return page.evaluate('axe.run().then(({ violations }) => violations.map(({ id }) => id))');
}
const mark = (name) => `path[d="${MARK_FIGURES[name][0].path}"]`;
/** Those on the grid, without the miniatures beneath it. */
const HULL = `[transform*="scale(1)"] > path:is([fill="${COLOURS.steel}"], [fill="${COLOURS.rust}"])`;
const counts = (selector) =>
  page
    .locator('.board')
    .evaluateAll((boards, of) => boards.map((board) => board.querySelectorAll(of).length), selector);

test('the standings show names and reasons as text, and the page is accessible', async () => {
  expect(await page.locator('h1').textContent()).toBe('Too close to call');
  expect(await page.getByRole('rowheader').allTextContents()).toEqual(['Nemo', HOSTILE, 'Broken']);
  expect(await page.getByRole('listitem').textContent()).toMatch(
    /illegal fleet in 4 games, first in game 1 against .* \("<b>A1" is not/,
  );
  expect(await page.locator('img, b').count()).toBe(0);
  expect(await violations()).toEqual([]);
});

test('a game is stepped through on two boards, and skipped to its result', async () => {
  expect(await caption()).toBe('Nemo fires first');
  await press('Step');
  await press('Step');
  expect(await caption()).toBe(`${HOSTILE} fires at E3: sunk`);
  expect([await counts(mark('wreck')), await counts(mark('miss')), await counts(HULL)]).toEqual([
    [1, 0],
    [0, 1],
    [10, 10],
  ]);
  await page.getByLabel('Show ships').uncheck();
  expect(await counts(HULL)).toEqual([1, 0]);
  await page.keyboard.press('ArrowLeft');
  expect(await caption()).toBe('Nemo fires at J5: miss');
  await press('Skip to the result');
  expect(await caption()).toBe('Nemo wins in 21 shots');
  expect(await counts(mark('wreck'))).toEqual([1, 20]);
  await press('Next game');
  expect(await caption()).toBe(`${HOSTILE} fires first`);
});

test('play follows the speed, pauses, and stops at the end', async () => {
  const shotsAfter = async (ms) => {
    await page.clock.runFor(ms);
    return page.getByRole('slider').inputValue();
  };
  await page.clock.pauseAt(3_600_000);
  await press('Play');
  expect(await shotsAfter(1010)).toBe('4');
  await press('Pause');
  expect(await shotsAfter(1010)).toBe('4');
  await page.getByLabel('Speed').selectOption('8');
  await press('Play');
  expect(await shotsAfter(1010)).toBe('12');
  expect(await shotsAfter(9000)).toBe('23');
  expect(await page.locator('.primary').textContent()).toBe('Play');
});

test('a score in the cross table brings up that pairing, and the replay fits the screen', async () => {
  await press('Nemo: 2 of 2 against Broken');
  expect(await caption()).toMatch(/^Technical loss for Broken: illegal fleet/);
  await page.getByLabel('Pairing').selectOption({ index: 0 });
  const { y, height } = await page.locator('#replay').boundingBox();
  expect([Math.abs(Math.round(y)), height]).toEqual([0, 720]);
});

test('technical losses are marked on the tile, in the list of games and on the board', async () => {
  await press('Broken: 0 of 2 against Nemo, with a technical loss in 2 games');
  expect(await page.locator('#game option').allTextContents()).toEqual(['1 ⚠ illegal fleet', '2 ⚠ illegal fleet']);
  expect(await page.locator('figure.faulted figcaption').textContent()).toBe('Broken⚠ illegal fleet');
});

test('the show hides the result, keeps a running score, and reveals the standings last', async () => {
  await page.goto(pathToFileURL(join(folder, 'show.html')).href);
  await page.clock.pauseAt(3_600_000);
  const scoreAfter = async (ms) => {
    await page.clock.runFor(ms);
    return page.locator('.running-score').textContent();
  };
  expect([await page.title(), await page.locator('h1').textContent()]).toEqual(Array(2).fill(`Cup ${HOSTILE}`));
  expect(await page.locator('main').textContent()).not.toMatch(/wins|2–0|close/);
  await page.keyboard.press(' ');
  expect([await scoreAfter(1000), await scoreAfter(3000), await scoreAfter(6000)]).toEqual(['0 – 0', '1 – 0', '2 – 0']);
  await page.clock.runFor(1500);
  expect(await page.getByRole('listitem').allTextContents()).toEqual(['?', '?']);
  await page.clock.runFor(2000);
  expect(await page.getByRole('listitem').allTextContents()).toEqual(['1Nemo2', `2${HOSTILE}0`]);
  await page.clock.resume();
  expect(await violations()).toEqual([]);
  await page.getByRole('link', { name: 'The full results' }).click();
  await page.locator('#standings').waitFor();
});

test("a tournament's show gives every pairing's score, and hides the points near the end", async () => {
  await page.goto(pathToFileURL(join(folder, 'final.html')).href);
  await page.getByRole('link', { name: 'Start the show' }).click();
  const scores = [];
  while (!(await page.getByRole('heading', { name: 'The standings' }).count())) {
    await press('Skip');
    if (await page.locator('.pairing-score').count())
      scores.push([await page.locator('.running-score').textContent(), await page.getByRole('listitem').count()]);
  }
  expect(scores).toEqual([
    ['2 – 0', 2],
    ['2 – 0', 3],
    ['2 – 0', 0],
  ]);
});

test('a show crowns nobody whose lead may be luck', async () => {
  await page.getByRole('link', { name: 'Start the show' }).click();
  await press('To the standings');
  await press('Skip');
  await press('Skip');
  expect(await page.locator('h1').textContent()).toBe('Too close to call');
  expect(await page.locator('.leader').count()).toBe(3);
});

test('a show ends on the final, and does not give its winner away before', async () => {
  await page.goto(`${pathToFileURL(join(folder, 'final.html')).href}#show`);
  await press('To the standings');
  const headings = [];
  while (!(await page.getByRole('link', { name: 'The full results' }).count())) {
    headings.push(await page.locator('h1').textContent());
    await press('Skip');
  }
  expect([...new Set(headings)]).toEqual(['The standings', 'Too close to call', 'The final']);
  expect(await page.locator('h1').textContent()).toBe('Nemo wins the final');
  expect(await page.locator('.leader').allTextContents()).toEqual(['1Nemo100–0']);
  await page.getByRole('link', { name: 'The full results' }).click();
  expect(await page.locator('td.final').allTextContents()).toEqual(['100–0', '50–50', '0–100']);
  expect(await page.locator('td.points').allTextContents()).toEqual(['4', '2', '0']);
  expect(await violations()).toEqual([]);
});

test('on a phone, every tile, both boards and all the controls are in view', async () => {
  await page.setViewportSize({ width: 390, height: 844 });
  const outOfView = (selector) =>
    page.locator(selector).evaluateAll((all) =>
      all
        .filter((one) => {
          const { left, top, right, bottom } = one.getBoundingClientRect();
          return left < 0 || top < -1 || right > 390 || bottom > 845;
        })
        .map((one) => one.outerHTML),
    );
  expect(await outOfView('.score button')).toEqual([]);
  await press(`Nemo: 2 of 2 against ${HOSTILE}`);
  expect(await outOfView('#replay :is(button, select, input, .board)')).toEqual([]);
  await page.getByRole('link', { name: 'Start the show' }).click();
  await press('Skip');
  expect(await outOfView('.show, .show :is(button, select, .board)')).toEqual([]);
});
