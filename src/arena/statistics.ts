/** Standard errors on each side of an estimate, for a 95% interval. */
export const Z_95 = 1.96;

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
