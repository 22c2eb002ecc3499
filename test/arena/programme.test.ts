import { programmeOf } from '../../src/arena/report/page/programme';

/** Every bot meets all those after it before the next begins, so the last bots come on late. */
function programmeFor(bots, numbers = [1, 2, 3, 4, 5, 6, 7, 8]) {
  const names = Array.from({ length: bots }, (_, index) => `bot ${index}`);
  const pairs = names.flatMap((one, index) => names.slice(index + 1).map((other) => [one, other]));
  const games = numbers.map((number) => ({ number }));
  return programmeOf(pairs.map((pair, order) => ({ order, names: pair, games })).reverse());
}

test('a small field has every pairing shown, in the order of play, and the last without the points', () => {
  expect(programmeFor(3).map(({ pairing, games, soFar }) => [pairing.order, games.length, soFar.length])).toEqual([
    [0, 7, 1],
    [1, 7, 2],
    [2, 7, 0],
  ]);
});

test.each([10, 20])('a field of %i has a short show, in which every bot plays', (bots) => {
  const acts = programmeFor(bots);
  expect(acts.flatMap(({ games }) => games).length).toBeLessThan(40);
  expect(new Set(acts.flatMap(({ pairing }) => pairing.names)).size).toBe(bots);
});

test('the points count the pairings that are not shown', () => {
  const { pairing, soFar } = programmeFor(20).findLast((act) => act.soFar.length > 0);
  expect([pairing.order, soFar.length]).toEqual([120, 121]);
});

test('only games in an unbroken run from the first are shown', () => {
  expect(programmeFor(2, [1, 2, 57])[0].games).toEqual([{ number: 1 }, { number: 2 }]);
});

test('a forfeited pairing has nothing to watch, and is passed over', () => {
  const pairing = (order, shots) => ({ order, names: ['a', `b${order}`], games: [{ number: 1, shots }] });
  expect(programmeOf([pairing(0, ''), pairing(1, 'A1')]).map((segment) => segment.pairing.order)).toEqual([1]);
});
