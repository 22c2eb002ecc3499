import { newBattle, otherSeat, type Seat, SEATS, shotsBy } from '../../rules/battle';
import type { Result } from '../../rules/fleet';
import type { TurnRule } from '../../rules/rule-sets';
import { BotClient, type Entrant } from '../protocol/bot-client';
import { type FaultCount, faultCountOf, mergedByReason } from '../protocol/fault';
import { seedFor } from '../protocol/seed';
import { playInLanes, type SeriesPlan } from './lanes';
import { type Both, playGame, type RefereedGame } from './referee';
import { verdictOf } from './verdict';

export interface PairingPlan extends SeriesPlan {
  readonly turnRule: TurnRule;
  /** Stop as soon as the sequential test has a verdict. `games` is then only a limit. */
  readonly untilClear?: boolean;
}

/** How one bot has fared in a pairing. */
export class Score {
  wins = 0;
  losses = 0;
  draws = 0;
  /** Wins by sinking the whole fleet, and the shots fired in them. */
  sinkings = 0;
  sinkingShots = 0;
  /** Games without a technical loss on either side, and what it did in them. */
  cleanGames = 0;
  shots = 0;
  hits = 0;
  shipsSunk = 0;
  faults: readonly FaultCount[] = [];
}

export interface KeptGame extends RefereedGame {
  /** Counted from 1. */
  readonly number: number;
}

/** Two bots that play each other, opening in turn. It can be read at any moment. */
export class Pairing {
  readonly scores: Both<Score> = [new Score(), new Score()];
  /** The first games, for replay, and the first in which no fleet was sunk. */
  readonly kept: KeptGame[] = [];
  readonly captainNames: [string?, string?] = [];
  played = 0;

  /** `index` tells its seeds from those of other pairings. */
  constructor(
    readonly entrants: Both<Entrant>,
    private readonly index: number,
    private readonly plan: PairingPlan,
  ) {}

  get isSettled(): boolean {
    const [one, other] = this.scores;
    if (this.played === this.plan.games) return true;
    return Boolean(this.plan.untilClear) && verdictOf(one.wins, other.wins, true).outcome !== 'too close to call';
  }

  play(gamesKept: number, onGame: () => void): Promise<void> {
    const { entrants, index, plan } = this;
    const clientAt = (seat: Seat, lane: number): BotClient =>
      new BotClient(entrants[seat], seedFor(plan.seed, index, seat + SEATS.length * lane), plan);
    return playInLanes(plan, {
      newLane: (lane) => [clientAt(0, lane), clientAt(1, lane)] as const,
      play: async (clients, number) => ({
        game: await playGame(clients, newBattle(plan.rules, plan.turnRule, number % 2 === 1 ? 0 : 1)),
        names: clients.map(({ captainName }) => captainName),
      }),
      record: ({ game, names }, number) => {
        this.played = number;
        for (const seat of SEATS) {
          this.captainNames[seat] ??= names[seat];
          this.tally(game, seat);
        }
        const isFirstOddity = !isFoughtOut(game) && this.kept.every(isFoughtOut);
        if (number <= gamesKept || isFirstOddity) this.kept.push({ ...game, number });
        onGame();
      },
      isSettled: () => this.isSettled,
    });
  }

  private tally({ battle, faults, winner }: RefereedGame, seat: Seat): void {
    const [score, fault] = [this.scores[seat], faults[seat]];
    if (winner === seat) score.wins++;
    else if (winner === otherSeat(seat) || fault) score.losses++;
    else score.draws++;
    if (fault) {
      score.faults = mergedByReason([...score.faults, faultCountOf(fault, this.played)]);
      this.plan.onFault?.(fault, this.played, this.entrants[seat], this.entrants[otherSeat(seat)]);
    }
    if (faults.some(Boolean)) return;

    const shots = shotsBy(battle, seat);
    const squaresWith = (wanted: Result): number =>
      new Set(shots.filter(({ result }) => result === wanted).map(({ square }) => square)).size;
    score.cleanGames++;
    score.shots += shots.length;
    score.hits += squaresWith('hit') + squaresWith('sunk');
    score.shipsSunk += squaresWith('sunk');
    if (winner !== seat) return;
    score.sinkings++;
    score.sinkingShots += shots.length;
  }
}

function isFoughtOut({ winner, faults }: RefereedGame): boolean {
  return winner !== undefined && !faults.some(Boolean);
}
