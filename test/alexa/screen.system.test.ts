import type { Browser } from 'playwright-core';
import { type Screen, screenDirective } from '../../src/alexa/response/screen';
import { playersIn } from '../../src/game/standing';
import { seaChartDirective } from '../../src/alexa/response/sea-chart';
import { englishLabels } from '../../src/locales/en/labels';
import { STANDING_CAPTIONS } from '../../src/locales/en/voice/standing';
import { LABELS } from '../../src/locales/labels';
import { COLOURS } from '../../src/render/figure';
import { CHART_COLOURS } from '../../src/render/sea-chart/artwork';
import { launchBrowser } from '../support/browser';
import { EchoShow, middleOf, type Rectangle, type Viewport, VIEWPORTS } from '../support/echo-show';
import { SCREENS } from '../support/screens';
import { SEA_CHARTS } from '../support/sea-charts';
import { GAMES, withoutFleets } from '../support/views';

let browser: Browser;
let echo: EchoShow;
beforeAll(async () => (echo = await EchoShow.open((browser = await launchBrowser()))));
afterEach(() => expect(echo.faults.splice(0)).toEqual([]));
afterAll(() => browser.close());

const show = (screen: Screen, viewport: Viewport = VIEWPORTS['hub 960x480']) =>
  echo.show(screenDirective(screen, englishLabels), viewport);
const words = async () => (await echo.texts()).map(({ text }) => text);
const sent = (events: { arguments: string[] }[]) => events.map((event) => event.arguments);

const overlap = (one: Rectangle, other: Rectangle) =>
  one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;

/** A round screen has no corners, and a television may crop a twentieth from each edge. */
function isVisible({ left, top, right, bottom }: Rectangle, { width, height, shape, mode }: Viewport): boolean {
  const across = Math.max(...[left, right].map((x) => Math.abs((2 * x) / width - 1)));
  const down = Math.max(...[top, bottom].map((y) => Math.abs((2 * y) / height - 1)));
  return shape === 'ROUND' ? Math.hypot(across, down) <= 1 : Math.max(across, down) <= (mode === 'TV' ? 0.9 : 1);
}

async function expectToFit(viewport: Viewport, boards = 2): Promise<void> {
  const [texts, grids] = [await echo.texts(), await echo.shapes(COLOURS.sea)];
  const all = [...texts, ...grids];
  expect(grids).toHaveLength(boards);
  expect(texts.filter(({ clipped }) => clipped)).toEqual([]);
  expect(all.filter((box) => !isVisible(box, viewport))).toEqual([]);
  expect(all.filter((box) => all.some((other) => other !== box && overlap(box, other)))).toEqual([]);
}

async function expectOver(square: string, colour: string): Promise<void> {
  const { x, y } = await echo.square(square);
  const distances = (await echo.shapes(colour)).map(middleOf).map((middle) => Math.hypot(middle.x - x, middle.y - y));
  const cell = (await echo.square('B1')).x - (await echo.square('A1')).x;
  expect(Math.min(...distances)).toBeLessThan(cell / 8);
}

