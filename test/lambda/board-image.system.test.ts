import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import v1 from '../render/addresses-v1.json';
import v2 from '../render/addresses-v2.json';
import { launchBrowser } from '../support/browser';

const frozen = [...v1, ...v2.filter(({ language }) => language === 'en')];

const INVOKE = `
  const { handler } = require('./board-image.js');
  Promise.all(process.argv.slice(1).map((path) => handler({ rawPath: '/' + path })))
    .then((results) => console.log(JSON.stringify(results.map(({ body }) => body))));`;

test('the bundle, alone in a folder, draws every frozen address as a PNG that Chromium decodes', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'board-image-'));
  const browser = await launchBrowser();
  try {
    copyFileSync('dist/lambda/board-image.js', join(folder, 'board-image.js'));
    const paths = frozen.map(({ path }) => path);
    const bodies = execFileSync(process.execPath, ['-e', INVOKE, ...paths], { cwd: folder, encoding: 'utf8' });
    const page = await browser.newPage();
    const sizes = await page.evaluate(`Promise.all(${bodies}.map(async (body) => {
      const { width, height } = await createImageBitmap(await (await fetch('data:image/png;base64,' + body)).blob());
      return [width, height];
    }))`);
    expect(sizes).toEqual(frozen.map(({ size }) => (size === 'large' ? [1200, 800] : [720, 480])));
  } finally {
    await browser.close();
    rmSync(folder, { recursive: true });
  }
});
