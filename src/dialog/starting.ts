import { type Games, isOnPaper, mayArrange, withSolo } from '../game/games';
import { unfinishedSolo } from '../game/player';
import { gamesPlayed } from '../game/record';
import type { Settings } from '../game/settings';
import { hasBegun, newSolo } from '../game/solo';
import { CLASSIC } from '../rules/rule-sets';
import type { CommandOf } from './command';
import { clearFleet, placeRest } from './placing';
import { type Decision, saying, type Situation } from './situation';

/** Starts a game against Alexa, but asks first if that would throw away shots or ships that the player has made. */
export function start(situation: Situation, settings: Partial<Settings> = {}): Decision {
  const { player } = situation.games;
  const solo = unfinishedSolo(player);
  const placedAloud = player.settings.board === 'aloud' && solo?.ownFleet !== 'paper' && solo?.ownFleet.length !== 0;
  if (solo && (hasBegun(solo) || placedAloud))
    return {
      say: [],
      ask: { kind: 'abandon', game: solo.id, settings, inMatch: situation.phase.table?.kind === 'match' },
    };
  return startAfresh(situation, settings);
}

export function abandon(situation: Situation, game: string, settings: Partial<Settings>): Decision {
  return situation.games.player.solo?.id === game ? startAfresh(situation, settings) : saying('game-changed');
}

function startAfresh(situation: Situation, changes: Partial<Settings>): Decision {
  const games = withSettings(situation.games, changes);
  const { settings, record, solo } = games.player;
  const newBoard = settings.board !== 'automatic' && settings.board !== situation.games.player.settings.board;
  const newcomer = newBoard || (gamesPlayed(record) === 0 && !(solo && hasBegun(solo)));
  return {
    games: withSolo(games, newSolo(CLASSIC, settings, situation.random)),
    say: [{ kind: 'game-started', settings, newcomer }],
  };
}

export function chooseBoard(situation: Situation, { board }: CommandOf<'choose-board'>): Decision {
  const { phase } = situation;
  if (phase.kind === 'idle' || phase.kind === 'finished') return start(situation, { board });
  if (board === 'paper') return isOnPaper(phase.table) ? saying('already-on-paper') : start(situation, { board });
  if (!mayArrange(phase.table))
    return phase.table.kind === 'match' ? saying('too-late-to-arrange') : start(situation, { board });
  const arranging = { ...situation, games: withSettings(situation.games, { board }), phase };
  if (board === 'aloud')
    return phase.kind === 'placing' ? { ...saying('how-to-place'), games: arranging.games } : clearFleet(arranging);
  return placeRest(arranging);
}

export function changeSettings(situation: Situation, { settings }: CommandOf<'set'>): Decision {
  if (Object.keys(settings).length === 0) return saying('which-setting');
  const games = withSettings(situation.games, settings);
  const changed: Decision = { games, say: [{ kind: 'settings', settings }] };
  const { table, kind } = situation.phase;
  if (!table || kind === 'finished') return changed;
  const level = table.kind === 'solo' ? table.solo.level : undefined;
  const { turnRule } = table.kind === 'solo' ? table.solo.battle : table.match.battle;
  if ((settings.level ?? level) === level && (settings.turnRule ?? turnRule) === turnRule) return changed;
  if (table.kind === 'match' || hasBegun(table.solo))
    return { games, say: [...changed.say, { kind: 'from-next-game' }] };
  const solo = {
    ...newSolo(table.solo.battle.rules, games.player.settings, situation.random),
    ownFleet: table.solo.ownFleet,
  };
  return { ...changed, games: withSolo(games, solo) };
}

function withSettings(games: Games, changes: Partial<Settings>): Games {
  return { ...games, player: { ...games.player, settings: { ...games.player.settings, ...changes } } };
}
