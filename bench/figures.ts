import { estimateOf } from '../src/arena/practice/bench';

/** A limit is for a count, or for a ratio within one run. A time depends on the machine, so it gets none. */
export interface Limit {
  readonly atLeast?: number;
  readonly atMost?: number;
}

export interface Figure extends Limit {
  readonly name: string;
  readonly value: number;
  readonly standardError?: number | null;
  /** Follows the number, as in `1.1×` or `3 ms`. */
  readonly unit?: string;
  readonly detail?: string;
}

/** A value that is not a number meets no limit. */
export function isMet({ value, atLeast, atMost }: Figure): boolean {
  return (atLeast === undefined || value >= atLeast) && (atMost === undefined || value <= atMost);
}

export function rounded(value: number): string {
  const digits = Math.abs(value) < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 };
  return value.toLocaleString('en-US', digits);
}

export function lineOf(figure: Figure): string {
  const { name, value, standardError, unit = '', atLeast, atMost, detail } = figure;
  const measured =
    typeof standardError === 'number' ? `${value.toFixed(2)} ± ${standardError.toFixed(2)}` : rounded(value);
  const limit = Object.entries({ 'at least': atLeast, 'at most': atMost })
    .flatMap(([words, bound]) => (bound === undefined ? [] : `${words} ${bound}${unit}`))
    .join(', ');
  const verdict = isMet(figure) ? limit : `MISSED: ${limit}`;
  return [name.padEnd(56), `${measured}${unit}`.padEnd(14), verdict.padEnd(14), detail ? `(${detail})` : '']
    .join('  ')
    .trimEnd();
}

/** The mean of some values, with its standard error. */
export function meanOf(values: readonly number[]): Pick<Figure, 'value' | 'standardError'> {
  const { mean, standardError } = estimateOf(values);
  return { value: mean, standardError };
}

/** Prints each figure beside its limit. A missed limit fails the run, once every part has finished. */
export function report(...figures: readonly Figure[]): void {
  for (const figure of figures) console.log(lineOf(figure));
  if (!figures.every(isMet)) process.exitCode = 1;
}
