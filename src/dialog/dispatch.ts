import { focused, isOpen, liveMatch } from '../game/games';
import { unfinishedSolo } from '../game/player';
import { giveUp } from './handlers/give-up';
import { type MatchRequest, withdraw } from './handlers/matchmaking';
import { query } from './handlers/queries';
import { check, launch, resume, switchGames } from './handlers/resume';
import { abandon, changeSettings, choosePlacement, start } from './handlers/start';
import { fireInstead } from './handlers/undo';
import type { ResolvedCommand } from './input/resolve';
import { isMove, move } from './moves';
import { recap } from './reply/narration';
import type { Statement } from './reply/statement';
import { andThen, type Decision, type Plain, saying, type TurnContext } from './state/context';
import { hasMovedOn, pendingAside } from './state/session';

/** Decides a command that needs no document but the player and their match. */
export function dispatch(
  context: TurnContext,
  command: Exclude<ResolvedCommand, MatchRequest | { readonly kind: 'erase-confirmed' }>,
): Decision {
  const { games, phase, session } = context;
  const { player } = games;
  const aside = (...say: readonly Statement[]): Decision => ({ say, ask: pendingAside(session) });
  if (isMove(command)) return move(context, command);
  switch (command.kind) {
    case 'launch':
      return launch(context);
    case 'resume':
      return resume(context);
    case 'check':
      return check(context);
    case 'switch':
      return switchGames(context, command);
    case 'leave-match':
      if (unfinishedSolo(player)) return switchGames(context, { kind: 'switch', to: 'alexa' });
      return { games: focused(games, 'alexa'), say: [], ask: { kind: 'play' } };
    case 'start':
      return start(context, command.settings);
    case 'choose-placement':
      return choosePlacement(context, command);
    case 'set':
      return changeSettings(context, command);
    case 'cancel-invitation':
      return withdraw(context);
    case 'resign': {
      const inMatch = liveMatch(games) ? focused(games, 'match') : undefined;
      return andThen(context, { games: inMatch, say: [] }, (next) => move(next, { kind: 'give-up' }));
    }
    case 'erase':
      return { say: [], ask: { kind: 'erase' } };
    case 'abandon-confirmed':
      return abandon(context, command.game, command.settings);
    case 'give-up-confirmed':
      return giveUp(context, command.game);
    case 'fire-instead':
      return fireInstead(context, command.square);
    case 'apologise':
      return saying('sorry');
    case 'go-on':
      return saying('carry-on');
    case 'ask-again':
      if (session.asked?.kind === 'answer') return saying('name-a-result');
      return session.asked?.kind === 'shot' ? saying('name-a-square') : aside();

    case 'stop':
    case 'pause':
      return { ...saying(farewell(context)), ask: 'end' };
    case 'chat':
      return aside({ kind: 'chat' });
    case 'alerts':
      return aside({ kind: 'no-alerts' });
    case 'help':
      return aside({ kind: 'help', phase: phase.kind });
    case 'fallback': {
      const growingHelp = [
        { kind: 'not-understood' },
        { kind: 'help', phase: phase.kind },
        { kind: 'more-help' },
      ] as const;
      return aside(...growingHelp.slice(0, session.fallbacks + 1));
    }
    case 'repeat':
      return repeat(context);
    case 'think':
      return aside({ kind: 'take-your-time' });
    case 'rules': {
      const game = phase.table?.kind === 'match' ? phase.table.match : unfinishedSolo(player);
      return aside({ kind: 'rules', turnRule: game?.battle.turnRule ?? player.settings.turnRule });
    }
    case 'record':
      return aside({ kind: 'record', record: player.record });
    case 'settings':
      return aside({ kind: 'settings', settings: player.settings });

    case 'status':
    case 'ships-left':
    case 'last-shots':
    case 'look':
    case 'read-line':
    case 'read-board':
    case 'fleet':
      return query(phase, command);
  }
}

function farewell({ games }: TurnContext): Plain {
  const match = liveMatch(games);
  if (match && isOpen(match)) return 'invitation-kept';
  return (match ?? unfinishedSolo(games.player)) ? 'game-kept' : 'goodbye';
}

/** Where the last reply was a bare prompt, or is out of date, the last exchange is what the player is after. */
function repeat({ phase, session }: TurnContext): Decision {
  const { said, asked } = session;
  const isBare = said.length === 0 && (!asked || asked.kind === 'shot' || asked.kind === 'answer');
  if (!isBare && !hasMovedOn(phase, session)) return { say: said, ask: asked };
  return { say: phase.table ? recap(phase) : [] };
}
