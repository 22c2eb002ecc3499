import type { Bot } from '../../src/bots/roster';
import { chartOf } from '../../src/rules/chart';
import { type Answer, answerTo, type Fleet } from '../../src/rules/fleet';
import type { Random } from '../../src/rules/random';
import { isOnBoard, type Rules } from '../../src/rules/rule-sets';

/** Lets a bot fire at a fleet until it is sunk. */
export function answersToSink(rules: Rules, bot: Pick<Bot, 'aim'>, fleet: Fleet, random: Random) {
  const answers: Answer[] = [];
  for (let chart = chartOf(rules, answers); chart.afloat.length > 0; chart = chartOf(rules, answers)) {
    const square = bot.aim(chart, random);
    if (!isOnBoard(rules, square)) throw new Error(`Square ${square} is off the board`);
    if (answers.some((answer) => answer.square === square)) throw new Error(`Square ${square} was shot twice`);
    answers.push(answerTo(rules, fleet, answers, square));
  }
  return answers;
}

export function shotsToSink(rules: Rules, bot: Pick<Bot, 'aim'>, fleet: Fleet, random: Random) {
  return answersToSink(rules, bot, fleet, random).length;
}
