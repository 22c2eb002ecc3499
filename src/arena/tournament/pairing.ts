import { newBattle, otherSeat, type Seat, SEATS, shotsBy } from '../../rules/battle';
import { CLASSIC } from '../../rules/rule-sets';
import type { BotClient } from '../protocol/bot-client';
import { Fault, type FaultReason } from '../protocol/fault';
import { type Both, playGame, type RefereedGame } from './referee';

/** Waiting out every game of a bot that always hangs would hold up the whole event. */
const TIME_OUTS_TO_FORFEIT = 5;

export interface FaultCount {
  readonly reason: FaultReason;
  /** Of the first such fault. */
  readonly detail: string;
  count: number;
}

/** How one bot fared in a pairing. */
export interface Score {
  wins: number;
  losses: number;
  draws: number;
  /** Wins by sinking the whole fleet, and the shots fired in them. */
  sinkings: number;
  sinkingShots: number;
  readonly faults: Map<FaultReason, FaultCount>;
}

export interface KeptGame extends RefereedGame {
  /** Counted from 1. */
  readonly number: number;
}

export interface PairingPlan {
  readonly games: number;
  /** How many of the first games to keep for replay. The first game without a sunk fleet is kept as well. */
  readonly gamesKept: number;
  readonly onGame: () => void;
}

export interface Pairing {
  readonly scores: Both<Score>;
  readonly kept: readonly KeptGame[];
}

/** Plays two bots against each other, opening in turn, and then dismisses them. */
export async function playPairing(clients: Both<BotClient>, plan: PairingPlan): Promise<Pairing> {
  const scores = [blankScore(), blankScore()] as const;
  const kept: KeptGame[] = [];
  try {
    for (let number = 1; number <= plan.games; number++) {
      const opener = number % 2 === 1 ? 0 : 1;
      const game = forfeit(scores, opener) ?? (await playGame(clients, opener));
      for (const seat of SEATS) tally(scores[seat], game, seat);
      if (number <= plan.gamesKept || (!isFoughtOut(game) && kept.every(isFoughtOut))) kept.push({ ...game, number });
      plan.onGame();
    }
  } finally {
    await Promise.all(clients.map((client) => client.dismiss()));
  }
  return { scores, kept };
}

function blankScore(): Score {
  return { wins: 0, losses: 0, draws: 0, sinkings: 0, sinkingShots: 0, faults: new Map() };
}

function isFoughtOut({ winner, faults }: RefereedGame): boolean {
  return winner !== undefined && !faults.some(Boolean);
}

function tally(score: Score, game: RefereedGame, seat: Seat): void {
  const fault = game.faults[seat];
  if (game.winner === seat) score.wins++;
  else if (game.winner === otherSeat(seat) || fault) score.losses++;
  else score.draws++;
  if (game.winner === seat && isFoughtOut(game)) {
    score.sinkings++;
    score.sinkingShots += shotsBy(game.battle, seat).length;
  }
  if (fault) {
    const counted = score.faults.get(fault.reason) ?? { reason: fault.reason, detail: fault.detail, count: 0 };
    counted.count++;
    score.faults.set(fault.reason, counted);
  }
}

/** The game that is awarded unplayed once a bot has done nothing but time out. */
function forfeit(scores: Both<Score>, opener: Seat): RefereedGame | undefined {
  const faultOf = ({ wins, losses, draws, faults }: Score): Fault | undefined => {
    const timeOuts = faults.get('time-out');
    const hopeless = timeOuts && timeOuts.count >= TIME_OUTS_TO_FORFEIT && timeOuts.count === wins + losses + draws;
    return hopeless ? new Fault('time-out', timeOuts.detail) : undefined;
  };
  const faults = [faultOf(scores[0]), faultOf(scores[1])] as const;
  if (!faults.some(Boolean)) return undefined;
  const winner = SEATS.find((seat) => !faults[seat]);
  return { battle: newBattle(CLASSIC, 'hit-again', opener), fleets: [[], []], faults, winner };
}
