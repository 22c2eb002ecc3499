/** Draws a number from 0 up to, but not including, 1. */
export type Random = () => number;

/** The same seed gives the same draws on every machine. The generator is Doty-Humphrey's SFC, on 32 bits. */
export function seededRandom(seed: string | number): Random {
  let [a, b, c, counter] = [0x9e3779b9, 0x243f6a88, 0xb7e15162, 1];
  const next = (): number => {
    const drawn = (a + b + counter++) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + drawn) | 0;
    return (drawn >>> 0) / 2 ** 32;
  };
  for (const character of String(seed)) {
    a ^= character.charCodeAt(0);
    for (let round = 0; round < 3; round++) next();
  }
  for (let round = 0; round < 15; round++) next();
  return next;
}

export function pick<T>(items: readonly T[], random: Random): T {
  const item = items[Math.floor(random() * items.length)];
  if (item === undefined) throw new RangeError('Nothing to pick from');
  return item;
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  return items
    .map((item) => ({ item, rank: random() }))
    .sort((one, other) => one.rank - other.rank)
    .map(({ item }) => item);
}

export function randomDigits(count: number, radix: number, random: Random): string {
  return Array.from({ length: count }, () => Math.floor(random() * radix).toString(radix)).join('');
}
