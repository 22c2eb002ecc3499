import { createHash } from 'node:crypto';
import { inflateSync } from 'node:zlib';
import fc from 'fast-check';
import { englishLabels } from '../../../src/locales/en/labels';
import { imagePath, type ImageSize } from '../../../src/render/address';
import { COLOURS } from '../../../src/render/figure';
import type { Scene } from '../../../src/render/marks';
import { pictureAt } from '../../../src/render/picture/card';
import { parseSquare } from '../../../src/rules/notation';
import { columnOf, rowOf } from '../../../src/rules/square';
import { addRuleSet } from '../../support/rule-sets';
import { GAMES, muddledView, POND, VIEWS } from '../../support/views';
import frozen from '../addresses-v1.json';

addRuleSet(POND);

const draw = (scene: Scene, size: ImageSize = 'small') => pictureAt(imagePath(scene, size, 'en'), [englishLabels])!;

const pixelRows = (png: Buffer) => inflateSync(png.subarray(41, 41 + png.readUInt32BE(33)));

/** The colours of the pixels in a square of the small picture. */
function squareIn(png: Buffer, board: 'own' | 'target', name: string, side = 30): string[] {
  const rows = pixelRows(png);
  const square = parseSquare(name)!;
  const [left, top] = [{ own: 42, target: 393 }[board] + side * columnOf(square), 68 + side * rowOf(square)];
  return Array.from({ length: (side - 2) * (side - 2) }, (_, pixel) => {
    const start =
      (top + 1 + Math.floor(pixel / (side - 2))) * (720 * 3 + 1) + 1 + (left + 1 + (pixel % (side - 2))) * 3;
    return `#${rows.toString('hex', start, start + 3)}`;
  });
}

test.each([
  ['small', 720, 480],
  ['large', 1200, 800],
] as const)('the %s picture is %i by %i, and under 100 KB at the end of a game', (size, width, height) => {
  const png = draw(VIEWS.won, size);
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(['PNG', width, height]);
  expect(png.length).toBeLessThan(100_000);
});

test('each square shows its own mark', () => {
  const png = draw(VIEWS.middle);
  expect(squareIn(png, 'own', 'B7')).toContain(COLOURS.steel);
  expect(squareIn(png, 'own', 'E5')).toContain(COLOURS.rust);
  expect(squareIn(png, 'target', 'I4')).toContain(COLOURS.flame);
  expect(squareIn(png, 'target', 'H9')).toContain(COLOURS.gold);
  expect(squareIn(png, 'target', 'I9')).toContain(COLOURS.text);
  expect(squareIn(png, 'target', 'I9')).not.toContain(COLOURS.gold);
  expect(new Set(squareIn(png, 'target', 'I6'))).toEqual(new Set([COLOURS.sea]));
});

test('a small board has larger squares', () => {
  const png = draw(GAMES.pond.middle);
  expect(squareIn(png, 'own', 'E4', 60)).toContain(COLOURS.steel);
  expect(squareIn(png, 'target', 'E5', 60)).toContain(COLOURS.rust);
  expect(squareIn(png, 'target', 'B3', 60)).toContain(COLOURS.flame);
  expect(new Set(squareIn(png, 'target', 'B4', 60))).toEqual(new Set([COLOURS.sea]));
});

test('hits look alike only if they named the same ship', () => {
  const { middle } = GAMES['five-ship'];
  const png = draw({ ...middle, target: { ...middle.target, lastShots: [] } });
  const [battleship, again, ...others] = ['I4', 'I5', 'F3', 'E7'].map((name) => squareIn(png, 'target', name).join());
  expect(again).toBe(battleship);
  expect(new Set([battleship, ...others]).size).toBe(3);
});

test('an address chooses its labels by its language', () => {
  const german = { ...englishLabels, language: 'de', lastShot: 'letzter Schuss' };
  const path = imagePath(VIEWS.early, 'small', 'de');
  expect(pictureAt(path, [englishLabels])).toBeUndefined();
  expect(pictureAt(path, [englishLabels, german])!.equals(draw(VIEWS.early))).toBe(false);
  expect(pictureAt(path, [german, { ...englishLabels }])!.equals(pictureAt(path, [englishLabels, german])!)).toBe(true);
});

// The pixels rather than the file, which could vary with the version of zlib. The lettering around them has a new font.
test('the grids of the version 1 pictures are those of the first release', () => {
  const hash = createHash('sha256');
  for (const { path } of frozen) {
    const png = pictureAt(path, [englishLabels])!;
    const [rows, width] = [pixelRows(png), png.readUInt32BE(16)];
    const pixel = (units: number) => Math.round((units * width) / 960);
    const byteAt = (x: number, row: number) => row * (width * 3 + 1) + 1 + pixel(x) * 3;
    for (let row = pixel(90); row < pixel(490); row++)
      for (const left of [56, 524]) hash.update(rows.subarray(byteAt(left, row), byteAt(left + 400, row)));
  }
  expect(hash.digest('hex')).toBe('b017f4ac0a4048b3b59adfbafec7f068b584689bfc4b474f29c2321db890e45a');
});

test('marks differ in outline, whatever their colours', () => {
  const png = draw(VIEWS.paper);
  const outlines = ['A1', 'B1', 'F1', 'D1', 'C2', 'E2', 'E5'].map((name) =>
    squareIn(png, 'own', name).map((colour) => colour !== COLOURS.sea),
  );
  for (const [index, one] of outlines.entries())
    for (const other of outlines.slice(0, index))
      expect(one.filter((inked, pixel) => inked !== other[pixel]).length).toBeGreaterThan(10);
});

test('the result is written on the picture', () => {
  const pictures = ([undefined, 'you', 'opponent'] as const).map((winner) => draw({ ...VIEWS.won, winner }));
  expect(new Set(pictures.map((png) => png.toString('base64'))).size).toBe(3);
});

test('contradictory answers are drawn too', () => {
  fc.assert(
    fc.property(muddledView, (view) => draw(view).toString('latin1', 1, 4) === 'PNG'),
    { seed: 1, numRuns: 8 },
  );
});

test('a label that the lettering lacks is an error rather than a gap', () => {
  expect(() => pictureAt(imagePath(VIEWS.early, 'small', 'en'), [{ ...englishLabels, lastShot: 'ωμέγα' }])).toThrow(
    'No glyph for Ω',
  );
});
