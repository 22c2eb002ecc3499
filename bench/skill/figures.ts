export interface Figure {
  readonly name: string;
  readonly value: number;
  /** Follows the number, as in `1.1×` or `3 ms`. */
  readonly unit?: string;
  readonly limit?: number;
  readonly detail?: string;
}

export function isMet({ value, limit = Infinity }: Figure): boolean {
  return value <= limit;
}

export function rounded(value: number): string {
  return value.toLocaleString('en-US', value < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 });
}

export function rowOf(figure: Figure): string {
  const { name, value, unit = '', limit, detail } = figure;
  const measured = `${rounded(value)}${unit}${detail ? ` (${detail})` : ''}`;
  return `| ${name} | ${measured} | ${limit === undefined ? '' : `${limit}${unit}`}${isMet(figure) ? '' : ' MISSED'} |`;
}
