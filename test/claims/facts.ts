import assert from 'node:assert/strict';
import type { Statement } from '../../src/dialog/reply/statement';
import type { Match } from '../../src/game/match';
import type { Focus, Player } from '../../src/game/player';
import type { Solo } from '../../src/game/solo';
import { slipIn } from '../../src/game/voyage/medal';
import { MISSIONS } from '../../src/game/voyage/missions';
import type { MissionAttempt } from '../../src/game/voyage/progress';
import type { Sentence } from '../../src/locales/sentences';
import { type Battle, otherSeat, type Seat, shotsBy, turnOf, winnerOf } from '../../src/rules/battle';
import { chartOf } from '../../src/rules/chart';
import type { Fleet } from '../../src/rules/fleet';
import type { Square } from '../../src/rules/square';
import { type Side, TEAMS } from '../../src/rules/view';

// What a statement is checked against. It is read from the stored documents, and never from a table or a view.

/** A stored game, from one seat. `fleets` is indexed by seat. */
export function gameOf(focus: Focus, id: string, battle: Battle, fleets: readonly Fleet[], seat: Seat, solo?: Solo) {
  const seatOf = (side: Side) => (side === 'you' ? seat : otherSeat(seat));
  const shots = (by: Side) => shotsBy(battle, seatOf(by));
  const fleet = (of: Side) => fleets[seatOf(of)]!;
  const isShot = (at: Side, square: Square) => shots(otherSide(at)).some((shot) => shot.square === square);
  const afloat = (of: Side) => fleet(of).filter(({ squares }) => !squares.every((square) => isShot(of, square)));
  const winner = winnerOf(battle);
  return {
    focus,
    id,
    battle,
    rules: battle.rules,
    seat,
    solo,
    attempt: undefined as MissionAttempt | undefined,
    shots,
    fleet,
    isShot,
    afloat,
    sunk: (of: Side) => fleet(of).length - afloat(of).length,
    /** The squares of a side's ships that have yet to be hit. */
    unhit: (of: Side) => fleet(of).flatMap(({ squares }) => squares.filter((square) => !isShot(of, square))),
    /** What a side knew after so many of its shots. */
    chart: (by: Side, fired?: number) => chartOf(battle.rules, shots(by).slice(0, fired)),
    won: winner === undefined ? undefined : winner === seat,
    /** The same game from the seat of a named team. */
    as: (team?: string) => (team ? gameOf(focus, id, battle, fleets, TEAMS[0] === team ? 0 : 1, solo) : undefined),
  };
}

export type Game = ReturnType<typeof gameOf>;

export function otherSide(side: Side) {
  return side === 'you' ? 'opponent' : 'you';
}

/** To win a mission is to earn its medal. The voyage's own tests hold the judging to each idea. */
function missionGame(attempt: MissionAttempt): Game {
  const { id, mission, battle, fleet, isOver } = attempt;
  const game = gameOf('voyage', id, battle, 'placing' in MISSIONS[mission] ? [fleet, []] : [[], fleet], 0);
  return { ...game, attempt, won: isOver ? battle.concededBy === undefined && !slipIn(attempt) : undefined };
}

export function medalsIn(games: readonly Game[]) {
  return new Set(games.flatMap(({ attempt, won }) => (attempt && won ? attempt.mission : [])));
}

/** A player's games, by focus. A new kind of game adds its row here. */
export function gamesOf(player: Player, match: Match | undefined, paperFleet: (solo: Solo) => Fleet) {
  const { solo, together, challenge, match: pointer } = player;
  const ownFleet = solo?.ownFleet === 'paper' ? paperFleet(solo) : solo?.ownFleet;
  const facing = together && (winnerOf(together.battle) ?? turnOf(together.battle));
  return {
    alexa: solo && gameOf('alexa', solo.id, solo.battle, [ownFleet!, solo.alexaFleet], 0, solo),
    together: together && gameOf('together', together.id, together.battle, together.fleets, facing!),
    challenge: challenge && gameOf('challenge', `day-${challenge.day}`, challenge.battle, [[], challenge.fleet], 0),
    voyage: player.mission && missionGame(player.mission),
    match:
      match &&
      gameOf(
        'match',
        pointer!.ticket.slice(0, 8),
        match.battle,
        match.fleets,
        match.tickets.indexOf(pointer!.ticket) as Seat,
      ),
  } as Record<Focus, Game | undefined>;
}

export interface Facts {
  /** The game in hand once the reply is given. */
  readonly game: Game;
  readonly games: Record<Focus, Game | undefined>;
  readonly player: Player;
  readonly match?: Match;
  /** The same before the request. */
  readonly before?: Pick<Facts, 'games' | 'player'>;
  /** Every game that the test has seen this player finish, oldest first. */
  readonly finished: readonly Game[];
  /** The same for every account, by name. */
  readonly everyone: ReadonlyMap<string, readonly Game[]>;
  readonly now: number;
  /** What the player said. */
  readonly line: string;
  /** The whole reply. */
  readonly said: readonly Statement[];
  /** The statement in hand, split into sentences. Those about ships get their details only then. */
  readonly sentences: readonly Sentence[];
}

/** Each check throws if its statement is false. */
export type Checks = {
  readonly [K in Statement['kind']]?: (statement: Statement & { readonly kind: K }, facts: Facts) => void;
};

export function sameItems(actual: readonly unknown[], expected: readonly unknown[]) {
  const sorted = (items: readonly unknown[]) => items.map((item) => JSON.stringify(item)).sort();
  assert.deepEqual(sorted(actual), sorted(expected));
}
