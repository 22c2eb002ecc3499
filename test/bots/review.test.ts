import { uniformFleet } from '../../src/bots/placing';
import { adviceOn, hintOn } from '../../src/bots/review/advice';
import { positionOf, prospectAt } from '../../src/bots/review/position';
import { reviewOf } from '../../src/bots/review/review';
import { BOTS, type BotName } from '../../src/bots/roster';
import { chartOf } from '../../src/rules/chart';
import type { Answer, Result } from '../../src/rules/fleet';
import { formatSquare } from '../../src/rules/notation';
import { seededRandom } from '../../src/rules/random';
import { CLASSIC, QUICK, RULE_SETS, type Rules } from '../../src/rules/rule-sets';
import { drawnAnswers, square } from '../support/drawn';
import { answersToSink } from '../support/shooting';

function gameBy(bot: BotName, rules: Rules, seed: number) {
  const random = seededRandom(`${bot} ${seed}`);
  return answersToSink(rules, BOTS[bot], uniformFleet(rules, random), random);
}

/** `B4` missed, `B4x` hit and `B4X` sank. */
function log(text: string): Answer[] {
  const results: Record<string, Result> = { '': 'miss', x: 'hit', X: 'sunk' };
  return text.split(' ').map((word) => ({ square: square(word.slice(0, 2)), result: results[word.slice(2)]! }));
}

describe.each(RULE_SETS)('in $name', (rules) => {
  test('strong players score above those who hunt at random', () => {
    const scores = (bot: BotName) => [1, 2, 3].map((seed) => reviewOf(rules, gameBy(bot, rules, seed))!.score);
    const hunters = [...scores('captain'), ...scores('cadet')];
    expect(Math.min(...scores('admiral'), ...scores('density'))).toBeGreaterThan(Math.max(...hunters));
  });

  test("a lesson's better squares were open, and likelier than its shot", () => {
    const shots = gameBy('captain', rules, 4);
    const { number, square: shot, better } = reviewOf(rules, shots)!.lesson!;
    expect(shots[number - 1]!.square).toBe(shot);
    const position = positionOf(chartOf(rules, shots.slice(0, number - 1)));
    expect(better.length).toBeGreaterThan(0);
    for (const one of better)
      expect(prospectAt(position, one).chance).toBeGreaterThan(prospectAt(position, shot).chance);
  });

  test('a hinted square is a good shot, and one called sure is a hit', () => {
    const random = seededRandom('hints');
    const aim = (chart: Parameters<typeof hintOn>[0]) => {
      const hint = hintOn(chart, seededRandom(1));
      expect(adviceOn(chart, hint.square, seededRandom(1)).better).toBeUndefined();
      if (hint.merit === 'sure') sure.push(hint.square);
      return hint.square;
    };
    const sure: number[] = [];
    const answers = answersToSink(rules, { aim }, uniformFleet(rules, random), random);
    expect(sure.length).toBeGreaterThan(0);
    expect(answers.filter((answer) => sure.includes(answer.square) && answer.result === 'miss')).toEqual([]);
  });
});

test('the same choice scores the same whether it hits or misses, and only the luck differs', () => {
  const [missed, hit] = ['B2 E5 B5 E2 C3', 'B2 E5 B5 E2 C3x'].map((text) => reviewOf(QUICK, log(text))!);
  expect(hit!.score).toBe(missed!.score);
  expect([missed!.luck, hit!.luck]).toEqual(['unlucky', 'even']);
});

test('a fleet sunk without a miss was luck', () => {
  expect(reviewOf(QUICK, log('A1x A2x A3X F1x F2X F5x F6X'))!.luck).toBe('lucky');
});

test.each([
  ['no-room', 'A1', QUICK, 'B1 A2 A1'],
  ['left-wounded', 'F6', QUICK, 'B2x F6 F4 D6'],
  ['beside-miss', 'A1', QUICK, 'B1 A1 C1 D1 E1'],
])('the lesson "%s" is shown by %s', (mistake, shot, rules, text) => {
  const { lesson } = reviewOf(rules, log(text))!;
  expect([lesson!.mistake, formatSquare(lesson!.square)]).toEqual([mistake, shot]);
});

test('hinted shots earn nothing and teach nothing', () => {
  const shots = log('B1 A2 A1 E5');
  const [own, helped] = [reviewOf(QUICK, shots)!, reviewOf(QUICK, shots, [square('A1')])!];
  expect(helped.score).toBeGreaterThan(own.score);
  expect(helped.lesson?.mistake).not.toBe('no-room');
  expect(reviewOf(QUICK, shots, [square('A1'), square('E5')])).toBeUndefined();
});

test('advice names what is wrong with a square', () => {
  const chart = chartOf(CLASSIC, drawnAnswers('x x . \n . . .'));
  expect(adviceOn(chart, square('C1'), seededRandom(1))).toMatchObject({ percent: 100, better: undefined });
  expect(adviceOn(chart, square('H8'), seededRandom(1))).toMatchObject({
    mistake: 'left-wounded',
    better: square('C1'),
  });
});
