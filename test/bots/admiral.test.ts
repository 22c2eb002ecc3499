import { oddsOf as habitOdds } from '../../src/bots/admiral/odds';
import { packedFleet } from '../../src/bots/admiral/packing';
import { isOnBorder } from '../../src/bots/placing';
import { BOTS } from '../../src/bots/roster';
import { tuningFor, type UnnamedTuning } from '../../src/bots/tuning';
import { berthsOf } from '../../src/rules/berth';
import { type Chart, chartOf } from '../../src/rules/chart';
import type { Answer } from '../../src/rules/fleet';
import { formatShip, formatSquare, parseFleet } from '../../src/rules/notation';
import { seededRandom } from '../../src/rules/random';
import { CLASSIC } from '../../src/rules/rule-sets';
import type { Ship } from '../../src/rules/ship';
import { shotsToSink } from '../support/shooting';
import { drawnChart, meanOf } from './drawn';

const oddsOf = (chart: Chart) => habitOdds(chart, (tuningFor(CLASSIC) as UnnamedTuning).habits);

const afterSinking = (ships: string) =>
  chartOf(
    CLASSIC,
    parseFleet(CLASSIC, ships)!.flatMap(({ squares: ship }) =>
      ship.map((square): Answer => ({ square, result: square === ship.at(-1) ? 'sunk' : 'hit' })),
    ),
  );

const shotsAt = (chart: Chart) =>
  [
    ...new Set(Array.from({ length: 12 }, (_, seed) => formatSquare(BOTS.admiral.aim(chart, seededRandom(seed))))),
  ].sort();

/** Every way to place the ships afloat on the unknown squares. */
function layoutsOf(chart: Chart, sizes = chart.afloat, taken: readonly number[] = []): Ship[][] {
  if (sizes.length === 0) return [[]];
  return berthsOf(CLASSIC, sizes[0]!)
    .filter(({ ship }) => ship.squares.every((deck) => chart.squares[deck] === 'unknown' && !taken.includes(deck)))
    .flatMap(({ ship, halo }) =>
      layoutsOf(chart, sizes.slice(1), [...taken, ...ship.squares, ...halo]).map((rest) => [ship, ...rest]),
    );
}

describe('the odds', () => {
  const pond = `
    . . . . . .
    . . o . . .
    . . . . o .
    . . . . . .
    . o . . . .`;

  test.each([
    [[1, 1], 0.0001],
    [[1, 1, 1], 0.01],
    [[3, 1], 0.03],
    [[3, 2, 1], 0.05],
  ] as const)('of ships %j are within %d of a count of every layout', (afloat, tolerance) => {
    const chart = drawnChart(pond, afloat);
    const layouts = layoutsOf(chart);
    const odds = oddsOf(chart);
    expect(new Set(odds.map(({ ship }) => formatShip(ship)))).toEqual(
      new Set([...new Set(layouts.flat())].map(formatShip)),
    );
    for (const { ship, chance } of odds) {
      const counted = layouts.filter((layout) => layout.includes(ship)).length / layouts.length;
      expect(Math.abs(chance - counted)).toBeLessThan(tolerance);
    }
  });

  test('add up to the ships afloat', () => {
    const odds = oddsOf(afterSinking('C3-C5 H8'));
    const ships = [4, 3, 2, 1].map((size) =>
      odds.reduce((sum, { ship, chance }) => sum + (ship.squares.length === size ? chance : 0), 0),
    );
    expect(ships).toEqual([1, 1, 3, 3].map((count) => expect.closeTo(count)));
  });

  test('follow the habit that the wrecks show', () => {
    const shareOnBorder = (wrecks: string) =>
      oddsOf(afterSinking(wrecks)).reduce(
        (sum, berth) =>
          sum + (berth.ship.squares.length === 2 && isOnBorder(CLASSIC, berth.ship.squares) ? berth.chance / 2 : 0),
        0,
      );
    const inland = shareOnBorder('B2-E2 B4-B6 H3-H5 E8-F8');
    const mixed = shareOnBorder('B1-E1 B4-B6 H3-H5 E8-F8');
    const packed = shareOnBorder('A1-A4 A6-A8 C1-C3 A10-B10');
    expect(inland).toBeLessThan(mixed - 0.1);
    expect(packed).toBeGreaterThan(mixed + 0.1);
  });
});

test('fires at a square that must hold a ship', () => {
  expect(shotsAt(drawnChart('. . . o .', [1, 1, 1]))).not.toContain('B1');
  expect(shotsAt(drawnChart('. . . . . . . o . o .', [4]))).toEqual(['D1']);
});

test('follows a hit only where the ship has room', () => {
  const chart = drawnChart(
    `o . o o
     . x . .
     o o o o`,
    [3],
  );
  expect(shotsAt(chart)).toEqual(['C2']);
});

test('needs far fewer shots than density on packed fleets', () => {
  const random = seededRandom('rivals');
  const leads = Array.from({ length: 15 }, () => packedFleet(CLASSIC, 2, random)).map(
    (fleet) => shotsToSink(CLASSIC, BOTS.density, fleet, random) - shotsToSink(CLASSIC, BOTS.admiral, fleet, random),
  );
  expect(meanOf(leads)).toBeGreaterThan(5);
});
