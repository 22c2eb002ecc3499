import { liveMatch } from '../game/games';
import { unfinishedSolo } from '../game/player';
import { giveUp } from './firing';
import { type Approach, focused, withdraw } from './matches';
import { isMove, move } from './moves';
import { recap } from './narration';
import { query } from './queries';
import type { Statement } from './reply';
import { check, launch, resume, switchGames } from './returning';
import { abandon, changeSettings, chooseBoard, start } from './starting';
import { type Outcome, pendingAside, saying, type Turn } from './turn';
import type { Wish } from './yes-no';

/** Decides a wish that needs no document but the player and their match. */
export function respond(turn: Turn, wish: Exclude<Wish, Approach | { readonly kind: 'erase-confirmed' }>): Outcome {
  const { games, phase, memory } = turn;
  const { player } = games;
  const aside = (...say: readonly Statement[]): Outcome => ({ say, ask: pendingAside(memory) });
  if (isMove(wish)) return move(turn, wish);
  switch (wish.kind) {
    case 'launch':
      return launch(turn);
    case 'resume':
      return resume(turn);
    case 'check':
      return check(turn);
    case 'switch':
      return switchGames(turn, wish);
    case 'leave-match':
      if (unfinishedSolo(player)) return switchGames(turn, { kind: 'switch', to: 'alexa' });
      return { games: focused(games, 'alexa'), say: [], ask: { kind: 'play' } };
    case 'start':
      return start(turn, wish.settings);
    case 'choose-board':
      return chooseBoard(turn, wish);
    case 'set':
      return changeSettings(turn, wish);
    case 'cancel-invitation':
      return withdraw(turn);
    case 'erase':
      return { say: [], ask: { kind: 'erase' } };
    case 'abandon-confirmed':
      return abandon(turn, wish.game, wish.settings);
    case 'give-up-confirmed':
      return giveUp(turn, wish.game);
    case 'go-on':
      return saying('carry-on');
    case 'ask-again':
      return memory.asked?.kind === 'shot' ? saying('name-a-square') : aside();

    case 'stop':
    case 'pause':
      return { ...saying((unfinishedSolo(player) ?? liveMatch(games)) ? 'game-kept' : 'goodbye'), ask: 'end' };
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
      if (!memory.asked) return { say: phase.table ? recap(phase) : [] };
      return memory.asked.kind === 'hint' ? { say: [], ask: memory.asked } : aside(...memory.said);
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
    case 'fleet':
      return query(phase, wish);
  }
}
