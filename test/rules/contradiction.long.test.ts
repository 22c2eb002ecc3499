import { uniformFleet } from '../../src/bots/placing';
import { BOTS } from '../../src/bots/roster';
import { chartOf } from '../../src/rules/chart';
import { contradictionIn } from '../../src/rules/contradiction';
import { type Answer, resultOf } from '../../src/rules/fleet';
import { formatSquare } from '../../src/rules/notation';
import { seededRandom } from '../../src/rules/random';
import { CLASSIC } from '../../src/rules/rule-sets';
import type { Square } from '../../src/rules/square';
import { drawnAnswers } from '../support/drawn';

/** The last answer drawn is the newest. */
function verdict(drawing: string) {
  const answers = drawnAnswers(drawing);
  const found = contradictionIn(CLASSIC, answers, answers.at(-1)!.square);
  const named = (squares: readonly Square[] = []) => squares.map(formatSquare).join(' ') || undefined;
  return found && { ...found, squares: named(found.squares), suspects: named(found.suspects) };
}

test.each([
  ['a fourth hit in a line', 'x x x x', { kind: 'too-long', squares: 'A1 B1 C1' }],
  ['a hit at the corner of another', 'x .\n. x', { kind: 'touching', squares: 'A1' }],
  ['a bent ship', 'x x\n. X', { kind: 'touching', squares: 'A1' }],
  ['a hit beside a wreck', 'X x', { kind: 'touching', squares: 'A1' }],
  ['a second battleship', 'x x x X . x x x X', { kind: 'surplus', ship: 'battleship', squares: 'A1' }],
  ['a fifth submarine', 'X . X . X . X . X', { kind: 'surplus', ship: 'submarine', squares: 'A1 C1 E1 G1' }],
  ['three hits once the battleship is sunk', 'x x x X . x x x', { kind: 'must-sink', squares: 'F1 G1' }],
  ['a miss that walls in a hit', 'x o\no .', { kind: 'stranded', squares: 'A1', suspects: 'B1' }],
])('catches %s', (_, drawing, expected) => {
  expect(verdict(drawing)).toEqual(expected);
});

test('catches a hit that is walled in', () => {
  const answers = drawnAnswers('x o\no .').reverse();
  expect(contradictionIn(CLASSIC, answers, answers[2]!.square)).toMatchObject({ kind: 'must-sink', squares: [] });
});

const NO_FOUR_IN_A_LINE = `
  . . . o . . . o . .
  . . o . . . o . . .
  . o . . . o . . . o
  o . . . o . . . o .
  . . . o . . . o . .
  . . o . . . o . . .
  . o . . . o . . . o
  o . . . o . . . o .
  . . . o . . . o . .
  . . o . . . o . . .`;

test('catches the miss that leaves no room for the battleship, and blames no three of the many that may be wrong', () => {
  expect(verdict(NO_FOUR_IN_A_LINE)).toEqual({ kind: 'no-room', ship: 'battleship' });
  expect(verdict(NO_FOUR_IN_A_LINE.replace(/o \. \. \.$/, '. . . .'))).toBeUndefined();
});

test('catches ships that each have room, but not all at once', () => {
  const rows = ['. . . . . . . . . .', '. . . . . . . . . .', ...Array(8).fill('o o o o o o o o o o')];
  expect(verdict(rows.join('\n'))).toMatchObject({ kind: 'no-room', ship: undefined });
});

test('300 honest players are never accused', () => {
  for (let seed = 0; seed < 300; seed++) {
    const random = seededRandom(seed);
    const fleet = uniformFleet(CLASSIC, random);
    const bot = seed % 2 ? BOTS.captain : BOTS.cadet;
    const answers: Answer[] = [];
    for (let chart = chartOf(CLASSIC, answers); chart.afloat.length > 0; chart = chartOf(CLASSIC, answers)) {
      const square = bot.aim(chart, random);
      answers.push({ square, result: resultOf(fleet, answers, square) });
      if (contradictionIn(CLASSIC, answers, square))
        throw new Error(`Seed ${seed} was accused at ${formatSquare(square)}`);
    }
    expect(answers.filter(({ result }) => result === 'sunk')).toHaveLength(10);
  }
});
