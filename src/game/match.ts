import { type Battle, newBattle, otherSeat, type Seat, SEATS, turnOf, winnerOf, withShot } from '../rules/battle';
import { type Fleet, isComplete } from '../rules/fleet';
import { pick } from '../rules/random';
import type { Square } from '../rules/square';
import type { Env } from './env';
import type { Terms } from './settings';

export const DAY_MS = 24 * 60 * 60 * 1000;
const SILENCE_LIMIT_MS = 7 * DAY_MS;

/** `moved`: the host left to take a seat in somebody else's match. */
export const CALL_OFFS = ['lapsed', 'withdrawn', 'moved'] as const;
export type CallOff = (typeof CALL_OFFS)[number];

/** A game between two people. It knows them only by random tickets, so it identifies nobody. */
export interface Match {
  /** The host's, then the guest's once the seat is taken. */
  readonly tickets: readonly string[];
  readonly fleets: readonly [Fleet, Fleet];
  /** How often each seat has changed its fleet. */
  readonly arrangements: readonly [number, number];
  readonly battle: Battle;
  /** When the match began to wait for whoever it is waiting for. */
  readonly since: number;
  /** It ended with no result. */
  readonly calledOff?: CallOff;
  /** The loser did not resign, but fell silent. */
  readonly forfeited?: boolean;
}

export function newMatch(ticket: string, fleet: Fleet, { rules, turnRule }: Terms, { now, random }: Env): Match {
  return {
    tickets: [ticket],
    fleets: [fleet, []],
    arrangements: [0, 0],
    battle: newBattle(rules, turnRule, pick(SEATS, random)),
    since: now,
  };
}

export function withGuest(match: Match, ticket: string, fleet: Fleet, now: number): Match {
  return { ...match, tickets: [...match.tickets, ticket], fleets: [match.fleets[0], fleet], since: now };
}

export function stageOf(match: Match): 'open' | 'playing' | 'finished' | 'called-off' {
  if (match.calledOff) return 'called-off';
  if (match.tickets.length < SEATS.length) return 'open';
  return winnerOf(match.battle) === undefined ? 'playing' : 'finished';
}

/** Who must act: anyone still placing ships, or else the shooter. */
export function awaitedSeats({ fleets, battle }: Match): readonly Seat[] {
  const placing = SEATS.filter((seat) => !isComplete(battle.rules, fleets[seat]));
  return placing.length > 0 ? placing : [turnOf(battle)];
}

export function withFleet(match: Match, seat: Seat, fleet: Fleet, now: number): Match {
  const arranged: Match = {
    ...match,
    fleets: withSeat(match.fleets, seat, fleet),
    arrangements: withSeat(match.arrangements, seat, match.arrangements[seat] + 1),
  };
  const sameWait = stageOf(match) === 'open' || awaitedSeats(arranged).join() === awaitedSeats(match).join();
  return sameWait ? arranged : { ...arranged, since: now };
}

export function fireInMatch(match: Match, square: Square, now: number): Match {
  const target = match.fleets[otherSeat(turnOf(match.battle))];
  return { ...match, battle: withShot(match.battle, target, square), since: now };
}

/** Resigns a match in play, and withdraws one that nobody has joined. */
export function leftBy(match: Match, seat: Seat): Match {
  if (stageOf(match) === 'open') return { ...match, calledOff: 'withdrawn' };
  return stageOf(match) === 'playing' ? { ...match, battle: { ...match.battle, concededBy: seat } } : match;
}

export function hoursLeft(match: Match, now: number): number {
  const limit = stageOf(match) === 'open' ? DAY_MS : SILENCE_LIMIT_MS;
  return Math.floor((24 * (match.since + limit - now)) / DAY_MS);
}

/** Nothing runs on a timer: whoever reads the match next applies its deadlines. */
export function withDeadlines(match: Match, now: number): Match {
  const waited = now - match.since;
  if (stageOf(match) === 'open' && waited >= DAY_MS) return { ...match, calledOff: 'lapsed' };
  if (stageOf(match) !== 'playing' || waited < SILENCE_LIMIT_MS) return match;
  const [silent, alsoSilent] = awaitedSeats(match);
  if (silent === undefined || alsoSilent !== undefined) return { ...match, calledOff: 'lapsed' };
  return { ...leftBy(match, silent), forfeited: true };
}

function withSeat<T>([host, guest]: readonly [T, T], seat: Seat, value: T): readonly [T, T] {
  return seat === 0 ? [value, guest] : [host, value];
}
