import { parse, safeParse } from 'valibot';
import { MOST_LAYOUTS } from '../../src/bots/learning/memory';
import { BOTS } from '../../src/bots/roster';
import { formatFleet } from '../../src/rules/notation';
import { seededRandom } from '../../src/rules/random';
import { RULE_SETS } from '../../src/rules/rule-sets';
import { MEMORY } from '../../src/store/learnt';
import { square } from '../support/drawn';
import { rivalry } from '../support/rivalry';

test('a full memory of every rule set comes back as it was, from under 720 bytes', () => {
  const memories = RULE_SETS.map((rules) => rivalry(rules, BOTS.random, MOST_LAYOUTS + 2, seededRandom(1)).memory);
  expect(memories.map(({ layouts }) => layouts.flat().length)).toEqual([50, 25, 15, 50]);
  const stored = memories.map(MEMORY.write);
  expect(stored.map((text) => parse(MEMORY.schema, text))).toEqual(memories);
  expect(JSON.stringify(stored).length).toBeLessThan(720);
});

const SCORES = `yk${'h'.repeat(34)}0`;

test('the notation is fixed', () => {
  const { skipsIsolated, earliness, layouts } = parse(MEMORY.schema, `quick ${SCORES} 008g`);
  expect([skipsIsolated, ...['A1', 'B1', 'F6'].map((name) => earliness[square(name)])]).toEqual([17, 3, 0, -17]);
  expect(layouts.map(formatFleet)).toEqual(['A1-C1 E1-E2']);
});

test.each([
  '',
  `chess ${SCORES}`,
  `quick ${SCORES}h`,
  `quick ${SCORES.replace('y', 'z')}`,
  `quick ${SCORES} `,
  `quick ${SCORES} 008`,
  `quick ${SCORES} zz`,
  `quick ${SCORES} 05`,
  `quick ${SCORES} 005k`,
  `quick ${SCORES}${' 00'.repeat(MOST_LAYOUTS + 1)}`,
])('"%s" is refused', (text) => expect(safeParse(MEMORY.schema, text).success).toBe(false));
