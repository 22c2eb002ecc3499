import { Command } from 'commander';
import { wholeNumber } from '../src/cli/options';
import { LIMITS } from '../src/store/commit';
import { soak } from '../test/support/soak';
import { buildOnce } from './build';
import { report, rounded } from './figures';

export const faults = new Command('faults')
  .description('Games of every kind through the bundle, while S3 fails and processes die')
  .option('--turns <count>', 'turns in all', wholeNumber(1), 12_000)
  .option('--seed <n>', "names the players' choices and the faults", wholeNumber(0), 1)
  .action(async ({ turns, seed }: { turns: number; seed: number }) => {
    buildOnce();
    // It throws at the first check that fails.
    const { slowestMs, ...counts } = await soak({ turns, seed, tables: 36, writesPerKill: 500 });
    console.dir(counts, { depth: undefined });
    report({
      name: "Slowest answer, against the skill's own deadline",
      value: slowestMs / LIMITS.deadlineMs,
      unit: '×',
      atMost: 1.25,
      detail: `${rounded(slowestMs)} ms`,
    });
  });
