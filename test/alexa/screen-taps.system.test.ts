import type { interfaces } from 'ask-sdk-model';
import type { Browser } from 'playwright-core';
import { formatSquare } from '../../src/rules/notation';
import { launchBrowser } from '../support/browser';
import { createWorld, type Echo } from '../support/conversation';
import { EchoShow, VIEWPORTS } from '../support/echo-show';

let browser: Browser;
let glass: EchoShow;
beforeAll(async () => (glass = await EchoShow.open((browser = await launchBrowser()))));
afterEach(() => expect(glass.faults.splice(0)).toEqual([]));
afterAll(() => browser.close());

function showReply(echo: Echo): Promise<void> {
  const [directive] = echo.response().directives as interfaces.alexa.presentation.apl.RenderDocumentDirective[];
  return glass.show(directive!, VIEWPORTS['hub 960x480']);
}

async function shotsOf(echo: Echo, side: string): Promise<string[]> {
  const { shots } = await echo.view();
  return shots.filter(({ by }) => by === side).map(({ square, result }) => `${formatSquare(square)} ${result}`);
}

test('a tap on a square fires once, and the screen it came from fires no more', async () => {
  const echo = createWorld().echo('ann', { screen: true });
  await echo.say('start a new game');
  await showReply(echo);
  const [tap] = await glass.tapSquare('B4');
  const [staleTap] = await glass.tapSquare('H8');

  expect(await echo.tap(tap!.arguments)).toMatch(/^B4/);
  expect(await shotsOf(echo, 'you')).toEqual([expect.stringMatching(/^B4 /)]);
  const before = await echo.view();
  await echo.tap(tap!.arguments);
  await echo.tap(staleTap!.arguments);
  expect(await echo.view()).toEqual(before);

  await showReply(echo);
  const [freshTap] = await glass.tapSquare('H8');
  await echo.tap(freshTap!.arguments);
  expect(await shotsOf(echo, 'you')).toEqual([expect.stringMatching(/^B4 /), expect.stringMatching(/^H8 /)]);
});

test("a tap from an earlier game's screen changes nothing", async () => {
  const echo = createWorld().echo('ann', { screen: true });
  await echo.say('start a new game');
  await showReply(echo);
  const [tap] = await glass.tapSquare('B4');
  await echo.say('fire at J1', 'start a new game', 'yes');
  await echo.tap(tap!.arguments);
  expect((await echo.view()).shots).toEqual([]);
});

test('on paper a button answers one shot, however often it is pressed', async () => {
  const echo = createWorld().echo('ann', { screen: true });
  await echo.say('play on paper');
  for (const square of ['A1', 'C1', 'E1', 'G1', 'I1'])
    if ((await echo.view()).awaiting === undefined) await echo.say(`fire at ${square}`);
  const awaited = formatSquare((await echo.view()).awaiting!);
  await showReply(echo);
  const [tap] = await glass.tapButton('Hit');

  await echo.tap(tap!.arguments);
  const before = await echo.view();
  expect(before.awaiting).toBeDefined();
  await echo.tap(tap!.arguments);
  expect(await shotsOf(echo, 'opponent')).toEqual([`${awaited} hit`]);
  expect(await echo.view()).toEqual(before);
});
