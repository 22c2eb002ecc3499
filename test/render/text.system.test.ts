import type { Browser } from 'playwright-core';
import { englishLabels } from '../../src/locales/en/labels';
import { boardsText } from '../../src/render/text';
import { launchBrowser } from '../support/browser';
import { GAMES, VIEWS } from '../support/views';

const TEN_BY_TEN = [...Object.values(VIEWS), GAMES['five-ship'].middle];

let browser: Browser;
beforeAll(async () => (browser = await launchBrowser()));
afterAll(() => browser.close());

/** How far any character strays from its column, in pixels, on a narrow card that collapses spaces. */
async function strayOf(text: string, font: string): Promise<number> {
  const page = await browser.newPage({ viewport: { width: 280, height: 800 } });
  await page.setContent(`<body lang="en" style="font: 17px ${font}; white-space: pre-line">`);
  const lefts: number[][] = await page.evaluate(`{
    const node = document.body.appendChild(new Text(${JSON.stringify(text)}));
    const range = new Range();
    [...node.data.matchAll(/^\\S{12}$/gm)].map((row) => [...row[0]].map((_, column) => {
      range.setStart(node, row.index + column);
      range.setEnd(node, row.index + column + 1);
      return range.getBoundingClientRect().left;
    }));
  }`);
  await page.close();
  expect(lefts).toHaveLength(22 * TEN_BY_TEN.length);
  return Math.max(...lefts.flatMap((row) => row.map((left, column) => Math.abs(left - lefts[0]![column]!))));
}

const CARDS = TEN_BY_TEN.map((view) => boardsText(view, englishLabels)).join('\n');

test.each(['sans-serif', 'serif', "'Noto Sans CJK JP'"])('the columns line up in %s, unwrapped', async (font) => {
  expect(await strayOf(CARDS, font)).toBeLessThan(0.5);
});

test('the same grids in ASCII would not', async () => {
  expect(await strayOf(CARDS.normalize('NFKC'), 'sans-serif')).toBeGreaterThan(17);
});
