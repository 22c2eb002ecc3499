import { seededRandom } from '../../src/rules/random';

test('neighbouring seeds give first draws that are spread evenly', () => {
  const tenths = Array<number>(10).fill(0);
  for (let seed = 0; seed < 10_000; seed++) tenths[Math.floor(seededRandom(seed)() * 10)]!++;
  expect(tenths.filter((count) => Math.abs(count - 1000) > 120)).toEqual([]);
});
