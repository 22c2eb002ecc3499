/** Standard errors on each side of an estimate, for a 95% interval. */
export const Z_95 = 1.96;

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** The mixture's one free choice. With it, the bound is nearest to a fixed-length test's at some 150 games. */
const PRIOR_VARIANCE = 20;

/**
 * Robbins's normal mixture. A sum of fair steps, however often it is looked at, ever strays this far from zero with a
 * chance of at most `errorRate`. A step of ±1 adds 1 to `variance`.
 */
export function mixtureBound(variance: number, errorRate: number): number {
  const padded = variance + PRIOR_VARIANCE;
  return Math.sqrt(padded * Math.log(padded / (PRIOR_VARIANCE * errorRate ** 2)));
}
