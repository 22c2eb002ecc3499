import { copyFile, readFile, writeFile } from 'node:fs/promises';
import opentype from 'opentype.js';

const FONT = 'node_modules/@fontsource/atkinson-hyperlegible';

/** The font's licence must be shipped with its outlines. */
export const FONT_LICENCE = 'src/render/glyphs-licence.txt';

/** The capitals of Western Europe's languages, with digits and marks. Lambda has no fonts. */
const CHARACTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÑÒÓÔÕÖØÙÚÛÜ0123456789 .,:'-!¡?¿";
const CAP_HEIGHT = 12;

/** Writes each character's outline, with the top of a capital at 0 and its foot at `CAP_HEIGHT`, and its width. */
export async function writeGlyphs() {
  const font = opentype.parse(await readFile(`${FONT}/files/atkinson-hyperlegible-latin-700-normal.woff`));
  const scale = CAP_HEIGHT / font.tables.os2.sCapHeight;
  const tenths = (value) => Math.round(value * 10) / 10;
  const rows = Array.from(CHARACTERS, (character) => {
    const glyph = font.charToGlyph(character);
    const { commands } = glyph.getPath(0, CAP_HEIGHT, scale * font.unitsPerEm);
    const steps = commands.map(({ type, x1, y1, x, y }) => ({
      type,
      numbers: [x1, y1, x, y].flatMap((value) => (value === undefined ? [] : tenths(value))),
    }));
    // TrueType outlines come with a zero-length line before each curve.
    const moving = steps.filter(
      ({ type, numbers }, index) => type !== 'L' || `${numbers}` !== `${steps[index - 1].numbers.slice(-2)}`,
    );
    const path = moving.map(({ type, numbers }) => type + numbers.join(' ')).join('');
    return `  "${character}": ${JSON.stringify({ width: tenths(glyph.advanceWidth * scale), path })}`;
  });
  await writeFile('src/render/glyph-table.json', `{\n${rows.join(',\n')}\n}\n`);
  await copyFile(`${FONT}/LICENSE`, FONT_LICENCE);
}
