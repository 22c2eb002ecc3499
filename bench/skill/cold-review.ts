import assert from 'node:assert/strict';
import { RULE_SETS } from '../../src/rules/rule-sets';
import { createWorld, median } from '../../test/support/conversation';
import { startFaultyS3 } from '../../test/support/faulty-s3';
import { type Bundle, startLambda, windowOn } from '../../test/support/lambda';
import { playOut } from '../../test/support/players';
import { node24Path } from '../../test/support/tools';
import { type Figure, rounded } from './figures';

const GAMES = 10;

/** The processor time of a new process, from its start until it has answered "review my game". */
export async function coldReview(bundle: Bundle): Promise<Figure[]> {
  const s3 = await startFaultyS3();
  const world = createWorld({ store: windowOn(s3.objects) });

  async function timed(ruleSet: string, game: number): Promise<number> {
    const echo = world.echo(`${ruleSet} ${game}`);
    await echo.say(`start a ${ruleSet} game`);
    await playOut(echo, game);
    const saved = [...s3.objects];
    await echo.say('review my game');
    for (const [key, text] of saved) s3.objects.set(key, text);
    const lambda = startLambda(bundle.path, s3.env, node24Path());
    const { response } = await lambda.invoke(echo.last().request);
    await lambda.stop();
    assert.match(JSON.stringify(response.outputSpeech), /out of 100/);
    return lambda.usages[0]!.cpuMs;
  }

  const figures: Figure[] = [];
  for (const { name } of RULE_SETS) {
    const times: number[] = [];
    for (let game = 0; game < GAMES; game++) times.push(await timed(name, game));
    const detail = `median ${rounded(median(times))} ms`;
    figures.push({ name: `Slowest cold review, ${name}`, value: Math.max(...times), unit: ' ms', limit: 400, detail });
  }
  await s3.stop();
  return figures;
}
