import { verdictOf } from '../../src/arena/tournament/verdict';
import { seededRandom } from '../../src/rules/random';

test.each([
  [52, 48, 'too close to call'],
  [60, 40, 'too close to call'],
  [61, 39, 'better'],
  [5, 0, 'too close to call'],
  [6, 0, 'better'],
  [0, 0, 'too close to call'],
  [2510, 2490, 'evenly matched'],
])('%i–%i is %s', (wins, losses, outcome) => {
  expect(verdictOf(wins, losses, false).outcome).toBe(outcome);
});

test("the interval is Wilson's, corrected for continuity", () => {
  expect(verdictOf(81, 182, false).interval).toEqual([expect.closeTo(0.2535, 4), expect.closeTo(0.3682, 4)]);
});

test('in a duel of any length, equal bots get a winner at most one time in twenty', () => {
  let chances = [1];
  for (let games = 1; games <= 400; games++) {
    chances = [...chances, 0].map((chance, wins) => (chance + (chances[wins - 1] ?? 0)) / 2);
    const wrong = chances.filter((_, wins) => verdictOf(wins, games - wins, false).outcome === 'better');
    expect(wrong.reduce((sum, chance) => sum + chance, 0)).toBeLessThanOrEqual(0.05);
  }
});

describe('the sequential test', () => {
  /** The exact chance of each ending when the first bot wins a share of the games, by following every score. */
  function endingsAt(share) {
    const endings = { first: 0, second: 0, even: 0, median: 0, longest: 0 };
    let [chances, fewestWins] = [[1], 0];
    for (let games = 1; chances.length > 0; games++) {
      const next = [...chances, 0].map((chance, index) => chance * (1 - share) + (chances[index - 1] ?? 0) * share);
      const goesOn = next.map((chance, index) => {
        const ending = endingOf(fewestWins + index, games - fewestWins - index);
        if (ending) endings[ending] += chance;
        return !ending;
      });
      chances = next
        .map((chance, index) => (goesOn[index] ? chance : 0))
        .slice(goesOn.indexOf(true), goesOn.lastIndexOf(true) + 1);
      fewestWins += goesOn.indexOf(true);
      if (endings.first + endings.second + endings.even < 0.5) endings.median = games + 1;
      endings.longest = games;
    }
    return endings;
  }

  function endingOf(wins, losses) {
    const { outcome } = verdictOf(wins, losses, true);
    return { better: wins > losses ? 'first' : 'second', 'evenly matched': 'even' }[outcome];
  }

  test('names a winner between equal bots less than one time in twenty, as simulated duels bear out', () => {
    const { first, second, median, longest } = endingsAt(0.5);
    expect([first + second, median]).toEqual([expect.closeTo(0.04, 3), 3947]);
    expect(longest).toBeLessThan(14_000);

    const [duels, random] = [1000, seededRandom(0.5)];
    let wrong = 0;
    for (let duel = 0; duel < duels; duel++) {
      let [wins, losses] = [0, 0];
      while (!endingOf(wins, losses)) {
        if (random() < 0.5) wins++;
        else losses++;
      }
      if (endingOf(wins, losses) !== 'even') wrong++;
    }
    const standardError = Math.sqrt((0.05 * 0.95) / duels);
    expect(Math.abs(wrong / duels - first - second)).toBeLessThan(3 * standardError);
  });

  test.each([
    [0.53, 0.995, 2275],
    [0.55, 0.999, 753],
    [0.6, 0.999, 184],
    [0.75, 0.999, 39],
  ])('finds a bot that wins %f of the games with a chance over %f, in a median of %i', (share, chance, games) => {
    const { first, median } = endingsAt(share);
    expect(first).toBeGreaterThan(chance);
    expect(median).toBe(games);
  });
});
