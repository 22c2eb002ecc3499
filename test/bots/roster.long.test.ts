import fc from 'fast-check';
import { uniformFleet } from '../../src/bots/placing';
import { BOT_NAMES, type BotName, BOTS } from '../../src/bots/roster';
import { chartOf, squaresKnownAs } from '../../src/rules/chart';
import { isLegal, RESULTS } from '../../src/rules/fleet';
import { LEVELS } from '../../src/rules/level';
import { formatSquare, parseSquare } from '../../src/rules/notation';
import { seededRandom } from '../../src/rules/random';
import { CLASSIC, FIVE_SHIP, RULE_SETS, type Rules, squaresOf } from '../../src/rules/rule-sets';
import { ALL_SQUARES } from '../../src/rules/square';
import { shotsToSink } from '../support/shooting';
import { meanOf } from './drawn';

const ALL_RULES = Object.entries<Rules>({
  ...Object.fromEntries(RULE_SETS.map((rules) => [rules.name, rules])),
  pond: { ...CLASSIC, size: 5, fleet: CLASSIC.fleet.slice(5, 8) },
  'touching pond': { ...FIVE_SHIP, size: 4, fleet: [...FIVE_SHIP.fleet.slice(2, 4), { kind: 'destroyer', length: 1 }] },
});

const hitsAt = (...names: string[]) =>
  chartOf(
    CLASSIC,
    names.map((name) => ({ square: parseSquare(name)!, result: 'hit' })),
  );

/** Answers that nobody checked against a fleet, with at least one square left unshot. */
function wildAnswers(rules: Rules) {
  const squares = squaresOf(rules);
  const ships = rules.namesHits ? [undefined, ...rules.fleet.map(({ kind }) => kind)] : [undefined];
  const said = fc.record({
    result: fc.constantFrom(...RESULTS, 'miss', 'miss', 'miss'),
    ship: fc.constantFrom(...ships),
  });
  return fc
    .tuple(
      fc.shuffledSubarray([...squares], { minLength: squares.length }),
      fc.array(said, { maxLength: squares.length - 1, size: 'max' }),
    )
    .map(([order, all]) =>
      all.map(({ result, ship }, index) => ({
        square: order[index]!,
        result,
        ship: result === 'miss' ? undefined : ship,
      })),
    );
}

describe.each(BOT_NAMES)('%s', (name) => {
  const bot = BOTS[name];

  test.each(ALL_RULES)('places legal %s fleets, longest ship first, and sinks them', (_, rules) => {
    for (let seed = 0; seed < 3; seed++) {
      const fleet = bot.place(rules, seededRandom(seed));
      expect(fleet.map(({ kind, squares }) => ({ kind, length: squares.length }))).toEqual(rules.fleet);
      expect(isLegal(rules, fleet)).toBe(true);
      expect(shotsToSink(rules, bot, fleet, seededRandom(seed))).toBeLessThanOrEqual(rules.size ** 2);
    }
  });

  test('gives the same answers from the same seed, whatever it played in between', () => {
    const play = (seed: number) => [bot.place(CLASSIC, seededRandom(seed)), bot.aim(hitsAt('E5'), seededRandom(seed))];
    const first = play(1);
    shotsToSink(CLASSIC, bot, bot.place(CLASSIC, seededRandom(2)), seededRandom(3));
    expect(play(1)).toEqual(first);
  });

  test.each(RULE_SETS)('varies its first shot under the $name rules', (rules) => {
    const openings = Array.from({ length: 30 }, (_, seed) => bot.aim(chartOf(rules, []), seededRandom(seed)));
    expect(new Set(openings).size).toBeGreaterThanOrEqual(4);
  });

  test.each(ALL_RULES)('fires at a new %s square whatever it was told; only the two weakest waste one', (_, rules) => {
    const property = fc.property(wildAnswers(rules), fc.nat(), (answers, seed) => {
      const chart = chartOf(rules, answers);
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

describe('on uniform classic fleets', () => {
  const meanShots = (name: BotName) => {
    const random = seededRandom('levels');
    return meanOf(
      Array.from({ length: 60 }, () => shotsToSink(CLASSIC, BOTS[name], uniformFleet(CLASSIC, random), random)),
    );
  };

  // Sixty games leave a standard error of about one shot; the benchmark is sharper.
  test.each([
    ['cadet', 69, 76],
    ['captain', 57, 63],
  ] as const)('%s needs between %d and %d shots', (name, least, most) => {
    const shots = meanShots(name);
    expect(shots).toBeGreaterThan(least);
    expect(shots).toBeLessThan(most);
  });

  test('even Cadet needs 15 shots fewer than the random baseline', () => {
    expect(meanShots('random') - meanShots('cadet')).toBeGreaterThan(15);
  });
});

test("each level's fleets take longer to sink than those of the level below", () => {
  const random = seededRandom('hiding');
  const [cadet, captain, admiral] = LEVELS.map((level) =>
    meanOf(
      Array.from({ length: 25 }, () => shotsToSink(CLASSIC, BOTS.density, BOTS[level].place(CLASSIC, random), random)),
    ),
  );
  expect(captain).toBeGreaterThan(cadet! + 3);
  expect(admiral).toBeGreaterThan(captain! + 3);
});
