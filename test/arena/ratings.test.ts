import fc from 'fast-check';
import { ratingsOf } from '../../src/arena/tournament/ratings';
import { seededRandom } from '../../src/rules/random';

function rate(wins: number[][]) {
  const bots = [...wins.keys()];
  return bots.map(ratingsOf(bots, (bot, over) => wins[bot][over]));
}

test('a duel matches the closed form', () => {
  // The gap is 400 log10(75.5 / 25.5) = 188.6, with a standard error of 173.7 / sqrt(101 p (1 - p)) = 39.8.
  expect(
    rate([
      [0, 75],
      [25, 0],
    ]),
  ).toEqual([
    { rating: 1594, ratingInterval: [1555, 1633] },
    { rating: 1406, ratingInterval: [1367, 1445] },
  ]);
});

test('any round robin, sweeps included, gives finite ratings in the order of the points', () => {
  const shares = fc.array(fc.constantFrom(0, 0, 0.3, 0.5, 1, 1), { minLength: 64, maxLength: 64 });
  const property = fc.property(
    fc.integer({ min: 2, max: 8 }),
    fc.constantFrom(10, 1e6),
    shares,
    (size, games, share) => {
      const won = (i, j) => (i < j ? games * share[i * 8 + j] : i > j ? games - won(j, i) : 0);
      const wins = Array.from({ length: size }, (_, i) => Array.from({ length: size }, (_, j) => won(i, j)));
      const rows = rate(wins).map((row, i) => ({ ...row, points: wins[i].reduce((a, b) => a + b) }));
      for (const { rating, ratingInterval, points } of rows) {
        expect(ratingInterval.every(Number.isFinite)).toBe(true);
        expect(rows.filter((other) => other.points > points && other.rating < rating)).toEqual([]);
      }
    },
  );
  fc.assert(property, { seed: 1 });
});

test('a strict pecking order of thirty bots still converges', () => {
  const wins = Array.from({ length: 30 }, (_, i) => Array.from({ length: 30 }, (_, j) => (i < j ? 10_000 : 0)));
  const ratings = rate(wins).map(({ rating }) => rating);
  expect(ratings.slice(1).every((rating, index) => rating < ratings[index])).toBe(true);
});

test('about 95% of the intervals hold the true rating', () => {
  const truth = [1700, 1550, 1450, 1300];
  const random = seededRandom('coverage');
  const held = Array.from({ length: 250 }).flatMap(() => {
    const wins = truth.map(() => truth.map(() => 0));
    for (const i of truth.keys())
      for (let j = 0; j < i; j++)
        for (let game = 0; game < 100; game++)
          if (random() < 1 / (1 + 10 ** ((truth[j] - truth[i]) / 400))) wins[i][j]++;
          else wins[j][i]++;
    return rate(wins).filter(({ ratingInterval: [low, high] }, i) => low <= truth[i] && truth[i] <= high);
  });
  expect(held.length).toBeGreaterThan(930);
  expect(held.length).toBeLessThan(970);
});
