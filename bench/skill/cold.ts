import assert from 'node:assert/strict';
import { join, resolve } from 'node:path';
import { Command } from 'commander';
import { wholeNumber } from '../../src/cli/options';
import { LANGUAGES, tagsOf } from '../../src/locales/languages';
import { seededRandom } from '../../src/rules/random';
import { median } from '../../test/support/conversation';
import { captainsShot } from '../../test/support/players';
import { builtBundle } from '../build';
import { type Figure, report, rounded } from '../figures';
import { BASELINE_KEY, buildBareBundle } from './bare-bundle';
import { type ColdStart, startReplays } from './replay';

const SHOTS_BEFORE = 25;
const MOST_RATIO = 1.3;

export const cold = new Command('cold')
  .description('A shot in mid-game from a cold start, against a bare bundle')
  .option('--rounds <count>', 'starts of each bundle', wholeNumber(1), 21)
  .option('--stock <folder>', 'also compare with ask-sdk and its S3 adapter, unbundled, from this folder')
  .addHelpText(
    'after',
    '\nFor --stock: npm install --prefix FOLDER ask-sdk-core ask-sdk-model ask-sdk-s3-persistence-adapter',
  )
  .action(measure);

async function measure({ rounds, stock }: { rounds: number; stock?: string }): Promise<void> {
  const bundle = builtBundle();
  const bare = await buildBareBundle(bundle.folder);
  const { s3, world, record, replay } = await startReplays();

  const echo = world.echo();
  const random = seededRandom('cold start');
  await echo.say('start a new game');
  for (let shot = 0; shot < SHOTS_BEFORE; shot++) await echo.say(captainsShot(await echo.view(), random));
  s3.objects.set(BASELINE_KEY, (await echo.storedText())!);
  const { objects, envelope } = await record(echo, captainsShot(await echo.view(), random));

  async function start(path: string, locale = 'en-US', env = {}): Promise<ColdStart> {
    const request = { ...envelope.request, locale };
    const result = await replay(path, { objects, envelope: { ...envelope, request } }, env);
    assert.deepEqual(s3.counts, { GET: 1, PUT: 1, DELETE: 0 });
    return result;
  }

  const baselines: Record<'bare' | 'stock', ColdStart[]> = { bare: [], stock: [] };
  const ours = LANGUAGES.map((language) => ({ language, starts: [] as ColdStart[] }));
  for (let round = 0; round < rounds; round++) {
    for (const { language, starts } of ours) starts.push(await start(bundle.path, tagsOf(language)[0]));
    baselines.bare.push(await start(bare));
    if (!stock) continue;
    const env = { NODE_PATH: resolve(stock, 'node_modules') };
    baselines.stock.push(await start(join(__dirname, 'stock.cjs'), 'en-US', env));
  }
  await s3.stop();

  for (const { language, starts } of ours) {
    report({
      ...compared(`Cold start (${language}), against a bare bundle`, starts, baselines.bare),
      atMost: MOST_RATIO,
    });
  }
  if (stock) report(compared('Cold start (en), against the stock stack', ours[0]!.starts, baselines.stock));
}

/** The median of each round's ratio, since the machine's speed drifts between rounds. */
function compared(name: string, own: readonly ColdStart[], baseline: readonly ColdStart[]): Figure {
  const ratio = (field: 'ms' | 'cpuMs') => median(own.map((start, round) => start[field] / baseline[round]![field]));
  const times = [own, baseline].map((all) => `${rounded(median(all.map(({ ms }) => ms)))} ms`).join(' to ');
  return { name, value: ratio('ms'), unit: '×', detail: `${times}; ${rounded(ratio('cpuMs'))}× in processor time` };
}
