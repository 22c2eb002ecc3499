import { BOTS } from '../../src/bots/roster';
import { answerTo, type Fleet } from '../../src/rules/fleet';
import { formatSquare, parseFleet } from '../../src/rules/notation';
import { type Random, seededRandom } from '../../src/rules/random';
import { CLASSIC } from '../../src/rules/rule-sets';
import { shipAt } from '../../src/rules/ship';
import { ALL_SQUARES } from '../../src/rules/square';
import { shotsOf, type View } from '../../src/rules/view';
import { createWorld, type Echo } from './conversation';
import { decksOf } from './drawn';

/**
 * ```
 *    A B C D E F G H I J
 *  1 # . # . # # # . # #
 *  2 # . # . . . . . . .
 *  3 # . # . # . # . # .
 *  4 # . . . . . . . . .
 *  5 . . # . . . . . . .
 *  6 # . # . . . . . . .
 *  7 # . . . . . . . . .
 * 10 . . . . . . . . . #
 * ```
 */
export const FLEET = parseFleet(CLASSIC, 'A1-A4 C1-C3 E1-G1 I1-J1 A6-A7 C5-C6 E3 G3 I3 J10')!;

/** A game against Alexa in which both sides have `FLEET`, unless the player's is on paper. */
export async function riggedGame(opening = 'start a new game', world = createWorld(), device = {}) {
  const echo = world.echo('ann', device);
  await echo.say(opening);
  await rig(echo);
  return echo;
}

export function rig(echo: Echo, fleet = FLEET) {
  return echo.editPlayer(({ solo, ...player }) => ({
    ...player,
    solo: { ...solo!, alexaFleet: fleet, ownFleet: solo!.ownFleet === 'paper' ? 'paper' : fleet },
  }));
}

export function captainsShot(view: View, random: Random) {
  return formatSquare(BOTS.captain.aim(view.target.chart, random));
}

/** What an honest paper player says to the shot that awaits them. */
export function honestAnswer(view: View, fleet: Fleet) {
  const { result, ship } = answerTo(view.rules, fleet, shotsOf(view, 'opponent'), view.awaiting!);
  return ship ? `${result}, ${ship}` : result;
}

/** Plays to the end as well as Captain does, answering and firing in one breath on paper. Gives every reply. */
export async function playOut(echo: Echo, seed: number, paperFleet: Fleet = FLEET) {
  const random = seededRandom(`player ${seed}`);
  const replies: string[] = [];
  for (let view = await echo.view(); !view.winner; view = await echo.view()) {
    if (replies.length > 300) throw new Error(`The game is stuck at: ${replies.at(-1)}`);
    const shot = captainsShot(view, random);
    const answer = view.awaiting === undefined ? undefined : honestAnswer(view, paperFleet);
    replies.push(await echo.say(answer === undefined ? shot : answer === 'miss' ? `miss, ${shot}` : answer));
  }
  return replies;
}

/** The last reply of a player's first game against Alexa, whoever wins it. */
export const FIRST_ENDING = /(I win.* Shall we review that game|[Yy]ou win.* in mission one, [\w ]+)\?$/;

/** Sinks a fleet without a miss, and gives the last reply. */
export function sink(echo: Echo, fleet: Fleet = FLEET) {
  return echo.say(...decksOf(fleet).map(formatSquare));
}

/** Squares that miss `FLEET`. */
export const WATER = ALL_SQUARES.filter((square) => !shipAt(FLEET, square))
  .map(formatSquare)
  .reverse();
