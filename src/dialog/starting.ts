import { type Games, isOnPaper, mayArrange, withSolo } from '../game/games';
import { unfinishedSolo } from '../game/player';
import { gamesPlayed } from '../game/record';
import type { Settings } from '../game/settings';
import { hasBegun, newSolo } from '../game/solo';
import type { CommandOf } from './command';
import { clearFleet, placeRest } from './placing';
import { type Outcome, saying, type Turn } from './turn';

/** Starts a game against Alexa, but asks first if that would throw away shots or ships that the player has made. */
export function start(turn: Turn, settings: Partial<Settings> = {}): Outcome {
  const { player } = turn.games;
  const solo = unfinishedSolo(player);
  const placedAloud = player.settings.board === 'aloud' && solo?.ownFleet !== 'paper' && solo?.ownFleet.length !== 0;
  if (solo && (hasBegun(solo) || placedAloud)) return { say: [], ask: { kind: 'abandon', game: solo.id, settings } };
  return startAfresh(turn, settings);
}

export function abandon(turn: Turn, game: string, settings: Partial<Settings>): Outcome {
  return turn.games.player.solo?.id === game ? startAfresh(turn, settings) : saying('game-changed');
}

function startAfresh(turn: Turn, changes: Partial<Settings>): Outcome {
  const games = withSettings(turn.games, changes);
  const { settings, record, solo } = games.player;
  const newBoard = settings.board !== 'automatic' && settings.board !== turn.games.player.settings.board;
  const newcomer = newBoard || (gamesPlayed(record) === 0 && !(solo && hasBegun(solo)));
  return {
    games: withSolo(games, newSolo(settings, turn.random)),
    say: [{ kind: 'game-started', settings, newcomer }],
  };
}

export function chooseBoard(turn: Turn, { board }: CommandOf<'choose-board'>): Outcome {
  const { phase } = turn;
  if (phase.kind === 'idle' || phase.kind === 'finished') return start(turn, { board });
  if (board === 'paper') return isOnPaper(phase.table) ? saying('already-on-paper') : start(turn, { board });
  if (!mayArrange(phase.table))
    return phase.table.kind === 'match' ? saying('too-late-to-arrange') : start(turn, { board });
  const arranging = { ...turn, games: withSettings(turn.games, { board }), phase };
  if (board === 'aloud') return phase.kind === 'placing' ? saying('how-to-place') : clearFleet(arranging);
  return placeRest(arranging);
}

export function changeSettings(turn: Turn, { settings }: CommandOf<'set'>): Outcome {
  if (Object.keys(settings).length === 0) return saying('which-setting');
  const games = withSettings(turn.games, settings);
  const changed: Outcome = { games, say: [{ kind: 'settings', settings }] };
  const { table, kind } = turn.phase;
  if (!table || kind === 'finished' || (settings.level ?? settings.turnRule) === undefined) return changed;
  if (table.kind === 'match' || hasBegun(table.solo))
    return { games, say: [...changed.say, { kind: 'from-next-game' }] };
  const solo = { ...newSolo(games.player.settings, turn.random), ownFleet: table.solo.ownFleet };
  return { ...changed, games: withSolo(games, solo) };
}

function withSettings(games: Games, changes: Partial<Settings>): Games {
  return { ...games, player: { ...games.player, settings: { ...games.player.settings, ...changes } } };
}
