import { uniformFleet } from '../bots/placing';
import { type Battle, newBattle, type Seat, winnerOf } from '../rules/battle';
import type { Fleet } from '../rules/fleet';
import { type Random, randomDigits } from '../rules/random';
import { TEAMS, type View, viewOf } from '../rules/view';
import type { Terms } from './settings';

/** A game between two people at one device. Red has seat 0. */
export interface SharedGame {
  readonly id: string;
  readonly battle: Battle;
  readonly fleets: readonly [Fleet, Fleet];
  /** Red's and Blue's, in the games before this one. */
  readonly earlierWins: readonly [number, number];
}

/** The two take it in turns to open. */
export function newSharedGame(
  { rules, turnRule }: Terms,
  previous: SharedGame | undefined,
  random: Random,
): SharedGame {
  const [red, blue] = previous ? winsAfter(previous) : [0, 0];
  return {
    id: randomDigits(8, 36, random),
    battle: newBattle(rules, turnRule, (red + blue) % 2 === 0 ? 0 : 1),
    fleets: [uniformFleet(rules, random), uniformFleet(rules, random)],
    earlierWins: [red, blue],
  };
}

export function winsAfter({ battle, earlierWins: [red, blue] }: SharedGame): readonly [number, number] {
  const winner = winnerOf(battle);
  return [red + Number(winner === 0), blue + Number(winner === 1)];
}

/** Both players hear and see everything, so no view holds a ship, even once the game is over. */
export function sharedView({ battle }: SharedGame, seat: Seat): View {
  return { ...viewOf(battle, [[], []], seat), team: TEAMS[seat] };
}
