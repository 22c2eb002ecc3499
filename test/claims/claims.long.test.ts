import { REMARKS } from '../../src/game/remarks';
import { ALL_CHECKS } from './registry';
import { playScenario, SCENARIOS } from './scenarios';

const SEEDS = Number(process.env.CLAIMS_SEEDS ?? 12);
const checked = new Map<string, number>();

test.each(Object.keys(SCENARIOS))('all that Alexa says is true: %s', async (name) => {
  for (let seed = 1; seed <= SEEDS; seed++) await playScenario(name, seed, checked);
});

test('those games put every check and every remark to use', () => {
  expect([...Object.keys(ALL_CHECKS), ...REMARKS].filter((kind) => !checked.has(kind))).toEqual([]);
});
