import { crowdedFleet } from '../../src/bots/crowded';
import { percentOf, positionOf } from '../../src/bots/review/position';
import { chartOf } from '../../src/rules/chart';
import { type Answer, answerTo } from '../../src/rules/fleet';
import { seededRandom } from '../../src/rules/random';
import { BIG_FLEET } from '../../src/rules/rule-sets';
import { shipAt } from '../../src/rules/ship';

test('with the big fleet, squares hit about as often as she says', () => {
  const random = seededRandom(1);
  const quotes: { percent: number; hit: boolean }[] = [];
  for (let game = 0; game < 100; game++) {
    const fleet = crowdedFleet(BIG_FLEET, random)!;
    const answers: Answer[] = [];
    for (let chart = chartOf(BIG_FLEET, answers); chart.afloat.length > 0; chart = chartOf(BIG_FLEET, answers)) {
      const position = positionOf(chart);
      for (const one of position.open)
        quotes.push({ percent: percentOf(position, one), hit: shipAt(fleet, one.square) !== undefined });
      answers.push(answerTo(BIG_FLEET, fleet, answers, position.best.square));
    }
  }
  for (const [from, to] of [
    [50, 59],
    [60, 69],
    [70, 99],
    [100, 100],
  ] as const) {
    const band = quotes.filter(({ percent }) => percent >= from && percent <= to);
    const excess = band.reduce((sum, { percent, hit }) => sum + percent - 100 * Number(hit), 0) / band.length;
    expect(Math.abs(excess)).toBeLessThanOrEqual(from === 100 ? 0 : 10);
  }
});
