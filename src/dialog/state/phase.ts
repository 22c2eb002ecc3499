import { type Games, idOf, isOpen, liveMatch, type Table, tableOf, viewAt } from '../../game/games';
import { awaitedSeats } from '../../game/match';
import { unfinishedSolo } from '../../game/player';
import type { Solo } from '../../game/solo';
import { shipsMissing } from '../../rules/fleet';
import type { ShipType } from '../../rules/ship';
import type { Square } from '../../rules/square';
import type { View } from '../../rules/view';
import type { Opponent, Question } from '../reply/statement';

export interface AtTable {
  readonly table: Table;
  readonly view: View;
}

interface Phases {
  readonly idle: { readonly kind: 'idle'; readonly table?: undefined; readonly view?: undefined };
  readonly placing: AtTable & { readonly kind: 'placing'; readonly next: ShipType };
  readonly aiming: AtTable & { readonly kind: 'aiming' };
  readonly answering: AtTable & { readonly kind: 'answering'; readonly solo: Solo; readonly square: Square };
  readonly inviting: AtTable & { readonly kind: 'inviting' };
  readonly waiting: AtTable & { readonly kind: 'waiting' };
  readonly finished: AtTable & { readonly kind: 'finished' };
}

export type PhaseKind = keyof Phases;

/** What the game in front of the player is waiting for. It is worked out from the game, never stored. */
export type Phase<Kind extends PhaseKind = PhaseKind> = Phases[Kind];

export function phaseOf(games: Games): Phase {
  const table = tableOf(games);
  return table ? phaseAt(table) : { kind: 'idle' };
}

export function phaseAt(table: Table): Phase & AtTable {
  const view = viewAt(table);
  const at = { table, view };
  if (view.winner) return { kind: 'finished', ...at };
  if (table.kind === 'solo' && table.solo.ownFleet === 'paper') {
    const { solo } = table;
    return view.awaiting === undefined
      ? { kind: 'aiming', ...at }
      : { kind: 'answering', ...at, solo, square: view.awaiting };
  }
  const [next] = shipsMissing(view.rules, view.own.ships);
  if (next) return { kind: 'placing', ...at, next };
  if (table.kind === 'solo') return { kind: 'aiming', ...at };
  if (isOpen(table)) return { kind: 'inviting', ...at };
  return awaitedSeats(table.match).includes(table.seat) ? { kind: 'aiming', ...at } : { kind: 'waiting', ...at };
}

export function opponentAt(table: Table): Opponent {
  return table.kind === 'solo' ? 'alexa' : 'person';
}

/** Names one moment of one game, so that a tap on an old screen can be told from a fresh one. */
export function revisionOf({ table, view }: AtTable): string {
  return `${idOf(table)}.${view.shots.length}`;
}

export function questionIn(phase: Phase, games: Games): Question {
  switch (phase.kind) {
    case 'idle':
      return { kind: 'play' };
    case 'placing':
      return { kind: 'ship', ship: phase.next.kind };
    case 'aiming':
      return { kind: 'shot', against: hasTwoGames(games) ? opponentAt(phase.table) : undefined };
    case 'answering':
      return { kind: 'answer', square: phase.square };
    case 'inviting':
      return { kind: 'check', awaiting: 'guest' };
    case 'waiting':
      return { kind: 'check', awaiting: 'move' };
    case 'finished':
      return phase.table.kind === 'solo' ? { kind: 'play-again' } : { kind: 'rematch' };
  }
}

/** A turn against Alexa does not read the match, so the pointer has to speak for it. */
function hasTwoGames(games: Games): boolean {
  const hasMatch = games.seated ? liveMatch(games) !== undefined : games.player.match?.counted === false;
  return hasMatch && unfinishedSolo(games.player) !== undefined;
}
