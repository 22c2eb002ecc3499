/** Indexed by seat. */
export type Both<T> = readonly [T, T];

export function both<T, R>([one, other]: Both<T>, convert: (item: T) => R): Both<R> {
  return [convert(one), convert(other)];
}

/** Every two of the items, each pair in the order of the list. */
export function pairsOf<T>(items: readonly T[]): Both<T>[] {
  return items.flatMap((one, index) => items.slice(index + 1).map((other) => [one, other] as const));
}
