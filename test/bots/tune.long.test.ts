import { withNumber } from '../../scripts/tune/sweep';
import { tuneWeights, mapWeights } from '../../scripts/tune/weights';
import { NAMED_HITS, tuningFor } from '../../src/bots/tuning';
import { seededRandom } from '../../src/rules/random';
import { QUICK } from '../../src/rules/rule-sets';

test('the tuner learns to hunt from no weights at all', () => {
  const tuning = tuningFor(QUICK);
  const start = { ...tuning, weights: mapWeights(tuning.weights, () => 0) };
  const rounds = [...tuneWeights(QUICK, start, { rounds: 4, games: 150, step: 6 }, seededRandom('fit'))];
  expect(rounds.at(-1)!.shots).toBeLessThan(rounds[0]!.shots - 1);
});

test('a sweep changes one number in a copy, and finds none where there is none', () => {
  const before = structuredClone(NAMED_HITS);
  expect(withNumber(NAMED_HITS, 'plan.strength', 0.1)).toEqual({ ...before, plan: { ...before.plan, strength: 0.1 } });
  expect(NAMED_HITS).toEqual(before);
  for (const path of ['plan', 'plan.nothing', 'no.such.thing', ''])
    expect(withNumber(NAMED_HITS, path, 1)).toBeUndefined();
});
