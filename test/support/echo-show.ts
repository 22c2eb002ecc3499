import { readFileSync } from 'node:fs';
import type { Browser, Page } from 'playwright-core';

export interface Viewport {
  /** In pixels. */
  width: number;
  height: number;
  dpi: number;
  shape?: 'ROUND';
  mode?: 'TV';
}

export const VIEWPORTS = {
  'round 480x480': { width: 480, height: 480, dpi: 160, shape: 'ROUND' },
  'hub 960x480': { width: 960, height: 480, dpi: 160 },
  'hub 1280x800': { width: 1280, height: 800, dpi: 213 },
  'hub 1920x1080': { width: 1920, height: 1080, dpi: 160 },
  'portrait 1080x1920': { width: 1080, height: 1920, dpi: 160 },
  'tv 1920x1080': { width: 1920, height: 1080, dpi: 320, mode: 'TV' },
} satisfies Record<string, Viewport>;

export interface Rectangle {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** What the engine sends when something is tapped. */
export interface UserEvent {
  arguments: string[];
  source: object;
  components: object;
}

export const middleOf = ({ left, top, right, bottom }: Rectangle) => ({ x: (left + right) / 2, y: (top + bottom) / 2 });

/** A screen run by Amazon's own APL engine, in Chromium. */
export class EchoShow {
  /** What the engine complained of. */
  readonly faults: string[] = [];

  private constructor(readonly page: Page) {
    page.on('pageerror', (error) => this.faults.push(error.message));
    page.on('console', (line) => {
      if (['warning', 'error'].includes(line.type()) && !isHarmless(line.text())) this.faults.push(line.text());
    });
  }

  static async open(browser: Browser): Promise<EchoShow> {
    const page = await browser.newPage({ hasTouch: true });
    await page.route('**', (route) => route.abort());
    // Amazon's typeface is not to be had offline, so the one that the system tests install stands in for it.
    await page.setContent(`<style>* { margin: 0; font-family: 'Noto Sans CJK JP' !important }</style>`);
    const engine = readFileSync(require.resolve('apl-viewhost-web'), 'utf8');
    await page.addScriptTag({ content: `${engine};window.ready = AplRenderer.initEngine();` });
    await page.evaluate('ready.then(() => {})');
    return new EchoShow(page);
  }

  async show(directive: { document?: unknown; datasources?: unknown }, viewport: Viewport): Promise<void> {
    await this.page.setViewportSize(viewport);
    await this.page.evaluate(`(async ({ directive, viewport }) => {
      window.renderer?.destroy();
      window.events = [];
      document.body.innerHTML = '<div></div>';
      const content = AplRenderer.Content.create(JSON.stringify(directive.document));
      content.addData('payload', JSON.stringify(directive.datasources));
      window.renderer = AplRenderer.default.create({
        content,
        view: document.body.firstChild,
        viewport: { ...viewport, isRound: viewport.shape === 'ROUND' },
        mode: viewport.mode ?? 'HUB',
        theme: 'dark',
        environment: { agentName: 'test', agentVersion: '1' },
        utcTime: 0,
        localTimeAdjustment: 0,
        onSendEvent: (event) => events.push(event),
      });
      await renderer.init();
    })(${JSON.stringify({ directive, viewport })})`);
  }

  /** Every text, with the room that its letters take, and whether a box around it cuts it off. */
  texts(): Promise<(Rectangle & { text: string; clipped: boolean })[]> {
    return this.page.evaluate(`[...document.body.firstChild.querySelectorAll('p')].map((paragraph) => {
      const range = new Range();
      range.selectNodeContents(paragraph);
      const { left, right, ...lines } = range.getBoundingClientRect().toJSON();
      const leading = 0.25 * parseFloat(paragraph.style.fontSize);
      const [top, bottom] = [lines.top + leading, lines.bottom - leading];
      const frame = paragraph.parentElement.parentElement.getBoundingClientRect();
      const clipped = top < frame.top - 1 || bottom > frame.bottom + 1;
      return { text: paragraph.textContent.replaceAll('\\u00a0', ' '), left, top, right, bottom, clipped };
    })`);
  }

  /** Where shapes of this colour are drawn. */
  shapes(colour: string): Promise<Rectangle[]> {
    const rgb = `rgb(${[...Buffer.from(colour.slice(1), 'hex')].join(', ')})`;
    return this.page.evaluate(`[...document.querySelectorAll('path')]
      .filter((path) => getComputedStyle(path).fill === '${rgb}')
      .map((path) => path.getBoundingClientRect().toJSON())`);
  }

  /** Finds a square of the large board as a person would: below its letter and beside its number. */
  async square(name: string): Promise<{ x: number; y: number }> {
    const texts = await this.texts();
    const [letter, number] = [name.slice(0, 1), name.slice(1)].map((label) =>
      middleOf(texts.findLast(({ text }) => text === label)!),
    );
    return { x: letter!.x, y: number!.y };
  }

  async tapSquare(name: string): Promise<UserEvent[]> {
    return this.tap(await this.square(name));
  }

  async tapButton(caption: string): Promise<UserEvent[]> {
    return this.tap(middleOf((await this.texts()).find(({ text }) => text === caption)!));
  }

  /** By touch, as the engine ignores a mouse for its first half second. It acts on the tap at its next frame. */
  async tap({ x, y }: { x: number; y: number }): Promise<UserEvent[]> {
    await this.page.touchscreen.tap(x, y);
    return this.page.evaluate(`(async () => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      return events.splice(0);
    })()`);
  }
}

/** The engine misses its fonts, and speaks up when rounding to pixels takes a box a hair outside its parent. */
function isHarmless(warning: string): boolean {
  const trims = [...warning.matchAll(/([\d.]+) => ([\d.]+)/g)].map(([, from, to]) => Number(from) - Number(to));
  return /FontUtils|ERR_FAILED/.test(warning) || (trims.length > 0 && Math.max(...trims) < 2.5);
}
