import { uniformFleet } from '../../src/bots/placing';
import { BOTS } from '../../src/bots/roster';
import { berthsOf } from '../../src/rules/berth';
import { chartOf } from '../../src/rules/chart';
import { contradictionIn } from '../../src/rules/contradiction';
import { type Answer, answerTo, type Fleet, isComplete, isLegal } from '../../src/rules/fleet';
import { LEVELS } from '../../src/rules/level';
import { seededRandom } from '../../src/rules/random';
import { CLASSIC, QUICK, RULE_SETS, type Rules } from '../../src/rules/rule-sets';
import { LIARS, liesTold } from '../support/liars';

const GAMES = RULE_SETS.flatMap((rules) => LEVELS.map((level) => [rules.name, level, rules] as const));

const answersOf = (rules: Rules, fleet: Fleet, shots: readonly Answer[]) =>
  shots.map(({ square }, index) => answerTo(rules, fleet, shots.slice(0, index), square));

test.each(GAMES)('%s, %s: a liar always has an answer, and ends up having described a fleet', (name, level, rules) => {
  for (const [style, liar] of Object.entries(LIARS)) {
    const games = rules === CLASSIC && level === 'admiral' && style === 'always miss' ? 12 : 2;
    for (let seed = 0; seed < games; seed++) {
      const answers = liesTold(rules, level, liar, seededRandom(`${name} ${style} ${seed}`));
      const fleet = chartOf(rules, answers).wrecks as Fleet;
      expect(isLegal(rules, fleet) && isComplete(rules, fleet)).toBe(true);
      expect(answersOf(rules, fleet, answers)).toEqual(answers);
    }
  }
});

test.each(GAMES)(
  '%s, %s: a true answer is never refused, however tightly the fleet is packed',
  (name, level, rules) => {
    const random = seededRandom(`${name} ${level}`);
    const cornered = chartOf(rules, liesTold(rules, 'admiral', LIARS['always miss'], random)).wrecks as Fleet;
    for (const fleet of [cornered, BOTS.admiral.place(rules, random), uniformFleet(rules, random)]) {
      const answers: Answer[] = [];
      for (let chart = chartOf(rules, answers); chart.afloat.length > 0; chart = chartOf(rules, answers)) {
        const square = BOTS[level].aim(chart, random);
        answers.push(answerTo(rules, fleet, answers, square));
        expect(contradictionIn(rules, answers, square)).toBeUndefined();
      }
    }
  },
);

test('on the quick board, an answer is allowed just when one of the 17,008 fleets gives it', () => {
  const [cruisers, destroyers] = [berthsOf(QUICK, QUICK.fleet[0]!), berthsOf(QUICK, QUICK.fleet[1]!)];
  const apartFrom = ({ ship, halo }: (typeof cruisers)[number], berths: typeof cruisers) =>
    berths.filter((other) => !other.ship.squares.some((deck) => ship.squares.includes(deck) || halo.includes(deck)));
  const fleets = cruisers.flatMap((cruiser) =>
    apartFrom(cruiser, destroyers).flatMap((first, index, open) =>
      apartFrom(first, open.slice(index)).map((second) => [cruiser.ship, first.ship, second.ship]),
    ),
  );
  expect(fleets).toHaveLength(17_008);

  for (const [style, liar] of Object.entries(LIARS)) {
    for (const level of LEVELS) {
      let possible = fleets;
      liesTold(QUICK, level, liar, seededRandom(`${style} ${level}`), (rules, answers, square) => {
        const [earlier, { result }] = [answers.slice(0, -1), answers.at(-1)!];
        const giving = possible.filter((fleet) => answerTo(rules, fleet, earlier, square).result === result);
        const contradiction = contradictionIn(rules, answers, square);
        expect(contradiction === undefined).toBe(giving.length > 0);
        if (!contradiction) possible = giving;
        return contradiction;
      });
    }
  }
});
