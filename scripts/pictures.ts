// Draws the pictures that the README and docs/boards.md show. It needs Chromium on PATH and the Noto CJK fonts.
import { writeFile } from 'node:fs/promises';
import { screenDirective } from '../src/alexa/response/screen';
import { LABELS } from '../src/locales/labels';
import { imagePath } from '../src/render/address';
import { pictureAt } from '../src/render/picture/card';
import { launchBrowser } from '../test/support/browser';
import { EchoShow, VIEWPORTS } from '../test/support/echo-show';
import { SCREENS } from '../test/support/screens';
import { GAMES } from '../test/support/views';

async function main(): Promise<void> {
  await writeFile('docs/card.png', pictureAt(imagePath(SCREENS.middle.view, 'large', 'en'), [LABELS.en])!);
  await writeFile('docs/five-ship.png', pictureAt(imagePath(GAMES['five-ship'].middle, 'small', 'en'), [LABELS.en])!);
  const browser = await launchBrowser();
  try {
    const echo = await EchoShow.open(browser);
    await echo.show(screenDirective(SCREENS.middle, LABELS.en), VIEWPORTS['hub 1280x800']);
    await echo.page.screenshot({ path: 'docs/echo-show.png' });
  } finally {
    await browser.close();
  }
  console.log('Wrote docs/card.png, docs/five-ship.png and docs/echo-show.png');
}

void main();
