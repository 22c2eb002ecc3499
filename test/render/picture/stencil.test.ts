import { polylinesOf } from '../../../src/render/picture/polyline';
import { stencilOf } from '../../../src/render/picture/stencil';

const areaOf = (path: string, weight?: number) =>
  stencilOf(polylinesOf(path), weight).coverage.reduce((sum, share) => sum + share, 0);

test.each([
  ['a square', 'M0 0L20 0 20 20 0 20Z', undefined, 400],
  ['a square off the pixel grid', 'M-0.3 0.6L19.7 0.6 19.7 20.6 -0.3 20.6Z', undefined, 400],
  ['a frame', 'M0 0L20 0 20 20 0 20ZM5 5L15 5 15 15 5 15Z', undefined, 300],
  ['a parabola', 'M0 0Q30 60 60 0Z', undefined, 1200],
  ['a cubic arch', 'M0 0C0 40 50 40 50 0Z', undefined, 1200],
  ['a slanting line with round ends', 'M0 0L30 40', 6, 300 + 9 * Math.PI],
])('%s covers its area', (_, path, weight, area) => {
  expect(Math.abs(areaOf(path, weight) / area - 1)).toBeLessThan(0.02);
});

test('an edge that halves a pixel half covers it', () => {
  const { coverage, left, top, width } = stencilOf(polylinesOf('M0.5 0L9 0 9 9 0.5 9Z'));
  expect([-1, 0, 1].map((x) => coverage[(4 - top) * width + x - left]).filter((share) => share)).toEqual([0.5, 1]);
});

test('a path command that is not supported is an error', () => {
  expect(() => polylinesOf('M0 0H5')).toThrow('Unsupported path command H');
});
