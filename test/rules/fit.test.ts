import fc from 'fast-check';
import { uniformFleet } from '../../src/bots/placing';
import { chartOf } from '../../src/rules/chart';
import { completed, fitShips } from '../../src/rules/fit';
import { type Answer, isComplete, isLegal, resultOf } from '../../src/rules/fleet';
import { seededRandom, shuffled } from '../../src/rules/random';
import { CLASSIC } from '../../src/rules/rule-sets';
import { ALL_SQUARES } from '../../src/rules/square';

test('the ships found for a true chart make a legal fleet that gives the same answers', () => {
  fc.assert(
    fc.property(fc.nat(), fc.nat(100), (seed, shots) => {
      const random = seededRandom(seed);
      const fleet = uniformFleet(CLASSIC, random);
      const answers: Answer[] = [];
      for (const square of shuffled(ALL_SQUARES, random).slice(0, shots)) {
        answers.push({ square, result: resultOf(fleet, answers, square) });
      }
      const chart = chartOf(CLASSIC, answers);
      const fit = fitShips(chart, { random });
      if (fit.kind !== 'fits') throw new Error(fit.kind);
      const other = [...chart.wrecks, ...fit.ships];
      expect(isLegal(CLASSIC, other) && isComplete(CLASSIC, other)).toBe(true);
      expect(answers.map(({ square }, index) => resultOf(other, answers.slice(0, index), square))).toEqual(
        answers.map(({ result }) => result),
      );
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('any part of a fleet can be completed', () => {
  fc.assert(
    fc.property(fc.nat(), fc.nat(10), (seed, count) => {
      const random = seededRandom(seed);
      const part = shuffled(uniformFleet(CLASSIC, random), random).slice(0, count);
      const fleet = completed(CLASSIC, part, random)!;
      expect(isLegal(CLASSIC, fleet) && isComplete(CLASSIC, fleet)).toBe(true);
      expect(fleet.slice(0, count)).toEqual(part);
    }),
    { seed: 1, numRuns: 100 },
  );
});

test('a search that runs out of steps says so, and does not say that nothing fits', () => {
  expect(fitShips(chartOf(CLASSIC, []), { steps: 5 })).toEqual({ kind: 'undecided' });
});
