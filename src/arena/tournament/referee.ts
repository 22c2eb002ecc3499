import { type Battle, otherSeat, type Seat, SEATS, type Shot, turnOf, winnerOf } from '../../rules/battle';
import { type Answer, answerTo, type Fleet } from '../../rules/fleet';
import type { BotClient } from '../protocol/bot-client';
import { Fault } from '../protocol/fault';
import type { Both } from './both';

/** By both sides together. Even bots that fire blindly, repeats and all, are done well before this. */
export const MOST_SHOTS = 2000;

export interface RefereedGame {
  readonly battle: Battle;
  /** Empty for a bot that placed no legal fleet. */
  readonly fleets: Both<Fleet>;
  readonly faults: Both<Fault | undefined>;
  /** Nobody wins a game that was stopped, or one in which both bots were at fault. */
  readonly winner?: Seat;
}

/** Plays a battle that has no shots yet. */
export async function playGame(clients: Both<BotClient>, start: Battle): Promise<RefereedGame> {
  const placed = await Promise.all([clients[0].place(), clients[1].place()]);
  const fleets: [Fleet, Fleet] = [[], []];
  const faults: [Fault | undefined, Fault | undefined] = [undefined, undefined];
  for (const seat of SEATS) {
    const fleet = placed[seat];
    if (fleet instanceof Fault) faults[seat] = fleet;
    else fleets[seat] = fleet;
  }

  // The log grows in place: copying it for every shot would be most of the referee's own work.
  const shots: Shot[] = [];
  const battle = { ...start, shots };
  const answers: Both<Answer[]> = [[], []];
  while (!faults.some(Boolean) && shots.length < MOST_SHOTS) {
    const by = turnOf(battle);
    const square = await clients[by].shoot();
    if (square instanceof Fault) {
      faults[by] = square;
      break;
    }
    const answer = answerTo(battle.rules, fleets[otherSeat(by)], answers[by], square);
    answers[by].push(answer);
    shots.push({ by, ...answer });
    clients[by].hearShot('result', answer);
    clients[otherSeat(by)].hearShot('incoming', answer);
    if (answer.result === 'sunk' && winnerOf(battle) !== undefined) break;
  }

  const winner = faults.some(Boolean) ? SEATS.find((seat) => !faults[seat]) : winnerOf(battle);
  for (const seat of SEATS) clients[seat].hearEnd(seat === winner);
  return { battle, fleets, faults, winner };
}
