import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { reportOf } from '../../src/arena/report/html';
import { reportDataOf } from '../../src/arena/report/replays';
import { Score } from '../../src/arena/tournament/pairing';
import { launchBrowser } from '../support/browser';
import { ROOT } from '../support/tools';
import { DECKS, FLEET, play } from './bots';

const NAMES = ['Admiral Wilhelmina von Hohenzollern-Sigmaringen the Third', 'W'.repeat(60), '提督ヤマモト'];
const GAME = { number: 1, opener: 0, fleets: [FLEET, FLEET], shots: DECKS.join(' '), winner: 0, faults: [null, null] };
const LEFT_OUT = { name: 'ahab.zip', bot: 'ahab.zip', reason: 'it is an archive: unpack it into a folder of its own' };

/** A report with every column, from saved pairings, so that no bot has to play. The first two bots are level. */
async function reportFor(bots, { show = false, ...plan } = {}) {
  const entrants = Array.from({ length: bots }, (_, place) => ({ bot: `${place}`, file: `entry-${place}.py`, place }));
  const scoreOf = ({ place }, rival, games) => {
    const wins = place + rival.place === 1 ? games / 2 : place < rival.place ? games - 1 : 0;
    const faults = [{ reason: 'crash', detail: 'exited with status 1', game: 1, count: 1 }];
    const shooting = { cleanGames: 1, shots: 20, hits: 20, shipsSunk: 10 };
    return { ...new Score(), ...shooting, captainName: NAMES[place % 3], wins, losses: games - wins, draws: 1, faults };
  };
  const find = ({ entrants: [one, other], plan: { games } }) => ({
    played: games,
    scores: [scoreOf(one, other, games), scoreOf(other, one, games)],
    kept: [GAME],
  });
  const tournament = await play(entrants, {
    games: 100,
    finalGames: 2000,
    leftOut: [LEFT_OUT],
    store: { find },
    ...plan,
  });
  const [script, style] = ['main.js', 'style.css'].map((name) => readFileSync(join(ROOT, 'dist/report', name), 'utf8'));
  return reportOf(reportDataOf(tournament, { title: 'Winter Cup', show }), { script, style });
}

let browser;
beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser.close());

test.each([2, 5, 6, 14, 15, 30])('%i bots with long names make one tidy table on every screen', async (bots) => {
  const page = await browser.newPage();
  await page.setContent(await reportFor(bots));
  expect(await page.locator('table').count()).toBe(1);
  expect(await page.locator('tbody tr').last().textContent()).toBe(`–ahab.zipLeft out: ${LEFT_OUT.reason}`);
  for (const [width, height] of [
    [1366, 768],
    [1920, 1080],
    [390, 844],
    [360, 640],
  ]) {
    await page.setViewportSize({ width, height });
    const seen = await page.evaluate(() => {
      const boxes = (selector) => [...document.querySelectorAll(selector)].map((one) => one.getBoundingClientRect());
      const shown = (selector) => boxes(selector).filter((box) => box.width > 0);
      const middle = ({ top, bottom }) => (top + bottom) / 2;
      const rows = boxes('tbody tr').map(middle);
      const scroller = document.querySelector('.scroller');
      return {
        sideways: scroller.scrollWidth > scroller.clientWidth || document.documentElement.scrollWidth > innerWidth,
        fitsHeight: boxes('table')[0].bottom <= innerHeight,
        bars: shown('.interval div').length,
        tiles: shown('.score button').length,
        offRow: shown('.score button').filter((tile) => rows.every((row) => Math.abs(row - middle(tile)) > 1)).length,
      };
    });
    const whenWide = width > 1000 ? { fitsHeight: true, bars: bots, tiles: bots * (bots - 1) } : {};
    expect({ width, ...seen }).toMatchObject({ width, sideways: false, offRow: 0, ...whenWide });
  }
  await page.close();
});

test.each([8, 16, 30])('the last picture of a show of %i bots fits a projector', async (bots) => {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  await page.setContent(await reportFor(bots, { show: true, finalGames: undefined }));
  await page.getByRole('button', { name: 'To the standings' }).click();
  for (let place = 0; place < 4; place++) await page.keyboard.press('ArrowRight');
  expect(await page.getByRole('link', { name: 'The full results' }).count()).toBe(1);
  expect((await page.locator('.show').boundingBox()).height).toBe(768);
  await page.close();
});
