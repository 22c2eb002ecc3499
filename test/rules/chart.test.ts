import { chartOf } from '../../src/rules/chart';
import { drawChart, drawnAnswers, rowsOf } from '../support/drawn';

test('rules out the squares around a wreck and at the corners of a hit', () => {
  const chart = chartOf(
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
  expect(chart.afloat).toEqual([4, 3, 3, 2, 2, 1, 1, 1, 1]);
});
