import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { Command } from 'commander';
import { buildLambda } from '../../scripts/lambda-bundle.mjs';
import type { createSkill } from '../../src/alexa/skill';
import { gamesPlayed } from '../../src/game/player';
import { seededRandom } from '../../src/rules/random';
import { LOCAL_SKILL_ID } from '../../src/simulator/device';
import { memoryStore } from '../../src/store/memory';
import { createWorld, type Echo, median } from '../../test/support/conversation';
import { startFaultyS3 } from '../../test/support/faulty-s3';
import { type Bundle, startLambda, windowOn } from '../../test/support/lambda';
import { playOut, sink } from '../../test/support/players';
import { node24Path } from '../../test/support/tools';
import { builtBundle } from '../build';
import { type Figure, report, rounded } from '../figures';
import { BASELINE_KEY, buildBareBundle } from './bare-bundle';

const GAMES = 20;
const VETERANS_GAMES = 1000;
const CROWD = 10_000;

export const warm = new Command('warm')
  .description('A turn in a running process: against a bare bundle, for a veteran, and in a crowd')
  .action(async () => {
    const bundle = builtBundle();
    report(await againstBareBundle(bundle, false), await againstBareBundle(bundle, true));
    report(...(await growthWithUse(bundle)));
  });

/** Both bundles get each request in turn, and the time is that in their handlers, with the calls to a loopback S3. */
async function againstBareBundle(bundle: Bundle, screen: boolean): Promise<Figure> {
  const barePath = await buildBareBundle(bundle.folder);
  const s3 = await startFaultyS3();
  s3.objects.set(BASELINE_KEY, '{}');
  const [own, bare] = [startLambda(bundle.path, s3.env, node24Path()), startLambda(barePath, s3.env, node24Path())];
  const echo = createWorld({ store: windowOn(s3.objects) }).echo('ann', {
    screen,
    skill: (envelope) => bare.invoke(envelope).then(() => own.invoke(envelope)),
  });
  for (let game = 0; game < GAMES; game++) {
    await echo.say('start a new game');
    await playOut(echo, game);
  }
  await Promise.all([own.stop(), bare.stop(), s3.stop()]);
  const [ownMs, bareMs] = [own, bare].map(({ usages }) => median(usages.map(({ ms }) => ms))) as [number, number];
  return {
    name: `Warm turn${screen ? ' on an Echo Show' : ''}, against a bare bundle`,
    value: ownMs / bareMs,
    unit: '×',
    atMost: 2,
    detail: `${rounded(ownMs)} ms to ${rounded(bareMs)} ms`,
  };
}

/** The bundled skill on the memory store, so that the time is all in our code and ask-sdk-core. */
async function growthWithUse(bundle: Bundle): Promise<Figure[]> {
  const folder = join(bundle.folder, 'warm');
  await buildLambda('src/alexa/skill.ts', folder);
  const create: typeof createSkill = createRequire(__filename)(join(folder, 'skill.js')).createSkill;

  function newWorld() {
    const store = memoryStore();
    const times: number[] = [];
    const options = { store, skillId: LOCAL_SKILL_ID, random: seededRandom('warm'), now: Date.now };
    const skill = create({ ...options, log: ({ ms }) => times.push(ms) });
    const onlooker = createWorld({ store });
    const echo = (userId: string) => onlooker.echo(userId, { skill });
    /** The time of each request that `act` makes. */
    const timed = async (act: () => Promise<unknown>) => ((times.length = 0), await act(), [...times]);
    return { echo, timed };
  }

  const [quiet, busy] = [newWorld(), newWorld()];
  for (let index = 0; index < CROWD; index++) await busy.echo(`player ${index}`).say('start a new game');
  const veteran = quiet.echo('veteran');
  for (let game = 0; game < VETERANS_GAMES; game++) await winOrGiveUp(veteran, game % 20 === 0);
  assert.equal(gamesPlayed(await veteran.player()), VETERANS_GAMES);

  const runs = { newcomer: newRun(), veteran: newRun(), crowded: newRun() };
  for (let game = 0; game < GAMES; game++) {
    for (const [run, world, echo] of [
      [runs.newcomer, quiet, quiet.echo(`newcomer ${game}`)],
      [runs.veteran, quiet, veteran],
      [runs.crowded, busy, busy.echo(`newcomer ${game}`)],
    ] as const) {
      await echo.say('start a new game');
      run.times.push(...(await world.timed(() => playOut(echo, game))));
      run.bytes.push((await echo.storedText())!.length);
    }
  }

  const turn = median(runs.newcomer.times);
  const sizeOf = ({ bytes }: Run) => `${rounded(median(bytes))} bytes`;
  const growth = (name: string, run: Run): Figure => ({
    name,
    value: median(run.times) / turn,
    unit: '×',
    atMost: 1.2,
    detail: `document: ${sizeOf(run)}`,
  });
  return [
    {
      name: 'Warm turn without S3, median',
      value: turn,
      unit: ' ms',
      detail: `document: ${sizeOf(runs.newcomer)}`,
    },
    growth(`Turn time after ${rounded(VETERANS_GAMES)} games`, runs.veteran),
    growth(`Turn time among ${rounded(CROWD)} players`, runs.crowded),
  ];
}

type Run = Record<'times' | 'bytes', number[]>;

function newRun(): Run {
  return { times: [], bytes: [] };
}

async function winOrGiveUp(echo: Echo, wins: boolean): Promise<void> {
  await echo.say('start a new game');
  if (wins) await sink(echo, (await echo.player()).solo!.alexaFleet);
  else await echo.say('B4', 'give up', 'yes');
}
