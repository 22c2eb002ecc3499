import type { Bot } from '../../src/bots/bot';
import { chartOf } from '../../src/rules/chart';
import { type Answer, type Fleet, resultOf } from '../../src/rules/fleet';
import type { Random } from '../../src/rules/random';
import { CLASSIC } from '../../src/rules/rule-sets';

/** Lets a bot fire at a fleet until it is sunk. */
export function shotsToSink(bot: Bot, fleet: Fleet, random: Random) {
  const answers: Answer[] = [];
  for (let chart = chartOf(CLASSIC, answers); chart.afloat.length > 0; chart = chartOf(CLASSIC, answers)) {
    const square = bot.aim(chart, random);
    if (answers.some((answer) => answer.square === square)) throw new Error(`Square ${square} was shot twice`);
    answers.push({ square, result: resultOf(fleet, answers, square) });
  }
  return answers.length;
}
