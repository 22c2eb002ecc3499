import { contendersOf, Final } from '../../src/arena/tournament/lead';
import { championRates, strengthsOf } from '../support/simulated-events';

/** Each row is a bot's wins over the others. */
const contenders = (games, wins) => contendersOf([...wins.keys()], (bot, over) => wins[bot][over], { games });

test('34 points to 32 is too close to call, and the bots far behind are no contenders', () => {
  const wins = [
    [0, 6, 9, 9, 10],
    [4, 0, 9, 9, 10],
    [1, 1, 0, 5, 10],
    [1, 1, 5, 0, 10],
    [0, 0, 0, 0, 0],
  ];
  expect(contenders(10, wins)).toEqual([0, 1]);
});

test.each([
  [60, [0, 1]],
  [61, [0]],
])('a bot that forfeits to both leaders does not blur their %i wins in 100', (won, expected) => {
  const wins = [
    [0, won, 100],
    [100 - won, 0, 100],
    [0, 0, 0],
  ];
  expect(contenders(100, wins)).toEqual(expected);
});

test('with no points at all, nobody leads', () => {
  expect(contenders(5, Array(3).fill([0, 0, 0]))).toEqual([0, 1, 2]);
});

test('a final drops whoever is clearly behind, and keeps to its limit with both opening as often', () => {
  const final = new Final(['a', 'b', 'weak'], 175);
  const rounds = [];
  for (let games = 0; final.nextRound > 0;) {
    rounds.push([final.remaining.length, final.nextRound]);
    games += final.nextRound;
    final.endRound((bot, over) => (bot === 'weak' ? 0 : over === 'weak' ? games : games / 2));
  }
  expect(rounds.join(' ')).toBe('3,50 2,50 2,24');
  expect(final.remaining).toEqual(['a', 'b']);
});

describe('in simulated events', () => {
  test.each([
    [strengthsOf(2), 100, 1000],
    [strengthsOf(4), 20, 200],
    [strengthsOf(4, 4, 4), 100, 1000],
    [strengthsOf(4, 4, 4), 10, 1000],
  ])('equal leaders of %j, at %i games, get a champion at most one time in twenty', (strengths, games, events) => {
    expect(championRates({ strengths, games }, events).withFinal.anybody).toBeLessThanOrEqual(0.05);
  });

  test.each([2, 5])('a final finds a bot that wins 60%% of its games among %i', (bots) => {
    const { withFinal } = championRates({ strengths: strengthsOf(bots, 1.5), games: 20 }, 200);
    expect(withFinal.first).toBeGreaterThan(0.95);
  });

  test('the round robin alone usually finds it among five', () => {
    expect(championRates({ strengths: strengthsOf(5, 1.5), games: 100 }, 200).roundRobin.first).toBeGreaterThan(0.5);
  });
});
