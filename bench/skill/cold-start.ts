import assert from 'node:assert/strict';
import { readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'esbuild';
import { LAMBDA_OPTIONS } from '../../scripts/lambda-options.mjs';
import { LANGUAGES, tagsOf } from '../../src/locales/languages';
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

  async function start(path: string, env = {}, locale = 'en-US'): Promise<Start> {
    for (const [key, text] of saved) s3.objects.set(key, text);
    Object.assign(s3.counts, { GET: 0, PUT: 0 });
    const started = performance.now();
    const lambda = startLambda(path, { ...s3.env, ...env }, node);
    const envelope = echo.last().request;
    await lambda.invoke({ ...envelope, request: { ...envelope.request, locale } });
    const ms = performance.now() - started;
    await lambda.stop();
    assert.deepEqual(s3.counts, { GET: 1, PUT: 1, DELETE: 0 });
    return { ms, cpuMs: lambda.usages[0]!.cpuMs };
  }

  const starts: Record<'bare' | 'stock', Start[]> = { bare: [], stock: [] };
  const ours = LANGUAGES.map((language) => ({ language, starts: [] as Start[] }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const one of ours) one.starts.push(await start(bundle.path, {}, tagsOf(one.language)[0]));
    starts.bare.push(await start(bare));
    if (stockFolder) {
      starts.stock.push(await start(join(__dirname, 'stock.cjs'), { NODE_PATH: resolve(stockFolder, 'node_modules') }));
    }
  }
  await s3.stop();

  function against(own: (typeof ours)[number], rival: Start[], name: string, limit?: number): Figure {
    const ratio = (field: keyof Start) => median(own.starts.map((start, round) => start[field] / rival[round]![field]));
    const times = [own.starts, rival].map((all) => `${rounded(median(all.map(({ ms }) => ms)))} ms`).join(' to ');
    const detail = `${times}; ${rounded(ratio('cpuMs'))}× in CPU time`;
    return { name: `Cold start (${own.language}), against ${name}`, value: ratio('ms'), unit: '×', limit, detail };
  }
  const kilobytes = (path: string) => statSync(path).size / 1000;
  const entries = [bundle.path, join(bundle.folder, 'on-demand-locales-en.js')];
  const chunks = new Set(entries.flatMap((path) => readFileSync(path, 'utf8').match(/chunk-\w+\.js/g) ?? []));
  const files = [...entries, ...[...chunks].map((chunk) => join(bundle.folder, chunk))];
  const loaded = files.reduce((sum, path) => sum + kilobytes(path), 0);
  return [
    ...ours.map((own) => against(own, starts.bare, 'a bare bundle', 1.25)),
    ...(stockFolder ? [against(ours[0]!, starts.stock, 'the stock stack')] : []),
    { name: 'Code loaded at a cold start', value: loaded, unit: ' KB', detail: `bare: ${rounded(kilobytes(bare))} KB` },
  ];
}
