import { estimateOf, FLEET_STYLES, fleetNumbered, runBench } from '../../src/arena/practice/bench';
import { checkBot } from '../../src/arena/practice/check';
import { benchSummaryOf } from '../../src/arena/report/terminal';
import { isComplete, isLegal } from '../../src/rules/fleet';
import { formatSquare } from '../../src/rules/notation';
import { CLASSIC, RULE_SETS } from '../../src/rules/rule-sets';
import { ALL_SQUARES } from '../../src/rules/square';
import { DECKS, FLEET, idle, PLAN, scripted } from './bots';

describe('bench', () => {
  const plan = { ...PLAN, games: 30, style: 'uniform' };
  const squares = ALL_SQUARES.map(formatSquare);
  const mower = scripted('mower', squares);

  test('gives the mean on the same fleets, and the paired difference, in any number of lanes', async () => {
    const dawdler = scripted('dawdler', ['A1', 'A1', ...squares]);
    const lastDecks = Array.from({ length: 30 }, (_, before) =>
      Math.max(...fleetNumbered(before + 1, plan).flatMap((ship) => ship.squares)),
    );
    const { mean, standardError } = estimateOf(lastDecks.map((square) => square + 1));
    const bench = await runBench([mower, dawdler], { ...plan, lanes: 2 });
    expect(bench.results).toMatchObject([
      { bot: 'mower', meanShots: mean, standardError, fleetsSunk: 30, difference: null },
      { bot: 'dawdler', meanShots: expect.closeTo(mean + 2), difference: { mean: 2, standardError: 0, fleets: 30 } },
    ]);
    expect(benchSummaryOf(bench)).toContain('dawdler needs 2.00 ± 0.00 more shots than mower: it is the worse shot.');
  });

  test('says when two bots shoot just alike', async () => {
    const bench = await runBench([mower, scripted('copy', squares)], { ...plan, games: 2 });
    expect(benchSummaryOf(bench)).toContain('On every fleet, copy needs just as many shots as mower.');
  });

  test('a standard error is that of the mean', () => {
    expect(estimateOf([1, 2, 3, 6])).toEqual({ mean: 3, standardError: expect.closeTo(Math.sqrt(14 / 3 / 4)) });
    expect(estimateOf([4])).toEqual({ mean: 4, standardError: null });
  });

  test('says which fleets a bot did not sink', async () => {
    const frail = scripted('frail', squares, { result: 'if (games === 2) process.exit(1)' });
    const bench = await runBench([frail, scripted('stuck', ['A1'])], { ...plan, games: 3 });
    expect(bench.results).toMatchObject([
      { fleetsSunk: 2, faults: [{ reason: 'crash', game: 2 }] },
      { fleetsSunk: 0, meanShots: null, technicalLosses: 0 },
    ]);
    expect(benchSummaryOf(bench)).toMatch(/stuck left 3 fleets afloat after 1000 shots[^]*frail: crash in game 2/);
  });

  test.each(RULE_SETS)('every style gives whole legal fleets under the $name rules', (rules) => {
    for (const style of Object.keys(FLEET_STYLES)) {
      const fleet = fleetNumbered(1, { rules, style, seed: 1 });
      expect([style, isComplete(rules, fleet), isLegal(rules, fleet)]).toEqual([style, true, true]);
    }
  });
});

describe('check', () => {
  const check = (on, shots = DECKS) => checkBot(scripted('bot.js', shots, on), [idle], { ...PLAN, rules: CLASSIC });

  test('passes a sound bot, and mentions wasted shots', async () => {
    expect(await check({}, ['A1', ...DECKS])).toEqual({
      passed: true,
      line: 'bot.js',
      text: expect.stringMatching(
        /^bot.js kept every rule in 3 games.*\nIt fired 3 shots at squares that it had shot before/,
      ),
    });
  });

  test('explains the rule, and shows the lines', async () => {
    const { passed, text } = await check({}, ['A1', '1,2']);
    expect(passed).toBe(false);
    expect(text).toBe(`\
bot.js broke a rule in game 1 (seed 1).

A bot answers "shoot" with one square from A1 to J10, as in "B4". The letter comes first, and rows count from 1.

What happened: "1,2" is not a square from A1 to J10

The lines (> sent to the bot, < received from it, ! its standard error):
  > name
  < bot.js
  > place
  < ${FLEET}
  > shoot
  < A1
  > result A1 hit
  > shoot
  < 1,2`);
  });

  test.each([
    [{ end: 'process.exit(0)' }, /in game 2[^]*one run of it plays many games/],
    [{ weather: 'process.exit(1)' }, /must ignore any line that it does not know/],
    [{ weather: `console.log('what?')` }, /must ignore any line that it does not know/],
    [{ place: `fired = 0; console.log(++games < 4 ? '${FLEET}' : 'A1')` }, /in game 4[^]*with its whole fleet/],
    [{ end: 'setInterval(() => {}, 1000)' }, /must exit when its input ends/],
  ])('fails %j', async (on, words) => {
    expect(await check(on)).toEqual({
      passed: false,
      text: expect.stringMatching(words),
      line: expect.stringMatching(/^\S.*\.$/),
    });
  });
});
