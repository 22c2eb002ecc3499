import { withSettings } from '../../game/games';
import { unfinishedSolo } from '../../game/player';
import type { Settings } from '../../game/settings';
import { hasBegun, newSolo } from '../../game/solo';
import { soloTable } from '../../game/tables/solo';
import { allows } from '../../game/tables/table';
import { isComplete } from '../../rules/fleet';
import { rulesOf } from '../../rules/rule-sets';
import type { CommandOf } from '../input/command';
import { type Decision, saying, type TurnContext } from '../state/context';
import { clearFleet, placeRest, shuffle } from './place';

/** Starts a game against Alexa, but asks first if that would throw away shots or ships that the player has made. */
export function start(context: TurnContext, settings: Partial<Settings> = {}): Decision {
  const { player } = context.games;
  const solo = unfinishedSolo(player);
  const placedAloud =
    player.settings.placement === 'aloud' && solo?.ownFleet !== 'paper' && solo?.ownFleet.length !== 0;
  if (solo && (hasBegun(solo) || placedAloud))
    return {
      say: [],
      ask: { kind: 'abandon', game: solo.id, settings, inMatch: context.phase.table?.remote !== undefined },
    };
  return startAfresh(context, settings);
}

export function abandon(
  context: TurnContext,
  { game, settings }: { readonly game: string; readonly settings: Partial<Settings> },
): Decision {
  return context.games.player.solo?.id === game ? startAfresh(context, settings) : saying('game-changed');
}

function startAfresh(context: TurnContext, changes: Partial<Settings>): Decision {
  const games = withSettings(context.games, changes);
  const { settings, records, solo } = games.player;
  const newBoard = settings.placement !== 'automatic' && settings.placement !== context.games.player.settings.placement;
  const hasTried =
    records[settings.ruleSet] !== undefined || (solo?.battle.rules.name === settings.ruleSet && hasBegun(solo));
  const newcomer = newBoard || !hasTried;
  return {
    games: soloTable(newSolo(rulesOf(settings), settings, context.random)).keptIn(games),
    say: [{ kind: 'game-started', settings, newcomer }],
  };
}

export function choosePlacement(context: TurnContext, { placement }: CommandOf<'choose-placement'>): Decision {
  const { phase } = context;
  if (phase.kind === 'idle' || phase.kind === 'finished') return start(context, { placement });
  if (placement === 'paper') return phase.table.onPaper ? saying('already-on-paper') : start(context, { placement });
  if (!allows(phase.table, 'arrange'))
    return phase.table.remote ? saying('too-late-to-arrange') : start(context, { placement });
  const arranging = { ...context, games: withSettings(context.games, { placement }), phase };
  if (placement === 'aloud')
    return phase.kind === 'placing' ? { ...saying('how-to-place'), games: arranging.games } : clearFleet(arranging);
  return isComplete(phase.view.rules, phase.view.own.ships) ? shuffle(arranging) : placeRest(arranging);
}
