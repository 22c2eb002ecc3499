import { largestDocument } from '../support/veteran';

test("a player's document stays under 4 KB through games of every kind", async () => {
  expect(await largestDocument(6)).toBeLessThan(4000);
});
