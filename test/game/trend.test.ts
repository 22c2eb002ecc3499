import { gamesToGo, trendOf } from '../../src/game/trend';
import type { Level } from '../../src/rules/level';

const games = (scores: number[], level: Level = 'captain') =>
  scores.map((score, id) => ({ id: `${id}`, score, level }));

test.each([
  [[50, 52, 48, 70, 74, 72], { direction: 'up', games: 3, recent: 72, earlier: 50 }],
  [[99, 80, 82, 60, 62], { direction: 'down', games: 2, recent: 61, earlier: 81 }],
  [[60, 60, 63, 63], { direction: 'unclear' }],
  [[30, 80, 50, 95], { direction: 'unclear' }],
])('scores of %j', (scores, trend) => {
  expect(trendOf({ games: { classic: games(scores) } }, 'classic')).toMatchObject({ ruleSet: 'classic', ...trend });
});

test('rule sets are never compared with each other', () => {
  const history = { games: { quick: games([20, 25, 30]), classic: games([60, 65, 70]) } };
  expect(trendOf(history, 'classic')).toBeUndefined();
  expect([gamesToGo(history, 'classic'), gamesToGo(history, 'five-ship')]).toEqual([1, 4]);
});

test('another rule set is used only while the preferred one has too few games', () => {
  const quick = games([40, 40, 41, 41]);
  expect(trendOf({ games: { classic: games([30]), quick } }, 'classic')).toMatchObject({ ruleSet: 'quick' });
  expect(trendOf({ games: { classic: quick, quick } }, 'quick')).toMatchObject({ ruleSet: 'quick' });
});

test('a change of level needs a larger change of score', () => {
  const after = (score: number, level: Level) =>
    trendOf({ games: { quick: [...games([60, 60, 60, 60]), ...games(Array(4).fill(score), level)] } }, 'quick')!;
  expect(after(72, 'captain').direction).toBe('up');
  expect(after(72, 'cadet').direction).toBe('unclear');
  expect(after(85, 'admiral').direction).toBe('up');
});

test('the scores and hit rates of format 2 are not compared', () => {
  expect(trendOf({ scores: [20, 20, 90, 90], hitRates: { quick: [15, 15, 54, 54] } }, 'quick')).toBeUndefined();
});
