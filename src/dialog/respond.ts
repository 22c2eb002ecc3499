import { focused, isOpen, liveMatch } from '../game/games';
import { unfinishedSolo } from '../game/player';
import { giveUp } from './ending';
import { type Approach, withdraw } from './meeting';
import { hasMovedOn, pendingAside } from './memory';
import { isMove, move } from './moves';
import { recap } from './narration';
import { query } from './queries';
import type { Statement } from './reply';
import { check, launch, resume, switchGames } from './returning';
import { andThen, type Decision, type Plain, saying, type Situation } from './situation';
import { abandon, changeSettings, chooseBoard, start } from './starting';
import { fireInstead } from './undoing';
import type { Wish } from './wish';

/** Decides a wish that needs no document but the player and their match. */
export function respond(
  situation: Situation,
  wish: Exclude<Wish, Approach | { readonly kind: 'erase-confirmed' }>,
): Decision {
  const { games, phase, memory } = situation;
  const { player } = games;
  const aside = (...say: readonly Statement[]): Decision => ({ say, ask: pendingAside(memory) });
  if (isMove(wish)) return move(situation, wish);
  switch (wish.kind) {
    case 'launch':
      return launch(situation);
    case 'resume':
      return resume(situation);
    case 'check':
      return check(situation);
    case 'switch':
      return switchGames(situation, wish);
    case 'leave-match':
      if (unfinishedSolo(player)) return switchGames(situation, { kind: 'switch', to: 'alexa' });
      return { games: focused(games, 'alexa'), say: [], ask: { kind: 'play' } };
    case 'start':
      return start(situation, wish.settings);
    case 'choose-board':
      return chooseBoard(situation, wish);
    case 'set':
      return changeSettings(situation, wish);
    case 'cancel-invitation':
      return withdraw(situation);
    case 'resign': {
      const inMatch = liveMatch(games) ? focused(games, 'match') : undefined;
      return andThen(situation, { games: inMatch, say: [] }, (next) => move(next, { kind: 'give-up' }));
    }
    case 'erase':
      return { say: [], ask: { kind: 'erase' } };
    case 'abandon-confirmed':
      return abandon(situation, wish.game, wish.settings);
    case 'give-up-confirmed':
      return giveUp(situation, wish.game);
    case 'fire-instead':
      return fireInstead(situation, wish.square);
    case 'apologise':
      return saying('sorry');
    case 'go-on':
      return saying('carry-on');
    case 'ask-again':
      if (memory.asked?.kind === 'answer') return saying('name-a-result');
      return memory.asked?.kind === 'shot' ? saying('name-a-square') : aside();

    case 'stop':
    case 'pause':
      return { ...saying(farewell(situation)), ask: 'end' };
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
      return aside(...growingHelp.slice(0, memory.fallbacks + 1));
    }
    case 'repeat':
      return repeat(situation);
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
      return query(phase, wish);
  }
}

function farewell({ games }: Situation): Plain {
  const match = liveMatch(games);
  if (match && isOpen(match)) return 'invitation-kept';
  return (match ?? unfinishedSolo(games.player)) ? 'game-kept' : 'goodbye';
}

/** Where the last reply was a bare prompt, or is out of date, the last exchange is what the player is after. */
function repeat({ phase, memory }: Situation): Decision {
  const { said, asked } = memory;
  const isBare = said.length === 0 && (!asked || asked.kind === 'shot' || asked.kind === 'answer');
  if (!isBare && !hasMovedOn(phase, memory)) return { say: said, ask: asked };
  return { say: phase.table ? recap(phase) : [] };
}
