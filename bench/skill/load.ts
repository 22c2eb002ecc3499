import assert from 'node:assert/strict';
import { BOTS } from '../../src/bots/roster';
import { gamesPlayed } from '../../src/game/record';
import { chartOf } from '../../src/rules/chart';
import type { Answer } from '../../src/rules/fleet';
import { formatSquare } from '../../src/rules/notation';
import { seededRandom } from '../../src/rules/random';
import { CLASSIC } from '../../src/rules/rule-sets';
import { type Echo, median } from '../../test/support/conversation';
import { type Bundle, echosOf, inRotation, startLambda, storeAt } from '../../test/support/lambda';
import { startMinio } from '../../test/support/minio';
import { announcedIn } from '../../test/support/soak';
import { node24Path } from '../../test/support/tools';
import { type Figure, rounded } from './figures';

const PLAYERS = 200;
const PROCESSES = 4;

/** Every player plays a whole game against Captain, all at once and with no pause to think. */
export async function load(bundle: Bundle): Promise<Figure[]> {
  const minio = await startMinio();
  const lambdas = Array.from({ length: PROCESSES }, () => startLambda(bundle.path, minio.env, node24Path()));
  try {
    const echo = echosOf(inRotation(lambdas), storeAt(minio));
    const started = performance.now();
    const games = await Promise.all(Array.from({ length: PLAYERS }, (_, index) => playByEar(echo(`player ${index}`))));
    const seconds = (performance.now() - started) / 1000;
    const times = lambdas.flatMap(({ usages }) => usages.map(({ ms }) => ms));
    let lost = 0;
    for (const game of games) lost += await shotsLost(game);
    const apologies = games.reduce((sum, game) => sum + game.apologies, 0);
    return [
      {
        name: `Shots lost by ${PLAYERS} players at once, on MinIO`,
        value: lost,
        limit: 0,
        detail: `${rounded(times.length)} turns in ${rounded(seconds)} s, in ${PROCESSES} processes`,
      },
      {
        name: 'Slowest answer to them',
        value: Math.max(...times),
        unit: ' ms',
        limit: 5000,
        detail: `median ${rounded(median(times))} ms; ${apologies} apologies`,
      },
    ];
  } finally {
    await Promise.all([minio.stop(), ...lambdas.map((lambda) => lambda.stop())]);
  }
}

interface Played {
  readonly echo: Echo;
  /** The shots announced, by shooter and square. */
  readonly heard: Map<string, Answer & { own: boolean }>;
  readonly apologies: number;
}

/** Aims by what Alexa announces, never by the stored game. */
async function playByEar(echo: Echo): Promise<Played> {
  const random = seededRandom(echo.userId);
  const heard: Played['heard'] = new Map();
  let apologies = 0;
  async function say(line: string): Promise<string> {
    let reply = await echo.say(line);
    // "Continue" makes Alexa tell the last exchange, in case it was saved after all.
    while (reply.startsWith('Sorry')) {
      assert.ok(++apologies < 100, `${echo.userId} is stuck at: ${reply}`);
      reply = await echo.say((await echo.storedText().catch(() => undefined)) ? 'continue' : line);
    }
    for (const shot of announcedIn(echo.last().response)) heard.set(`${shot.own} ${shot.square}`, shot);
    return reply;
  }

  let reply = await say('start a new game');
  for (let turns = 0; !/You win|I win/.test(reply); turns++) {
    assert.ok(turns < 200, `${echo.userId} is stuck at: ${reply}`);
    const chart = chartOf(
      CLASSIC,
      [...heard.values()].filter(({ own }) => own),
    );
    reply = await say(formatSquare(BOTS.captain.aim(chart, random)));
  }
  return { echo, heard, apologies };
}

async function shotsLost({ echo, heard }: Played): Promise<number> {
  const { shots } = await echo.view();
  assert.equal(gamesPlayed((await echo.player()).record), 1);
  const kept = shots.filter(({ by, square, result }) => heard.get(`${by === 'you'} ${square}`)?.result === result);
  assert.equal(kept.length, shots.length, `${echo.userId} has shots that were never announced`);
  return heard.size - kept.length;
}
