import stringWidth from 'string-width';
import { type BenchResults, type BenchRow, type Estimate, MOST_SHOTS_AT_A_FLEET } from '../practice/bench';
import { Z_95 } from '../statistics';
import type { Results, Totals } from '../tournament/results';
import { columnsOf, conditionsOf, counted, faultLinesOf, resultHeadline, verdictLinesOf } from './wording';

/** With fewer, a standard error is itself too uncertain to call a difference by. */
const FEWEST_FLEETS_TO_CALL = 30;

/** A tournament's results as text. */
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
  return paragraphs(
    [`${resultHeadline(results)} (${conditionsOf(results)})`, ...verdictLinesOf(results)],
    ranking,
    standings.length > 2 ? headToHead : [],
    technicalLosses(standings),
  );
}

/** A line for each bot, while the games go on. */
export function standingsSoFar(table: readonly Totals[]): string[] {
  const rowOf = ({ name, wins, losses }: Totals, index: number): string[] => [
    String(index + 1),
    name,
    `${wins} won`,
    `${losses} lost`,
  ];
  return aligned(table.map(rowOf));
}

export function benchSummaryOf({ seed, rules, style, fleets, interrupted, results }: BenchResults): string {
  const time = (ms: number | null): string => (ms === null ? '–' : `${ms.toFixed(2)} ms`);
  const table = aligned([
    ['', 'Captain', 'Mean shots', 'Mean answer', 'Slowest'],
    ...results.map(({ name, meanShots: mean, standardError, meanAnswerMs, slowestAnswerMs }, index) => [
      String(index + 1),
      name,
      mean === null ? '–' : withError({ mean, standardError }),
      time(meanAnswerMs),
      time(slowestAnswerMs),
    ]),
  ]);
  const gaps = results.flatMap(({ name, fleetsSunk, technicalLosses: failed }) => {
    const afloat = fleets - fleetsSunk - failed;
    return afloat > 0 ? `${name} left ${counted(afloat, 'fleet')} afloat after ${MOST_SHOTS_AT_A_FLEET} shots.` : [];
  });
  const isPartial = results.some(({ fleetsSunk }) => fleetsSunk < fleets);
  const conditions = `${interrupted ? 'interrupted, ' : ''}${rules} rules, seed ${seed}`;
  return paragraphs(
    [`Shots to sink ${counted(fleets, `${style} fleet`)}, ± a standard error (${conditions})`],
    table,
    results.flatMap((row) => comparisonOf(row, results[0]?.name ?? '')),
    isPartial ? [...gaps, "A bot's mean counts only the fleets that it sank."] : [],
    technicalLosses(results),
  );
}

export function withError({ mean, standardError }: Estimate): string {
  return standardError === null ? mean.toFixed(2) : `${mean.toFixed(2)} ± ${standardError.toFixed(2)}`;
}

function comparisonOf({ name, difference }: BenchRow, baseline: string): string[] {
  if (!difference) return [];
  const { mean, standardError, fleets } = difference;
  if (mean === 0 && standardError === 0) return [`On every fleet, ${name} needs just as many shots as ${baseline}.`];
  const isClear = fleets >= FEWEST_FLEETS_TO_CALL && Math.abs(mean) > Z_95 * (standardError ?? Infinity);
  const gap = `${withError({ mean: Math.abs(mean), standardError })} ${mean < 0 ? 'fewer' : 'more'} shots`;
  const verdict = isClear ? `it is the ${mean < 0 ? 'better' : 'worse'} shot` : 'too close to call';
  return [`On the same fleets, ${name} needs ${gap} than ${baseline}: ${verdict}.`];
}

function technicalLosses(bots: Parameters<typeof faultLinesOf>[0]): string[] {
  const lines = faultLinesOf(bots).map((line) => `  ${line}`);
  return lines.length > 0 ? ['Technical losses', ...lines] : [];
}

function paragraphs(...all: readonly (readonly string[])[]): string {
  return all
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}

/** The second column holds names and is set left. The others hold figures. */
function aligned(rows: readonly (readonly string[])[]): string[] {
  const widths = rows[0]?.map((_, column) => Math.max(...rows.map((row) => stringWidth(row[column] ?? '')))) ?? [];
  const padded = (text: string, column: number): string => {
    const gap = ' '.repeat((widths[column] ?? 0) - stringWidth(text));
    return column === 1 ? text + gap : gap + text;
  };
  return rows.map((row) => row.map(padded).join('  '));
}
