import { ROOT } from '../support/tools';
import { walk } from '../support/walk';

test('in a household that wanders between devices and games, every request reaches its own player and game', async () => {
  const { firstViolation, counts } = await walk({ seed: 2, requests: 1200, checkout: ROOT });
  expect(firstViolation).toBeUndefined();
  expect(Object.entries(counts).filter(([, count]) => count === 0)).toEqual([]);
});
