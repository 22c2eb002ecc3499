import { type Battle, newBattle, otherSeat, type Seat, turnOf, withShot } from '../../rules/battle';
import type { Fleet } from '../../rules/fleet';
import { formatFleet, formatSquare, parseFleet, parseSquare } from '../../rules/notation';
import type { Rules, TurnRule } from '../../rules/rule-sets';
import { type FaultSummary, faultSummaryOf } from '../protocol/fault';
import { type Both, both } from './both';
import type { RefereedGame } from './referee';

/** A game as plain JSON, for the saved results and the report. The rules work out who fired each shot and what it did. */
export interface GameRecord {
  /** Counted from 1. */
  readonly number: number;
  readonly opener: Seat;
  readonly fleets: Both<string>;
  /** `B4 C7 …` */
  readonly shots: string;
  readonly winner?: Seat;
  readonly faults: Both<FaultSummary | null>;
}

export function gameRecordOf({ battle, fleets, faults, winner }: RefereedGame, number: number): GameRecord {
  return {
    number,
    opener: battle.opener,
    fleets: both(fleets, formatFleet),
    shots: battle.shots.map(({ square }) => formatSquare(square)).join(' '),
    winner,
    faults: both(faults, (fault) => (fault ? faultSummaryOf(fault) : null)),
  };
}

export function playedThrough(
  record: GameRecord,
  rules: Rules,
  turnRule: TurnRule,
): { readonly fleets: Both<Fleet>; readonly battle: Battle } {
  const fleets = both(record.fleets, (text) => parseFleet(rules, text) ?? []);
  const battle = record.shots
    .split(' ')
    .flatMap((text) => parseSquare(text) ?? [])
    .reduce(
      (soFar, square) => withShot(soFar, fleets[otherSeat(turnOf(soFar))], square),
      newBattle(rules, turnRule, record.opener),
    );
  return { fleets, battle };
}

export function endedInSinking({ winner, faults }: GameRecord | RefereedGame): boolean {
  return winner !== undefined && !faults.some(Boolean);
}
