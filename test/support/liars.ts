import { BOTS } from '../../src/bots/roster';
import { chartOf } from '../../src/rules/chart';
import { contradictionIn } from '../../src/rules/contradiction';
import { type Answer, RESULTS } from '../../src/rules/fleet';
import type { Level } from '../../src/rules/level';
import { formatSquare } from '../../src/rules/notation';
import { type Random, shuffled } from '../../src/rules/random';
import type { Rules } from '../../src/rules/rule-sets';
import type { Square } from '../../src/rules/square';

/** Every answer that can be said of a square, in any order. */
function answersAt(rules: Rules, square: Square, random: Random): Answer[] {
  const answers = RESULTS.flatMap((result) =>
    rules.namesHits && result !== 'miss'
      ? rules.fleet.map(({ kind }) => ({ square, result, ship: kind }))
      : { square, result },
  );
  return shuffled(answers, random);
}

const preferring =
  (...order: Answer['result'][]) =>
  (rules: Rules, square: Square, random: Random) =>
    answersAt(rules, square, random).sort((one, other) => order.indexOf(one.result) - order.indexOf(other.result));

/** Paper players with no fleet at all. Each gives the answers that they would try, until one is allowed. */
export const LIARS = {
  'always miss': preferring('miss', 'hit', 'sunk'),
  'always hit': preferring('hit', 'miss', 'sunk'),
  'always sunk': preferring('sunk', 'hit', 'miss'),
  'at random': answersAt,
  'mostly miss': (rules: Rules, square: Square, random: Random) =>
    random() < 0.9 ? preferring('miss', 'hit', 'sunk')(rules, square, random) : answersAt(rules, square, random),
};

export type Liar = (typeof LIARS)[keyof typeof LIARS];

/** The answers of a whole game against a liar. Throws if a shot has none. */
export function liesTold(rules: Rules, level: Level, liar: Liar, random: Random, judge = contradictionIn) {
  const answers: Answer[] = [];
  for (let chart = chartOf(rules, answers); chart.afloat.length > 0; chart = chartOf(rules, answers)) {
    const square = BOTS[level].aim(chart, random);
    const allowed = liar(rules, square, random).find((answer) => !judge(rules, [...answers, answer], square));
    if (!allowed) throw new Error(`Every answer about ${formatSquare(square)} is refused`);
    answers.push(allowed);
  }
  return answers;
}
