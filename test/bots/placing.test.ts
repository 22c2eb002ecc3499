import { admiralFleet } from '../../src/bots/admiral/admiral';
import { packedFleet } from '../../src/bots/admiral/packing';
import { coastalFleet, inlandFleet, shipByShipFleet, uniformFleet } from '../../src/bots/placing';
import { BOTS } from '../../src/bots/roster';
import { NAMED_HITS } from '../../src/bots/tuning';
import { berthsOf, haloOf } from '../../src/rules/berth';
import { type Fleet, isComplete, isLegal } from '../../src/rules/fleet';
import { formatSquare } from '../../src/rules/notation';
import { type Random, seededRandom } from '../../src/rules/random';
import { CLASSIC, type Rules } from '../../src/rules/rule-sets';
import type { Ship } from '../../src/rules/ship';
import { decksOf } from '../support/drawn';
import { meanOf } from './drawn';

function draw(count: number, place: (rules: Rules, random: Random) => Fleet) {
  const random = seededRandom('placing');
  return Array.from({ length: count }, () => place(CLASSIC, random));
}

const touchesBorder = (ship: Ship) => ship.squares.some((deck) => /^[AJ]|\D(1|10)$/.test(formatSquare(deck)));
const longShipsOf = (fleet: Fleet) => fleet.filter((ship) => ship.squares.length > 1);
const openWaterOf = (fleet: Fleet) =>
  100 - new Set(longShipsOf(fleet).flatMap((ship) => [...ship.squares, ...haloOf(CLASSIC, ship.squares)])).size;

test('a conflict redraws the whole of a uniform fleet, which is what makes it uniform', () => {
  const expected = draw(1, shipByShipFleet)[0]!;
  const drawOf = (ship: Ship) => {
    const berths = berthsOf(
      CLASSIC,
      CLASSIC.fleet.find(({ kind }) => kind === ship.kind)!,
    );
    return (berths.findIndex((berth) => berth.ship === ship) + 0.5) / berths.length;
  };
  const other = draw(2, shipByShipFleet)[1]!;
  const lastOnFirst = other.with(9, berthsOf(CLASSIC, CLASSIC.fleet[9]!)[other[0]!.squares[0]]!.ship);
  const draws = [...lastOnFirst, ...expected].map(drawOf);
  expect(uniformFleet(CLASSIC, () => draws.shift()!)).toEqual(expected);
});

test('ship by ship, the battleship takes any berth alike, and 60 of its 140 touch the border', () => {
  const share = meanOf(draw(300, shipByShipFleet).map((fleet) => Number(touchesBorder(fleet[0]!))));
  expect(Math.abs(share - 60 / 140)).toBeLessThan(0.08);
});

test('inland fleets allow only submarines on the border', () => {
  const onBorder = draw(20, inlandFleet).flat().filter(touchesBorder);
  expect(new Set(onBorder.map((ship) => ship.squares.length))).toEqual(new Set([1]));
});

test('packing leaves the submarines more water', () => {
  const [none, some] = [0, 2].map((packing) =>
    meanOf(draw(8, (rules, random) => packedFleet(rules, packing, random)).map(openWaterOf)),
  );
  expect(none).toBeLessThan(42);
  expect(some).toBeGreaterThan(56);
});

test("Admiral's fleets do not repeat, and no square gives them away", () => {
  const layouts = draw(40, BOTS.admiral.place).map((fleet) => decksOf(fleet).sort());
  expect(new Set(layouts.map(String)).size).toBe(layouts.length);
  const decks = layouts.flat();
  const mostUsed = Math.max(...decks.map((deck) => decks.filter((other) => other === deck).length));
  expect(mostUsed / layouts.length).toBeLessThan(0.85);
});

const coastal = (rules: Rules, random: Random) => coastalFleet(rules, NAMED_HITS.people, random);

describe.each(Object.entries({ uniformFleet, coastal, shipByShipFleet, inlandFleet, admiralFleet }))(
  '%s',
  (_, place) => {
    test('finds room for the classic fleet on a crowded board', () => {
      const rules = { ...CLASSIC, size: 7 };
      const fleet = place(rules, seededRandom('crowded'));
      expect(isComplete(rules, fleet) && isLegal(rules, fleet)).toBe(true);
    });

    test.each([6, 3])('says that a board of side %d has no room for it', (size) => {
      expect(() => place({ ...CLASSIC, size }, seededRandom('impossible'))).toThrow('Found no room');
    });
  },
);
