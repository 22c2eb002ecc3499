/*
 * Thirty-six games of every kind, rule set and turn rule run at once, against a loopback S3 that fails 15% of calls and
 * has longer outages. A tenth of requests come twice, some turns come from two devices or players at once, and the
 * processes are killed at every 500th write. Every response must be valid, and after each turn:
 *
 * - The account is what a faultless store makes of the same requests, in some order: each answered request is played
 *   once, and each that was "not saved" is left out.
 * - Every announced shot is in the log.
 * - Nothing has changed but the speaker's settings and the game that they meant.
 * - A record or running score, stored or spoken, rises by one when a game ends, and at no other time.
 * - With two players at one Echo, a shot is never fired for the other side.
 * - Everyone has the same fleet and par on one day, and an attempt never goes back or starts again.
 *
 * The seed fixes the players' choices and each key's faults, but not the fleets or the timing.
 */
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
