import assert from 'node:assert/strict';
import { Command, Option } from 'commander';
import { wholeNumber } from '../../src/cli/options';
import { RULE_SETS } from '../../src/rules/rule-sets';
import { median } from '../../test/support/conversation';
import { builtBundle } from '../build';
import { report, rounded } from '../figures';
import { startReplays } from './replay';
import { PLAIN_SHOT, type Scene, SLOW_TURNS } from './slow-turns';

const MOST_RATIO = 2.5;

export const turns = new Command('turns')
  .description("Starts, reviews, paper checks and Admiral's slowest turns from a cold start, against a cold shot")
  .addOption(new Option('--rules <name>', 'one rule set only').choices(RULE_SETS.map(({ name }) => name)))
  .option('--rounds <count>', 'games a row', wholeNumber(1), 10)
  .action(measure);

/** It compares processor time, which is what a Lambda function with part of a core has to wait for. */
async function measure(options: { rules?: string; rounds: number }): Promise<void> {
  const bundle = builtBundle();
  const { s3, world, record, replay } = await startReplays();

  for (const rules of RULE_SETS.filter(({ name }) => name === (options.rules ?? name))) {
    const rowOf = (scene: Scene) => ({ scene, times: [] as number[] });
    const [shot, slow] = [rowOf(PLAIN_SHOT), SLOW_TURNS.map(rowOf)];
    for (let round = 0; round < options.rounds; round++) {
      for (const { scene, times } of [shot, ...slow]) {
        const echo = world.echo(`${rules.name} ${scene.name} ${round}`);
        const recording = await record(echo, await scene.setUp(echo, rules, round));
        const { cpuMs, spoken } = await replay(bundle.path, recording);
        assert.ok(scene.worked(await echo.view(), spoken), `${scene.name}: ${spoken}`);
        times.push(cpuMs);
      }
    }

    const baseline = median(shot.times);
    report({ name: `${rules.name}: ${shot.scene.name}, median`, value: baseline, unit: ' ms' });
    for (const { scene, times } of slow) {
      report({
        name: `${rules.name}: ${scene.name}, slowest`,
        value: Math.max(...times) / baseline,
        unit: '×',
        atMost: MOST_RATIO,
        detail: `median ${rounded(median(times) / baseline)}×`,
      });
    }
  }
  await s3.stop();
}
