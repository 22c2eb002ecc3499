// Draws the store's icons from icon.svg. It needs Chromium, so it is no part of the build.
import { readFileSync } from 'node:fs';
import { ICONS } from '../src/deploy/manifest';
import { launchBrowser } from '../test/support/browser';

async function drawIcons(): Promise<void> {
  const browser = await launchBrowser();
  try {
    for (const { path, size } of Object.values(ICONS)) {
      const page = await browser.newPage({ viewport: { width: size, height: size } });
      await page.setContent(`<body style="margin: 0">${readFileSync('scripts/icon.svg', 'utf8')}`);
      await page.screenshot({ path: `skill-package/${path}`, omitBackground: true });
    }
  } finally {
    await browser.close();
  }
}

void drawIcons();
