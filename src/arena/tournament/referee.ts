import {
  type Battle,
  newBattle,
  otherSeat,
  type Seat,
  SEATS,
  type Shot,
  turnOf,
  winnerOf,
  withShot,
} from '../../rules/battle';
import type { Fleet } from '../../rules/fleet';
import { CLASSIC } from '../../rules/rule-sets';
import type { BotClient } from '../protocol/bot-client';
import { Fault } from '../protocol/fault';

/** By both sides together. Even bots that fire blindly, repeats and all, are done well before this. */
const MOST_SHOTS = 2000;

/** Indexed by seat. */
export type Both<T> = readonly [T, T];

export interface RefereedGame {
  readonly battle: Battle;
  /** Empty for a bot that placed no legal fleet. */
  readonly fleets: Both<Fleet>;
  readonly faults: Both<Fault | undefined>;
  /** Nobody wins a game that was stopped, or one in which both bots were at fault. */
  readonly winner?: Seat;
}

export async function playGame(clients: Both<BotClient>, opener: Seat): Promise<RefereedGame> {
  const placed = await Promise.all([clients[0].place(), clients[1].place()]);
  const fleets: [Fleet, Fleet] = [[], []];
  const faults: [Fault | undefined, Fault | undefined] = [undefined, undefined];
  for (const seat of SEATS) {
    const fleet = placed[seat];
    if (fleet instanceof Fault) faults[seat] = fleet;
    else fleets[seat] = fleet;
  }

  let battle = newBattle(CLASSIC, 'hit-again', opener);
  while (!faults.some(Boolean) && winnerOf(battle) === undefined && battle.shots.length < MOST_SHOTS) {
    const shooter = turnOf(battle);
    const square = await clients[shooter].shoot();
    if (square instanceof Fault) {
      faults[shooter] = square;
      break;
    }
    battle = withShot(battle, fleets[otherSeat(shooter)], square);
    for (const seat of SEATS) clients[seat].hearShot(lastShot(battle), seat);
  }

  const winner = faults.some(Boolean) ? SEATS.find((seat) => !faults[seat]) : winnerOf(battle);
  for (const seat of SEATS) clients[seat].hearEnd(seat === winner);
  return { battle, fleets, faults, winner };
}

export function lastShot({ shots }: Battle): Shot {
  const shot = shots.at(-1);
  if (!shot) throw new RangeError('No shot has been fired');
  return shot;
}
