import fc from 'fast-check';
import { uniformFleet } from '../../src/bots/placing';
import { BOT_NAMES, BOTS } from '../../src/bots/roster';
import { chartOf, squaresKnownAs } from '../../src/rules/chart';
import { isLegal, RESULTS } from '../../src/rules/fleet';
import { LEVELS } from '../../src/rules/level';
import { formatSquare, parseSquare } from '../../src/rules/notation';
import { seededRandom } from '../../src/rules/random';
import { CLASSIC } from '../../src/rules/rule-sets';
import { ALL_SQUARES } from '../../src/rules/square';
import { shotsToSink } from '../support/shooting';
import { meanOf } from './drawn';

const hitsAt = (...names: string[]) =>
  chartOf(
    CLASSIC,
    names.map((name) => ({ square: parseSquare(name)!, result: 'hit' })),
  );

/** Answers that nobody checked against a fleet, with at least one square left unshot. */
const wildAnswers = fc
  .tuple(
    fc.shuffledSubarray([...ALL_SQUARES], { minLength: 100 }),
    fc.array(fc.constantFrom(...RESULTS, 'miss', 'miss', 'miss'), { maxLength: 99, size: 'max' }),
  )
  .map(([squares, results]) => results.map((result, index) => ({ square: squares[index]!, result })));

describe.each(BOT_NAMES)('%s', (name) => {
  const bot = BOTS[name];

  test('places legal fleets, longest ship first', () => {
    for (let seed = 0; seed < 5; seed++) {
      const fleet = bot.place(CLASSIC, seededRandom(seed));
      expect(fleet.map((ship) => ship.squares.length)).toEqual([4, 3, 3, 2, 2, 2, 1, 1, 1, 1]);
      expect(isLegal(CLASSIC, fleet)).toBe(true);
    }
  });

  test('gives the same answers from the same seed, whatever it played in between', () => {
    const play = (seed: number) => [bot.place(CLASSIC, seededRandom(seed)), bot.aim(hitsAt('E5'), seededRandom(seed))];
    const first = play(1);
    shotsToSink(bot, bot.place(CLASSIC, seededRandom(2)), seededRandom(3));
    expect(play(1)).toEqual(first);
  });

  test('varies its first shot', () => {
    const openings = Array.from({ length: 30 }, (_, seed) => bot.aim(chartOf(CLASSIC, []), seededRandom(seed)));
    expect(new Set(openings).size).toBeGreaterThanOrEqual(4);
  });

  test('fires at a new square whatever it was told, and only the two weakest pass over an unknown one', () => {
    const property = fc.property(wildAnswers, fc.nat(), (answers, seed) => {
      const chart = chartOf(CLASSIC, answers);
      const allowed =
        name === 'cadet' || name === 'random'
          ? ['unknown', 'clear']
          : [chart.squares.includes('unknown') ? 'unknown' : 'clear'];
      expect(allowed).toContain(chart.squares[bot.aim(chart, seededRandom(seed))]);
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });

  test('falls back on a clear square when nothing is unknown', () => {
    const chart = chartOf(
      CLASSIC,
      [0, ...ALL_SQUARES.slice(2)].map((index) => ({ square: ALL_SQUARES[index]!, result: index ? 'miss' : 'sunk' })),
    );
    expect(squaresKnownAs(chart, 'unknown')).toEqual([]);
    expect(formatSquare(bot.aim(chart, seededRandom(1)))).toBe('B1');
  });
});

describe.each(BOT_NAMES.filter((name) => name !== 'random'))('%s follows up', (name) => {
  test.each([
    ['D9 E9', 'C9 F9'],
    ['A1', 'B1 A2'],
    ['J8 J9 J10', 'J7'],
    ['A1 J10', 'B1 A2 I10 J9'],
    ['C3 E3', 'B3 D3 F3 C2 C4 E2 E4'],
  ])('hits at %s with one of %s', (hits, leads) => {
    for (let seed = 0; seed < 10; seed++) {
      expect(leads.split(' ')).toContain(formatSquare(BOTS[name].aim(hitsAt(...hits.split(' ')), seededRandom(seed))));
    }
  });
});

test('Cadet needs 70 to 75 shots on uniform fleets, and Captain about 59', () => {
  const random = seededRandom('levels');
  const fleets = Array.from({ length: 60 }, () => uniformFleet(CLASSIC, random));
  const [cadet, captain] = [BOTS.cadet, BOTS.captain].map((bot) =>
    meanOf(fleets.map((fleet) => shotsToSink(bot, fleet, random))),
  );
  // Sixty games leave a standard error of about one shot; the benchmark is sharper.
  expect(Math.abs(cadet! - 72.5)).toBeLessThan(4);
  expect(Math.abs(captain! - 59.5)).toBeLessThan(3);
});

test('even Cadet is well ahead of the random baseline', () => {
  const random = seededRandom('baseline');
  const shots = Array.from({ length: 30 }, () => shotsToSink(BOTS.random, uniformFleet(CLASSIC, random), random));
  expect(meanOf(shots)).toBeGreaterThan(90);
});

test("each level's fleets take longer to sink than those of the level below", () => {
  const random = seededRandom('hiding');
  const [cadet, captain, admiral] = LEVELS.map((level) =>
    meanOf(Array.from({ length: 25 }, () => shotsToSink(BOTS.density, BOTS[level].place(CLASSIC, random), random))),
  );
  expect(captain).toBeGreaterThan(cadet! + 3);
  expect(admiral).toBeGreaterThan(captain! + 3);
});
