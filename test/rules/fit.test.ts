import fc from 'fast-check';
import { uniformFleet } from '../../src/bots/placing';
import { chartOf } from '../../src/rules/chart';
import { completeFleet, fitShips } from '../../src/rules/fit';
import { type Answer, answerTo, isComplete, isLegal } from '../../src/rules/fleet';
import { seededRandom, shuffled } from '../../src/rules/random';
import { BIG_FLEET, CLASSIC, RULE_SETS, squaresOf } from '../../src/rules/rule-sets';
import { columnOf, rowOf } from '../../src/rules/square';
import { decksOf, square } from '../support/drawn';

test('the ships found for a true chart make a legal fleet that gives the same answers', () => {
  fc.assert(
    fc.property(fc.constantFrom(...RULE_SETS), fc.nat(), fc.nat(100), (rules, seed, shots) => {
      const random = seededRandom(seed);
      const fleet = uniformFleet(rules, random);
      const answers: Answer[] = [];
      for (const square of shuffled(squaresOf(rules), random).slice(0, shots)) {
        answers.push(answerTo(rules, fleet, answers, square));
      }
      const chart = chartOf(rules, answers);
      const fit = fitShips(chart, { random });
      if (fit.kind !== 'fits') throw new Error(fit.kind);
      const other = [...chart.wrecks, ...fit.ships];
      expect(isLegal(rules, other) && isComplete(rules, other)).toBe(true);
      expect(answers.map(({ square }, index) => answerTo(rules, other, answers.slice(0, index), square))).toEqual(
        answers,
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
      const fleet = completeFleet(CLASSIC, part, random)!;
      expect(isLegal(CLASSIC, fleet) && isComplete(CLASSIC, fleet)).toBe(true);
      expect(fleet.slice(0, count)).toEqual(part);
    }),
    { seed: 1, numRuns: 100 },
  );
});

test('a search that runs out of steps says so, and does not say that nothing fits', () => {
  expect(fitShips(chartOf(CLASSIC, []), { steps: 5 })).toEqual({ kind: 'undecided' });
});

test('ships found by chance lie all over the board, though the search starts at the top left', () => {
  const random = seededRandom(1);
  const decks = Array.from({ length: 100 }, () => decksOf(completeFleet(CLASSIC, [], random)!)).flat();
  for (const lineOf of [rowOf, columnOf]) {
    expect(decks.filter((deck) => lineOf(deck) < 5).length / decks.length).toBeCloseTo(0.5, 1);
  }
});

test('a big fleet is found in few steps where misses leave its long ships little room', () => {
  const misses = 'D1 H1 J3 I2 J7 H10 I9 D10 A3 A8 B2 B9 E2 C3 B4 A5 A1 C10 B7 C6 D5 E9 D8 J8 C8 F10 F1';
  const answers = misses.split(' ').map((name): Answer => ({ square: square(name), result: 'miss' }));
  expect(fitShips(chartOf(BIG_FLEET, answers), { steps: 5000 }).kind).toBe('fits');
});
