import fc from 'fast-check';
import { check } from 'ssml-check-core';
import { DAY_MS } from '../../src/game/match';
import { pick, seededRandom } from '../../src/rules/random';
import { chatter } from '../support/chatter';
import { createWorld, ssmlOf } from '../support/conversation';
import { playOut } from '../support/players';

test('whatever two people say, on three devices, each response is valid and a game can still be played out', async () => {
  const phases = new Set();
  const speeches = new Set<string>();
  await fc.assert(
    fc.asyncProperty(fc.noShrink(fc.nat()), async (seed) => {
      const random = seededRandom(seed);
      const world = createWorld({ seed, boardImageUrl: 'https://boards.example' });
      const echoes = [world.echo('ann'), world.echo('ann', { screen: true }), world.echo('bob')];
      if (seed % 3 === 0) for (const one of echoes) await one.say('find me an opponent');
      if (seed % 3 === 1) await echoes[0]!.insist('play on paper', 'B4', 'check my fleet');
      let echo = echoes[0]!;
      for (let turn = 0; turn < 150; turn++) {
        if (random() < 0.15) echo = pick(echoes, random);
        if (random() < 0.01) world.clock.now += 4 * DAY_MS;
        await (random() < 0.7 ? echo.insist : echo.say)(chatter(random));
        speeches.add(ssmlOf(echo.response().outputSpeech)).add(ssmlOf(echo.response().reprompt?.outputSpeech));
      }
      expect(world.reports.filter(({ outcome }) => outcome !== 'ok')).toEqual([]);
      for (const { phase } of world.reports) phases.add(phase);

      await echo.insist('play against you', 'give up', 'yes', 'place my ships for me');
      expect((await playOut(echo, seed)).at(-1)).toMatch(
        /(I win.* Shall we review that game|[Yy]ou win.* (Play again|take on \w+|today's challenge|big-fleet game|in mission .*))\?$/,
      );
    }),
    { seed: 1, numRuns: Number(process.env.CONVERSATIONS ?? 25) },
  );
  expect(phases.size).toBe(8);

  speeches.delete('');
  for (const ssml of speeches) expect([ssml, await check(ssml, { platform: 'amazon' })]).toEqual([ssml, undefined]);
});
