import { type Games, isOnPaper, mayArrange, withSolo } from '../../game/games';
import { unfinishedSolo } from '../../game/player';
import { gamesPlayed } from '../../game/record';
import type { Settings } from '../../game/settings';
import { hasBegun, newSolo } from '../../game/solo';
import { CLASSIC } from '../../rules/rule-sets';
import type { CommandOf } from '../input/command';
import { type Decision, saying, type TurnContext } from '../state/context';
import { clearFleet, placeRest } from './place';

/** Starts a game against Alexa, but asks first if that would throw away shots or ships that the player has made. */
export function start(context: TurnContext, settings: Partial<Settings> = {}): Decision {
  const { player } = context.games;
  const solo = unfinishedSolo(player);
  const placedAloud =
    player.settings.placement === 'aloud' && solo?.ownFleet !== 'paper' && solo?.ownFleet.length !== 0;
  if (solo && (hasBegun(solo) || placedAloud))
    return {
      say: [],
      ask: { kind: 'abandon', game: solo.id, settings, inMatch: context.phase.table?.kind === 'match' },
    };
  return startAfresh(context, settings);
}

export function abandon(context: TurnContext, game: string, settings: Partial<Settings>): Decision {
  return context.games.player.solo?.id === game ? startAfresh(context, settings) : saying('game-changed');
}

function startAfresh(context: TurnContext, changes: Partial<Settings>): Decision {
  const games = withSettings(context.games, changes);
  const { settings, record, solo } = games.player;
  const newBoard = settings.placement !== 'automatic' && settings.placement !== context.games.player.settings.placement;
  const newcomer = newBoard || (gamesPlayed(record) === 0 && !(solo && hasBegun(solo)));
  return {
    games: withSolo(games, newSolo(CLASSIC, settings, context.random)),
    say: [{ kind: 'game-started', settings, newcomer }],
  };
}

export function choosePlacement(context: TurnContext, { placement }: CommandOf<'choose-placement'>): Decision {
  const { phase } = context;
  if (phase.kind === 'idle' || phase.kind === 'finished') return start(context, { placement });
  if (placement === 'paper') return isOnPaper(phase.table) ? saying('already-on-paper') : start(context, { placement });
  if (!mayArrange(phase.table))
    return phase.table.kind === 'match' ? saying('too-late-to-arrange') : start(context, { placement });
  const arranging = { ...context, games: withSettings(context.games, { placement }), phase };
  if (placement === 'aloud')
    return phase.kind === 'placing' ? { ...saying('how-to-place'), games: arranging.games } : clearFleet(arranging);
  return placeRest(arranging);
}

export function changeSettings(context: TurnContext, { settings }: CommandOf<'set'>): Decision {
  if (Object.keys(settings).length === 0) return saying('which-setting');
  const games = withSettings(context.games, settings);
  const changed: Decision = { games, say: [{ kind: 'settings', settings }] };
  const { table, kind } = context.phase;
  if (!table || kind === 'finished') return changed;
  const level = table.kind === 'solo' ? table.solo.level : undefined;
  const { turnRule } = table.kind === 'solo' ? table.solo.battle : table.match.battle;
  if ((settings.level ?? level) === level && (settings.turnRule ?? turnRule) === turnRule) return changed;
  if (table.kind === 'match' || hasBegun(table.solo))
    return { games, say: [...changed.say, { kind: 'from-next-game' }] };
  const solo = {
    ...newSolo(table.solo.battle.rules, games.player.settings, context.random),
    ownFleet: table.solo.ownFleet,
  };
  return { ...changed, games: withSolo(games, solo) };
}

function withSettings(games: Games, changes: Partial<Settings>): Games {
  return { ...games, player: { ...games.player, settings: { ...games.player.settings, ...changes } } };
}
