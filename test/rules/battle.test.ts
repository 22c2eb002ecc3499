import fc from 'fast-check';
import { uniformFleet } from '../../src/bots/placing';
import { newBattle, otherSeat, shotsBy, turnOf, winnerOf, withShot } from '../../src/rules/battle';
import { chartOf, squaresKnownAs } from '../../src/rules/chart';
import { formatShip } from '../../src/rules/notation';
import { pick, seededRandom } from '../../src/rules/random';
import { CLASSIC, TURN_RULES, type TurnRule } from '../../src/rules/rule-sets';
import { shipAt } from '../../src/rules/ship';
import { ALL_SQUARES } from '../../src/rules/square';
import { viewOf } from '../../src/rules/view';
import { square } from '../support/drawn';
import { FLEET } from '../support/players';

const after = (turnRule: TurnRule, squares: string) =>
  squares.split(' ').reduce((battle, text) => withShot(battle, FLEET, square(text)), newBattle(CLASSIC, turnRule, 0));

test.each([
  ['hit-again', 'B9', 'miss', 1],
  ['hit-again', 'A1', 'hit', 0],
  ['hit-again', 'I1 J1', 'sunk', 0],
  ['hit-again', 'A1 A1', 'hit', 1],
  ['hit-again', 'I1 J1 I1', 'hit', 1],
  ['hit-again', 'B9 A1', 'hit', 1],
  ['alternate', 'A1', 'hit', 1],
  ['alternate', 'J10', 'sunk', 1],
] as const)('under %s, %s ends in a %s and seat %i is to fire', (turnRule, squares, result, turn) => {
  const battle = after(turnRule, squares);
  expect([battle.shots.at(-1)!.result, turnOf(battle)]).toEqual([result, turn]);
});

test('sinking one submarine ten times wins nothing', () => {
  expect(winnerOf(after('alternate', Array(20).fill('J10').join(' ')))).toBeUndefined();
});

test('in any game, charts tell the truth, views hide the other fleet, and the last deck wins', () => {
  fc.assert(
    fc.property(fc.nat(), fc.constantFrom(...TURN_RULES), (seed, turnRule) => {
      const random = seededRandom(seed);
      const fleets = [uniformFleet(CLASSIC, random), uniformFleet(CLASSIC, random)] as const;
      let battle = newBattle(CLASSIC, turnRule, 0);
      while (winnerOf(battle) === undefined) {
        const seat = turnOf(battle);
        const [target, fired] = [fleets[otherSeat(seat)], shotsBy(battle, seat)];
        const chart = chartOf(CLASSIC, fired);
        const empty = [...squaresKnownAs(chart, 'miss'), ...squaresKnownAs(chart, 'clear')];
        const sunk = target.filter((ship) => ship.squares.every((deck) => fired.some((shot) => shot.square === deck)));
        expect(empty.filter((one) => shipAt(target, one))).toEqual([]);
        expect(chart.wrecks.map(formatShip).sort()).toEqual(sunk.map(formatShip).sort());
        expect(chart.afloat).toHaveLength(10 - sunk.length);
        expect(viewOf(battle, fleets, seat).target.ships).toEqual([]);
        battle = withShot(
          battle,
          target,
          pick(random() < 0.1 ? ALL_SQUARES : squaresKnownAs(chart, 'unknown'), random),
        );
      }
      const winner = winnerOf(battle)!;
      expect(squaresKnownAs(chartOf(CLASSIC, shotsBy(battle, winner)), 'wreck')).toHaveLength(20);
      expect(viewOf(battle, fleets, otherSeat(winner)).target.ships).toEqual(fleets[winner]);
    }),
    { seed: 1, numRuns: 20 },
  );
});
