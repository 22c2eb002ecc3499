// Measures the built skill's speed and cost, prints them as a table, and fails if one misses its limit.
// Usage: npm run bench -- [--stock FOLDER] [cold|review|warm|cost|load|strangers ...]
import { cpus, loadavg } from 'node:os';
import { parseArgs } from 'node:util';
import { copyBundle } from '../../test/support/lambda';
import { coldReview } from './cold-review';
import { coldStart } from './cold-start';
import { cost } from './cost';
import { type Figure, isMet, rowOf } from './figures';
import { load } from './load';
import { strangers } from './strangers';
import { warmTime } from './warm-time';

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({ options: { stock: { type: 'string' } }, allowPositionals: true });
  const bundle = copyBundle();
  const parts: Record<string, () => Promise<Figure[]>> = {
    cold: () => coldStart(bundle, values.stock),
    review: () => coldReview(bundle),
    warm: () => warmTime(bundle),
    cost: () => cost(bundle),
    load: () => load(bundle),
    strangers,
  };
  console.log(
    `${cpus().length} cores of ${cpus()[0]?.model}, load average ${loadavg()[0]?.toFixed(1)} at the start.\n`,
  );
  console.log('| Figure | Measured | Limit |\n| --- | --- | --- |');
  try {
    for (const name of positionals.length > 0 ? positionals : Object.keys(parts)) {
      const part = parts[name];
      if (!part) throw new Error(`The parts are ${Object.keys(parts).join(', ')}`);
      const figures = await part();
      console.log(figures.map(rowOf).join('\n'));
      if (!figures.every(isMet)) process.exitCode = 1;
    }
  } finally {
    bundle.remove();
  }
}

void main();
