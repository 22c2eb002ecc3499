import { chartOf } from '../../src/rules/chart';
import type { Answer } from '../../src/rules/fleet';
import { SQUARES } from '../../src/rules/square';
import type { ShipSize } from '../../src/rules/ship';

/** The top left of a chart with these ships afloat: `.` is unknown, `x` a hit, and all the rest was missed. */
export function drawnChart(drawing: string, afloat: readonly ShipSize[]) {
  const rows = drawing
    .trim()
    .split('\n')
    .map((row) => row.trim().split(' '));
  const answers = SQUARES.flatMap((square): Answer[] => {
    const mark = rows[Math.floor(square / 10)]?.[square % 10];
    return mark === '.' ? [] : [{ square, result: mark === 'x' ? 'hit' : 'miss' }];
  });
  return { ...chartOf(answers), afloat };
}

export const meanOf = (values: readonly number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;
