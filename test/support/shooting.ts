import { shipByShipFleet } from '../../src/bots/placing';
import type { Bot } from '../../src/bots/roster';
import { newBattle, otherSeat, type Seat, shotsBy, turnOf, winnerOf, withShot } from '../../src/rules/battle';
import { chartOf, type Knowledge, squaresKnownAs } from '../../src/rules/chart';
import { type Answer, answerTo, type Fleet } from '../../src/rules/fleet';
import { pick, type Random } from '../../src/rules/random';
import { isOnBoard, type Rules } from '../../src/rules/rule-sets';
import { sidesOf } from '../../src/rules/square';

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

/** Fires beside any open hit, whichever way the ship runs, and otherwise anywhere among the squares it considers. */
function beginner(...considered: Knowledge[]): Bot {
  return {
    place: shipByShipFleet,
    aim(chart, random) {
      const squares = considered.flatMap((knowledge) => squaresKnownAs(chart, knowledge));
      const beside = squares.filter((square) => sidesOf(square).some((side) => chart.squares[side] === 'hit'));
      return pick(beside.length > 0 ? beside : squares, random);
    },
  };
}

export const BEGINNER = beginner('unknown');
/** Has not noticed that some squares are ruled out. */
export const HEEDLESS_BEGINNER = beginner('unknown', 'clear');

/** Plays a game under the rules' own turn rule, and gives its log. Unless told, the first bot opens, as a player does. */
export function duel(rules: Rules, bots: readonly [Bot, Bot], random: Random, opener: Seat = 0) {
  const fleets = bots.map((bot) => bot.place(rules, random));
  let battle = newBattle(rules, rules.turns, opener);
  while (winnerOf(battle) === undefined) {
    const seat = turnOf(battle);
    battle = withShot(battle, fleets[otherSeat(seat)]!, bots[seat].aim(chartOf(rules, shotsBy(battle, seat)), random));
  }
  return battle;
}
