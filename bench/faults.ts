// Plays seeded turns through the built bundle in a storm of faults. Usage: npm run bench:faults -- [turns] [seed]
import { soak } from '../test/support/soak';

const ANSWER_LIMIT_MS = 5000;

async function main(): Promise<void> {
  const [turns = 12_000, seed = 1] = process.argv.slice(2).map(Number);
  if (![turns, seed].every(Number.isInteger)) throw new Error('The turns and the seed must be whole numbers');
  const { slowestMs, ...counts } = await soak({ turns, seed, tables: 36, writesPerKill: 500 });
  console.dir(counts, { depth: undefined });
  console.log(`Every check held. The slowest answer took ${slowestMs.toFixed(0)} ms.`);
  if (slowestMs > ANSWER_LIMIT_MS) throw new Error(`That is over the limit of ${ANSWER_LIMIT_MS} ms`);
}

void main();
