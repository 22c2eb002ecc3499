import { polylinesOf } from '../../src/render/picture/polyline';
import { shipFigure } from '../../src/render/ships';
import { SHIP_KINDS } from '../../src/rules/ship';

describe.each([1, 2, 3, 4, 5, 6, 10])('at length %i', (length) => {
  test.each(SHIP_KINDS)('a %s keeps to its squares and nearly fills their length', (kind) => {
    const points = shipFigure({ kind, length }, false).flatMap(({ path }) => polylinesOf(path).flat());
    const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
    expect(Math.max(...xs.map(Math.abs))).toBeLessThanOrEqual(20 * length);
    expect(Math.max(...ys.map(Math.abs))).toBeLessThanOrEqual(20);
    expect(Math.max(...xs) - Math.min(...xs)).toBeGreaterThan(34 * length);
  });

  test('no two kinds have one hull', () => {
    const hulls = SHIP_KINDS.map((kind) => shipFigure({ kind, length }, true)[0]!.path);
    expect(new Set(hulls).size).toBe(SHIP_KINDS.length);
  });
});