describe.each(Object.entries<Viewport>(VIEWPORTS))('on a %s screen', (_, viewport) => {
  test('a wordy reply fits, marks lie on their squares, and a tap fires at the square it touches', async () => {
    const { score, message, prompt, revision } = SCREENS.wordy;
    await show(SCREENS.wordy, viewport);
    await expectToFit(viewport);
    const shown = viewport.shape === 'ROUND' ? expect.stringMatching(/^Ships are straight.*…$/) : message;
    expect(await words()).toEqual(expect.arrayContaining([score, shown, prompt]));
    await expectOver('I4', COLOURS.flame);
    await expectOver('D3', COLOURS.rust);
    for (const square of ['J1', 'A10'])
      expect(sent(await echo.tapSquare(square))).toEqual([['fire', square, revision]]);
  });

  test('a small board fits, and its larger squares take the taps', async () => {
    await show({ ...SCREENS.middle, view: GAMES.pond.middle }, viewport);
    await expectToFit(viewport);
    expect(await words()).not.toContain('F');
    await expectOver('B3', COLOURS.flame);
    expect(sent(await echo.tapSquare('E4'))).toEqual([['fire', 'E4', SCREENS.middle.revision]]);
  });

  test.each([
    ['narrow', { 8: 1, 10: 3, 12: 1 }, 8],
    ['wide', { 7: 1, 11: 90, 12: 210, 13: 300, 14: 340, 15: 280, 16: 200, 17: 120, 19: 40, 22: 9, 36: 1 }, 14],
  ])('a %s spread fits, in place of the small board', async (_, spread, own) => {
    const finishers = { kind: 'finishers', players: playersIn(spread), isToday: true, own, spread } as const;
    await show({ ...SCREENS.middle, standing: { finishers, captions: STANDING_CAPTIONS } }, viewport);
    await echo.page.screenshot({});
    await expectToFit(viewport, viewport.shape === 'ROUND' ? 0 : 1);
    expect(await words()).toEqual(expect.arrayContaining([`${finishers.players} finished today`, 'You', String(own)]));
  });

  test('the daily challenge has one board, which takes the taps', async () => {
    await show({ ...SCREENS.middle, view: withoutFleets(GAMES.quick.middle, { solitaire: true }) }, viewport);
    await expectToFit(viewport, 1);
    expect(await words()).not.toContain('Your fleet');
    expect(sent(await echo.tapSquare('E4'))).toEqual([['fire', 'E4', SCREENS.middle.revision]]);
  });

  test.each(Object.values(LABELS))('the ships fit on their buttons in $language', async (labels) => {
    await echo.show(screenDirective(SCREENS.whichShip, labels), viewport);
    await expectToFit(viewport);
  });

  test('five ships fit as buttons and in the legend, and a tap names one', async () => {
    await show(SCREENS.whichShip, viewport);
    await expectToFit(viewport);
    expect((await words()).includes('submarine')).toBe(viewport.shape !== 'ROUND');
    expect(sent(await echo.tapButton('Carrier'))).toEqual([['ship', 'carrier', SCREENS.whichShip.revision]]);
    expect(sent(await echo.tapButton('Destroyer'))).toEqual([['ship', 'destroyer', SCREENS.whichShip.revision]]);
  });

  test.each([
    ['en', SEA_CHARTS.start, 'Sail on', 'voyage'],
    ['de', SEA_CHARTS.middle, 'Leinen los', 'voyage'],
    ['es', SEA_CHARTS.end, 'Nueva partida', 'start'],
  ])('the sea chart fits in %s, and its islands and button take taps', async (language, stops, label, button) => {
    await echo.show(seaChartDirective({ ...SCREENS.middle, stops }, language), viewport);
    await expectToFit(viewport, 0);
    const islands = await echo.shapes(CHART_COLOURS.grass);
    expect(islands).toHaveLength(stops.length);
    expect(islands.filter((box) => !isVisible(box, viewport))).toEqual([]);
    expect(sent(await echo.tap(middleOf(islands[4])))).toEqual([['mission', stops[4].mission, '']]);
    expect(sent(await echo.tapButton(label))).toEqual([['press', button, '']]);
  });

  test('on paper the buttons answer and the squares do nothing', async () => {
    await show(SCREENS.paper, viewport);
    await expectToFit(viewport);
    await expectOver('I4', COLOURS.flame);
    expect(await words()).toContain(SCREENS.paper.message);
    for (const [result, caption] of Object.entries(englishLabels.answers))
      expect(sent(await echo.tapButton(caption))).toEqual([['answer', result, SCREENS.paper.revision]]);
    expect(await echo.tapSquare('B4')).toEqual([]);
  });
});

test('your own board takes no shots', async () => {
  await show(SCREENS.middle);
  const [own] = await echo.shapes(COLOURS.sea);
  expect(await echo.tap(middleOf(own!))).toEqual([]);
});

test('a fleet being placed is on the large board', async () => {
  await show(SCREENS.placing);
  await expectOver('H2', COLOURS.steel);
  expect(await echo.tapSquare('B4')).toEqual([]);
});

test('before the first game the boards are empty', async () => {
  await show(SCREENS.welcome);
  expect(await words()).toEqual(expect.arrayContaining([SCREENS.welcome.title, SCREENS.welcome.message]));
  expect(await words()).not.toContain(englishLabels.answers.miss);
});

test('texts stay text', async () => {
  const texts = {
    title: '@name',
    score: '${1+1} #{2}',
    message: '<b>Salt</b> &amp; <br> "pepper"',
    prompt: '${payload}',
  };
  await show({ ...SCREENS.middle, ...texts });
  expect(await words()).toEqual(expect.arrayContaining(Object.values(texts)));
});
