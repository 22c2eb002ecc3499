import { NO_HISTORY } from '../../src/game/history';
import { trendOf } from '../../src/game/trend';

test.each([
  [[50, 52, 48, 70, 74, 72], { direction: 'up', games: 3, recent: 72, earlier: 50 }],
  [[99, 80, 82, 60, 62], { direction: 'down', games: 2, recent: 61, earlier: 81 }],
  [[60, 60, 63, 63], { direction: 'level' }],
  [[30, 80, 50, 95], { direction: 'level' }],
])('scores of %j', (scores, trend) => {
  expect(trendOf({ ...NO_HISTORY, scores }, 'classic')).toMatchObject({ measure: 'score', ...trend });
});

test('three games are too few', () => {
  expect(trendOf({ ...NO_HISTORY, scores: [10, 50, 90], hitRates: { quick: [10, 50, 90] } }, 'quick')).toBeUndefined();
});

test('hit rates take over from scores that are old, and are never compared across rule sets', () => {
  const history = { ...NO_HISTORY, scores: [50, 50, 90, 90], hitRates: { classic: [30], quick: [40, 40, 41, 41] } };
  expect(trendOf({ ...history, unscored: 3 }, 'classic')).toMatchObject({ measure: 'score' });
  expect(trendOf({ ...history, unscored: 4 }, 'classic')).toMatchObject({ ruleSet: 'quick', recent: 41, earlier: 40 });
});
