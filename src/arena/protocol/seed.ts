import { createHash, randomInt } from 'node:crypto';

/** Seeds fit a signed 32-bit integer, so a bot in any language can read one. */
const SEEDS = 2 ** 31;

export function freshSeed(): number {
  return randomInt(SEEDS);
}

/** A seed for one purpose. It is hashed, so that it says nothing of its parent or of the seed for any other. */
export function seedFor(parent: number, ...purpose: readonly (string | number)[]): number {
  const digest = createHash('sha256').update([parent, ...purpose].join('/'));
  return digest.digest().readUInt32BE() % SEEDS;
}
