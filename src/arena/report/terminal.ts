import stringWidth from 'string-width';
import type { Results } from '../tournament/results';
import { columnsOf, conditionsOf, faultLinesOf, headlineOf } from './wording';

/** The results as text for a terminal. */
export function summaryOf(results: Results): string {
  const { standings, crossTable } = results;
  const columns = columnsOf(results);
  const ranking = aligned([
    ['', 'Captain', ...columns.map(({ heading }) => heading)],
    ...standings.map((row) => [String(row.rank), row.name, ...columns.map(({ textOf }) => textOf(row))]),
  ]);
  const headToHead = aligned([
    ['', 'Wins against', ...standings.map((_, index) => `#${index + 1}`)],
    ...standings.map(({ name }, index) => [
      `#${index + 1}`,
      name,
      ...(crossTable[index] ?? []).map((wins) => String(wins ?? '·')),
    ]),
  ]);
  const faults = faultLinesOf(results).map((line) => `  ${line}`);
  return [
    [`${headlineOf(results)} (${conditionsOf(results)})`],
    ranking,
    ...(standings.length > 2 ? [headToHead] : []),
    ...(faults.length > 0 ? [['Technical losses', ...faults]] : []),
  ]
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}

/** The second column holds names and is set left. The others hold figures. */
function aligned(rows: readonly (readonly string[])[]): string[] {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => stringWidth(row[column] ?? '')));
  const padded = (text: string, column: number): string => {
    const gap = ' '.repeat(widthOf(column) - stringWidth(text));
    return column === 1 ? text + gap : gap + text;
  };
  return rows.map((row) => row.map(padded).join('  '));
}

const BAR_WIDTH = 30;

interface Screen {
  readonly isTTY?: boolean;
  write(text: string): unknown;
}

/** A bar that redraws itself on a terminal, and a line for each tenth of the way in a log. */
export function progressOn(screen: Screen): (played: number, total: number) => void {
  const steps = screen.isTTY ? 500 : 10;
  let shown = 0;
  return (played, total) => {
    const step = Math.floor((steps * played) / total);
    if (step === shown) return;
    shown = step;
    const bar = '█'.repeat(Math.floor((BAR_WIDTH * played) / total)).padEnd(BAR_WIDTH, '░');
    const line = `${bar} ${played}/${total} games`;
    screen.write(screen.isTTY ? `\r${played < total ? line : '\x1b[K'}` : `${line}\n`);
  };
}
