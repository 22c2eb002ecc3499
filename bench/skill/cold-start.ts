import assert from 'node:assert/strict';
import { readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'esbuild';
import { LAMBDA_OPTIONS } from '../../scripts/lambda-options.mjs';
import { seededRandom } from '../../src/rules/random';
import { createWorld, median } from '../../test/support/conversation';
import { startFaultyS3 } from '../../test/support/faulty-s3';
import { type Bundle, startLambda, windowOn } from '../../test/support/lambda';
import { captainsShot } from '../../test/support/players';
import { node24Path } from '../../test/support/tools';
import { type Figure, rounded } from './figures';

const ROUNDS = 21;
const SHOTS_BEFORE = 25;

type Start = Record<'ms' | 'cpuMs', number>;

/** From spawning Node 24 to the reply to a shot in mid-game. Each round starts every rival once. */
export async function coldStart(bundle: Bundle, stockFolder?: string): Promise<Figure[]> {
  const node = node24Path();
  const bare = join(bundle.folder, 'bare.js');
  await build({ ...LAMBDA_OPTIONS, entryPoints: [join(__dirname, 'bare.ts')], outdir: bundle.folder });

  const s3 = await startFaultyS3();
  const echo = createWorld({ store: windowOn(s3.objects) }).echo();
  const random = seededRandom('cold start');
  await echo.say('start a new game');
  for (let shot = 0; shot < SHOTS_BEFORE; shot++) await echo.say(captainsShot(await echo.view(), random));
  const saved = [...s3.objects, ['baseline', (await echo.storedText())!] as const];
  await echo.say(captainsShot(await echo.view(), random));

  async function start(path: string, env = {}): Promise<Start> {
    for (const [key, text] of saved) s3.objects.set(key, text);
    Object.assign(s3.counts, { GET: 0, PUT: 0 });
    const started = performance.now();
    const lambda = startLambda(path, { ...s3.env, ...env }, node);
    await lambda.invoke(echo.last().request);
    const ms = performance.now() - started;
    await lambda.stop();
    assert.deepEqual(s3.counts, { GET: 1, PUT: 1, DELETE: 0 });
    return { ms, cpuMs: lambda.usages[0]!.cpuMs };
  }

  const starts: Record<'ours' | 'bare' | 'stock', Start[]> = { ours: [], bare: [], stock: [] };
  for (let round = 0; round < ROUNDS; round++) {
    starts.ours.push(await start(bundle.path));
    starts.bare.push(await start(bare));
    if (stockFolder) {
      starts.stock.push(await start(join(__dirname, 'stock.cjs'), { NODE_PATH: resolve(stockFolder, 'node_modules') }));
    }
  }
  await s3.stop();

  function against(rival: Start[], name: string, limit?: number): Figure {
    const ratio = (field: keyof Start) => median(starts.ours.map((ours, round) => ours[field] / rival[round]![field]));
    const times = [starts.ours, rival].map((all) => `${rounded(median(all.map(({ ms }) => ms)))} ms`).join(' to ');
    const detail = `${times}; ${rounded(ratio('cpuMs'))}× in CPU time`;
    return { name: `Cold start, against ${name}`, value: ratio('ms'), unit: '×', limit, detail };
  }
  const kilobytes = (path: string) => statSync(path).size / 1000;
  const [chunk] = /chunk-\w+\.js/.exec(readFileSync(bundle.path, 'utf8'))!;
  const loaded = kilobytes(bundle.path) + kilobytes(join(bundle.folder, chunk));
  return [
    against(starts.bare, 'a bare bundle', 1.25),
    ...(stockFolder ? [against(starts.stock, 'the stock stack')] : []),
    { name: 'Code loaded at a cold start', value: loaded, unit: ' KB', detail: `bare: ${rounded(kilobytes(bare))} KB` },
  ];
}
