import { type Seat, SEATS } from '../rules/battle';
import type { Fleet } from '../rules/fleet';
import type { Square } from '../rules/square';
import { type View, viewOf } from '../rules/view';
import { fireInMatch, leftBy, type Match, stageOf, withFleet } from './match';
import { type Focus, type Player, type Pointer, withSoloGame } from './player';
import { fireAtAlexa, hasBegun, playedOn, PLAYER, type Solo } from './solo';

/** A match that a player holds a seat in. */
export interface Seated {
  readonly pointer: Pointer;
  readonly match: Match;
  readonly seat: Seat;
}

export function seatedIn(match: Match, pointer: Pointer): Seated | undefined {
  const seat = SEATS.find((one) => match.tickets[one] === pointer.ticket);
  return seat === undefined ? undefined : { pointer, match, seat };
}

/** A player and, if it has been read, their match. */
export interface Games {
  readonly player: Player;
  readonly seated?: Seated;
}

/** The game that the player's moves go to. */
export type Table = { readonly kind: 'solo'; readonly solo: Solo } | ({ readonly kind: 'match' } & Seated);

export function tableOf({ player, seated }: Games): Table | undefined {
  if (player.focus === 'match' && seated && stageOf(seated.match) !== 'called-off') return { kind: 'match', ...seated };
  return player.solo && { kind: 'solo', solo: player.solo };
}

/** The match, while it is waiting for a guest or being played. */
export function liveMatch({ seated }: Games): Seated | undefined {
  return seated && ['open', 'playing'].includes(stageOf(seated.match)) ? seated : undefined;
}

/** A match that nobody has joined yet. */
export function isOpen(table: Table | Seated): boolean {
  return 'match' in table && stageOf(table.match) === 'open';
}

export function focused(games: Games, focus: Focus): Games {
  return { ...games, player: { ...games.player, focus } };
}

/** Names a game to its player. A ticket serves for a match, whose own id is never shown. */
export function idOf(table: Table): string {
  return table.kind === 'solo' ? table.solo.id : table.pointer.ticket.slice(0, 8);
}

export function viewAt(table: Table): View {
  if (table.kind === 'match') return viewOf(table.match.battle, table.match.fleets, table.seat);
  const { battle, ownFleet, alexaFleet, awaiting } = table.solo;
  return { ...viewOf(battle, [ownFleet === 'paper' ? [] : ownFleet, alexaFleet], PLAYER), awaiting };
}

export function isOnPaper(table: Table): boolean {
  return table.kind === 'solo' && table.solo.ownFleet === 'paper';
}

/** Ships stay where they are once a shot has been fired, even if it was taken back. */
export function mayArrange(table: Table): boolean {
  if (table.kind === 'solo') return !hasBegun(table.solo);
  return stageOf(table.match) !== 'finished' && table.match.battle.shots.length === 0;
}

export function withSolo(games: Games, solo: Solo): Games {
  return { ...games, player: withSoloGame(games.player, solo) };
}

export function withMatch(games: Games, { pointer, seat }: Seated, match: Match): Games {
  return { ...games, seated: { pointer, seat, match } };
}

export function withOwnFleet(games: Games, table: Table, fleet: Fleet, now: number): Games {
  if (table.kind === 'solo') return withSolo(games, { ...table.solo, ownFleet: fleet });
  return withMatch(games, table, withFleet(table.match, table.seat, fleet, now));
}

export function withOwnShot(games: Games, table: Table, square: Square, now: number): Games {
  if (table.kind === 'solo') return withSolo(games, fireAtAlexa(table.solo, square));
  return withMatch(games, table, fireInMatch(table.match, square, now));
}

export function conceded(games: Games, table: Table): Games {
  if (table.kind === 'match') return withMatch(games, table, leftBy(table.match, table.seat));
  return withSolo(games, playedOn(table.solo, { ...table.solo.battle, concededBy: PLAYER }));
}
