import type { Chart } from '../../src/rules/chart';
import type { Answer, Fleet, Result } from '../../src/rules/fleet';
import { parseFleet, parseSquare } from '../../src/rules/notation';
import { CLASSIC } from '../../src/rules/rule-sets';
import { squareAt } from '../../src/rules/square';

export const square = (text: string) => parseSquare(text)!;
/** A classic ship. */
export const ship = (text: string) => parseFleet(CLASSIC, text)![0]!;
export const decksOf = (fleet: Fleet) => fleet.flatMap(({ squares }) => squares);

const RESULTS: Record<string, Result> = { o: 'miss', x: 'hit', X: 'sunk' };

/** Answers drawn from A1, in reading order: `o` miss, `x` hit, `X` sunk, `.` not shot. */
export function drawnAnswers(drawing: string): Answer[] {
  return rowsOf(drawing).flatMap((row, rowIndex) =>
    row.flatMap((mark, column) =>
      mark === '.' ? [] : { square: squareAt(column, rowIndex)!, result: RESULTS[mark]! },
    ),
  );
}

export function rowsOf(drawing: string) {
  return drawing
    .trim()
    .split('\n')
    .map((row) => row.trim().split(' '));
}

/** The top left corner of a chart: `#` wreck, `-` ruled out, and the rest as in `drawnAnswers`. */
export function drawChart({ squares }: Chart, columns: number, rows: number) {
  const marks = { unknown: '.', miss: 'o', hit: 'x', wreck: '#', clear: '-' };
  return Array.from({ length: rows }, (_, row) =>
    squares.slice(row * 10, row * 10 + columns).map((known) => marks[known]),
  );
}
