import { chartOf } from '../../src/rules/chart';
import { CLASSIC } from '../../src/rules/rule-sets';
import { drawChart, drawnAnswers, rowsOf } from '../support/drawn';

test('rules out the squares around a wreck and at the corners of a hit', () => {
  const chart = chartOf(
    CLASSIC,
    drawnAnswers(`
      x X . . . . .
      . . . . . x .
      . o . . . . .`),
  );
  expect(drawChart(chart, 7, 3)).toEqual(
    rowsOf(`
      # # - . - . -
      - - - . . x .
      . o . . - . -`),
  );
  expect(chart.afloat.map(({ length }) => length)).toEqual([4, 3, 3, 2, 2, 1, 1, 1, 1]);
});
