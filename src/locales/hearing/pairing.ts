import { among, type Heard } from '../../dialog/input/heard';
import { MAX_SIZE, squareAt } from '../../rules/square';

/** What one word, or a run of words of one kind, may stand for. A number that sounds like a letter has both. */
export interface Part {
  readonly columns: readonly number[];
  readonly rows: readonly number[];
}

/** `whole` is false for half a square. */
export interface Reading extends Part {
  readonly whole: boolean;
}

/** Letters with their numbers, in either order. A run left over shares the one before it: "B4 or C". */
export function paired(parts: readonly Part[]): readonly Reading[] {
  const runs = runsOf(parts);
  return runs.flatMap((run, index) => {
    if (index % 2 === 1) return [];
    const partner = runs[index + 1] ?? runs[index - 1];
    return partner ? { ...merged(run, partner), whole: true } : { ...run, whole: false };
  });
}

/** Gathers letters into runs, and numbers into runs. A word that may be either becomes what its square lacks. */
function runsOf(parts: readonly Part[]): readonly Part[] {
  if (parts.length === 1) return parts;
  const runs: Part[] = [];
  for (const [index, { columns, rows }] of parts.entries()) {
    const last = runs.at(-1);
    const unpaired = runs.length % 2 === 1 ? last : undefined;
    const lacksLetter = unpaired ? unpaired.columns.length === 0 : (parts[index + 1]?.rows.length ?? 0) > 0;
    const isLetter = rows.length === 0 || (columns.length > 0 && lacksLetter);
    const part = isLetter ? { columns, rows: [] } : { columns: [], rows };
    if (last && last.columns.length > 0 === isLetter) runs[runs.length - 1] = merged(last, part);
    else runs.push(part);
  }
  return runs;
}

function merged(one: Part, other: Part): Part {
  return {
    columns: [...new Set([...one.columns, ...other.columns])],
    rows: [...new Set([...one.rows, ...other.rows])],
  };
}

/** A correction replaces what it names and keeps the rest: "B4, no, five" is B5. */
export function corrected(earlier: readonly Reading[], later: readonly Reading[]): readonly Reading[] {
  const [[old], [half]] = [earlier, later];
  if (!old?.whole || !half || half.whole || earlier.length > 1) return later;
  return [half.rows.length > 0 ? { ...old, rows: half.rows } : { ...old, columns: half.columns }];
}

export function heardOf(readings: readonly Reading[]): Heard {
  const [first] = readings;
  if (!first) return { kind: 'nothing' };
  const lines = readings.flatMap(({ columns, rows }) => [...columns, ...rows]);
  if (lines.some((line) => line < 0 || line >= MAX_SIZE)) return { kind: 'off-board' };
  if (!first.whole) return halfOf(first);
  const named = readings.flatMap(({ columns, rows }) =>
    columns.flatMap((column) => rows.flatMap((row) => squareAt(column, row) ?? [])),
  );
  return among([...new Set(named)]) ?? { kind: 'nothing' };
}

function halfOf({ columns, rows }: Part): Heard {
  const [row, ...otherRows] = rows;
  if (row === undefined) return { kind: 'column', columns };
  if (otherRows.length > 0) return { kind: 'nothing' };
  return columns.length > 0 ? { kind: 'row', row, orColumns: columns } : { kind: 'row', row };
}
