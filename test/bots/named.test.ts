import { coverOf } from '../../src/bots/admiral/evaluation';
import { shipOddsOf } from '../../src/bots/admiral/named-odds';
import { isOnBorder } from '../../src/bots/placing';
import { type BotName, BOTS } from '../../src/bots/roster';
import { NAMED_HITS } from '../../src/bots/tuning';
import type { Berth } from '../../src/rules/berth';
import { type Chart, chartOf } from '../../src/rules/chart';
import { openBerths } from '../../src/rules/fit';
import type { Answer } from '../../src/rules/fleet';
import { formatShip, formatSquare } from '../../src/rules/notation';
import { seededRandom } from '../../src/rules/random';
import { FIVE_SHIP } from '../../src/rules/rule-sets';
import type { ShipKind } from '../../src/rules/ship';
import { ALL_SQUARES, type Square } from '../../src/rules/square';
import { decksOf, square } from '../support/drawn';
import { meanOf } from './drawn';

const chartAfter = (...shots: string[]) =>
  chartOf(
    FIVE_SHIP,
    shots.map((shot): Answer => {
      const [name, ship] = shot.split(' ');
      return ship
        ? { square: square(name!), result: 'hit', ship: ship as ShipKind }
        : { square: square(name!), result: 'miss' };
    }),
  );

const shotsOf = (name: BotName, chart: Chart) =>
  [...new Set(Array.from({ length: 20 }, (_, seed) => formatSquare(BOTS[name].aim(chart, seededRandom(seed)))))].sort();

/** The share of the decks that the odds put on the border. */
function shareOnBorder(chart: Chart, belief = NAMED_HITS.people.belief) {
  const ships = shipOddsOf(chart, { ...NAMED_HITS, people: { ...NAMED_HITS.people, belief } });
  const cover = coverOf(ships.filter(({ wounded }) => !wounded).flatMap(({ odds }) => odds));
  const total = (squares: readonly Square[]) => squares.reduce((sum, at) => sum + cover[at]!, 0);
  return total(ALL_SQUARES.filter((at) => isOnBorder(FIVE_SHIP, [at]))) / total(ALL_SQUARES);
}

describe('the odds', () => {
  test("of two ships in each other's way are close to a count of every layout", () => {
    const chart = { ...chartAfter('B1 cruiser', 'C2 submarine', 'B3'), afloat: FIVE_SHIP.fleet.slice(2, 4) };
    const [cruisers, submarines] = shipOddsOf(chart, { ...NAMED_HITS, people: { ...NAMED_HITS.people, belief: 0 } });
    const partners = ({ ship }: Berth) =>
      submarines!.odds.filter((other) => !other.ship.squares.some((deck) => ship.squares.includes(deck))).length;
    const layouts = cruisers!.odds.reduce((sum, berth) => sum + partners(berth), 0);
    expect(cruisers!.odds.map(({ ship }) => formatShip(ship))).toEqual(['A1-C1', 'B1-D1']);
    for (const berth of submarines!.odds) {
      const counted = cruisers!.odds.filter(
        ({ ship }) => !ship.squares.some((deck) => berth.ship.squares.includes(deck)),
      );
      expect(berth.chance).toBeCloseTo(counted.length / layouts, 2);
    }
  });

  test('put 29% of the decks on the border for uniform fleets, and about 39% for people', () => {
    expect(shareOnBorder(chartAfter(), 0)).toBeCloseTo(0.29, 1.7);
    expect(shareOnBorder(chartAfter(), 1)).toBeCloseTo(0.39, 1.3);
  });

  test('lean to the border once ships turn up there, and away from it when they do not', () => {
    const coastal = chartAfter('A1 carrier', 'A2 carrier', 'J10 battleship', 'I10 battleship');
    const inland = chartAfter('D3 carrier', 'D4 carrier', 'F7 battleship', 'E7 battleship');
    const belief = (chart: Chart) =>
      (shareOnBorder(chart) - shareOnBorder(chart, 0)) / (shareOnBorder(chart, 1) - shareOnBorder(chart, 0));
    expect(belief(coastal)).toBeGreaterThan(2 * NAMED_HITS.people.belief);
    expect(belief(inland)).toBeLessThan(NAMED_HITS.people.belief);
  });
});

describe.each(['cadet', 'captain', 'density', 'admiral'] as const)('%s', (name) => {
  test('follows the line of one ship', () => {
    for (const shot of shotsOf(name, chartAfter('D5 cruiser', 'E5 cruiser'))) expect(['C5', 'F5']).toContain(shot);
  });

  test('does not take two ships side by side for one', () => {
    const chart = chartAfter('A1 cruiser', 'B1 submarine', 'C1');
    for (const shot of shotsOf(name, chart)) expect(['A2', 'A3', 'B2', 'B3']).toContain(shot);
  });
});

test('Admiral fires a sure hit first', () => {
  expect(shotsOf('admiral', chartAfter('E5 destroyer', 'A1 cruiser', 'A3 cruiser'))).toEqual(['A2']);
});

test('Admiral hunts the last destroyer on one colour of the chessboard', () => {
  const random = seededRandom('parity');
  const misses: Answer[] = [];
  const chart = () => ({ ...chartOf(FIVE_SHIP, misses), afloat: FIVE_SHIP.fleet.slice(-1) });
  while (openBerths(chart()).length > 0) misses.push({ square: BOTS.admiral.aim(chart(), random), result: 'miss' });
  expect(misses).toHaveLength(50);
});

test("Admiral's own fleets lie on the border as much as people's", () => {
  const random = seededRandom('coastal');
  const decks = Array.from({ length: 500 }, () => decksOf(BOTS.admiral.place(FIVE_SHIP, random))).flat();
  expect(meanOf(decks.map((deck) => Number(isOnBorder(FIVE_SHIP, [deck]))))).toBeCloseTo(0.39, 1.2);
});
