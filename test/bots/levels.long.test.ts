import { evaluate } from '../../src/bots/admiral/admiral';
import { uniformFleet } from '../../src/bots/placing';
import { BOTS } from '../../src/bots/roster';
import { winnerOf } from '../../src/rules/battle';
import { chartOf, squaresKnownAs } from '../../src/rules/chart';
import { LEVELS } from '../../src/rules/level';
import { seededRandom } from '../../src/rules/random';
import { FIVE_SHIP, QUICK, RULE_SETS } from '../../src/rules/rule-sets';
import { decksOf } from '../support/drawn';
import { answersToSink, BEGINNER, duel, shotsToSink } from '../support/shooting';
import { meanOf } from './drawn';

// Small samples, so the bounds are wide. `npm run bench -- bots` and `npm run bench -- levels` are sharper.
describe.each([
  [FIVE_SHIP.name, FIVE_SHIP, 30, 7],
  [QUICK.name, QUICK, 100, 2],
])('under the %s rules', (_, rules, games, gap) => {
  test(`each level needs ${gap} shots fewer than the one below`, () => {
    const [cadet, captain, admiral] = LEVELS.map((level) => {
      const randoms = Array.from({ length: games }, (_, game) => seededRandom(game));
      return meanOf(randoms.map((random) => shotsToSink(rules, BOTS[level], uniformFleet(rules, random), random)));
    });
    expect(captain).toBeLessThan(cadet! - gap);
    expect(admiral).toBeLessThan(captain! - gap);
  });
});

test.each(RULE_SETS)('a beginner beats Cadet more often than not under the $name rules', (rules) => {
  const random = seededRandom('beginner');
  const winners = Array.from({ length: 40 }, () => winnerOf(duel(rules, [BEGINNER, BOTS.cadet], random)));
  expect(winners.filter((seat) => seat === 0).length).toBeGreaterThan(20);
});

test.each(RULE_SETS)(
  'Admiral values every open square under the $name rules, and fires at one of the best',
  (rules) => {
    const random = seededRandom('scores');
    const fleet = uniformFleet(rules, random);
    const answers = answersToSink(rules, BOTS.captain, fleet, random);
    for (let shots = 0; shots < answers.length; shots++) {
      const chart = chartOf(rules, answers.slice(0, shots));
      const { scores } = evaluate(chart);
      expect(new Set(scores.keys())).toEqual(new Set(squaresKnownAs(chart, 'unknown')));
      expect([...scores.values()].filter((worth) => !(worth < Infinity))).toEqual([]);
      expect(decksOf(fleet).filter((deck) => scores.get(deck) === -Infinity)).toEqual([]);
      expect(scores.get(BOTS.admiral.aim(chart, random))).toBeGreaterThan(Math.max(...scores.values()) - 0.3);
    }
  },
);
