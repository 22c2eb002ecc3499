import { chartOf } from '../../src/rules/chart';
import type { Answer } from '../../src/rules/fleet';
import { CLASSIC } from '../../src/rules/rule-sets';
import { ALL_SQUARES } from '../../src/rules/square';

/** The top left of a chart with these ships afloat: `.` is unknown, `x` a hit, and all the rest was missed. */
export function drawnChart(drawing: string, lengths: readonly number[]) {
  const rows = drawing
    .trim()
    .split('\n')
    .map((row) => row.trim().split(' '));
  const answers = ALL_SQUARES.flatMap((square): Answer[] => {
    const mark = rows[Math.floor(square / 10)]?.[square % 10];
    return mark === '.' ? [] : [{ square, result: mark === 'x' ? 'hit' : 'miss' }];
  });
  const afloat = lengths.map((length) => CLASSIC.fleet.find((type) => type.length === length)!);
  return { ...chartOf(CLASSIC, answers), afloat };
}

export const meanOf = (values: readonly number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;
