import { REMARKS } from '../../src/game/remarks';
import { ALL_CHECKS } from './registry';
import { playScenario, SCENARIOS } from './scenarios';

const SEEDS = [1, 2, 3, 4, 5, 6];
const checked = new Map<string, number>();

describe.each(SEEDS)('with seed %i, all that Alexa says is true', (seed) => {
  test.each(Object.keys(SCENARIOS))('%s', async (name) => {
    await playScenario(name, seed, checked);
  });
});

test('those games put every check and every remark to use', () => {
  expect([...Object.keys(ALL_CHECKS), ...REMARKS].filter((kind) => !checked.has(kind))).toEqual([]);
});
