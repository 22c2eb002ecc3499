import { liveMatch } from '../game/games';
import { unfinishedSolo } from '../game/player';
import type { Solo } from '../game/solo';
import type { CommandOf } from './command';
import { focused, news, phaseInMatch, standing, visitMatch } from './matches';
import { lastExchange, recap, scoreOf } from './narration';
import { phaseAt } from './phase';
import { NO_MEMORY, type Statement } from './reply';
import { start } from './starting';
import { andThen, type Outcome, saying, type Turn } from './turn';

// Coming back to a game: by launching, resuming, checking on a match or switching.

export function launch({ games }: Turn): Outcome {
  const { player, seated } = games;
  const solo = unfinishedSolo(player);
  const live = liveMatch(games);
  if (seated && (player.focus === 'match' || (live && !solo))) return visitMatch(games, seated, NO_MEMORY);
  if (!solo) return { say: [], ask: { kind: 'play' } };
  const match = live && phaseInMatch(live);
  const aboutMatch: readonly Statement[] = match
    ? [
        { kind: 'in-your-match' },
        ...news(match, NO_MEMORY).say,
        ...standing(match),
        ...saying('how-to-switch', 'in-our-game').say,
      ]
    : [];
  return { say: [...aboutMatch, ...summary(solo)], ask: { kind: 'continue' } };
}

function summary(solo: Solo): readonly Statement[] {
  const phase = phaseAt({ kind: 'solo', solo });
  const { view } = phase;
  if (phase.kind === 'placing') return [{ kind: 'placed-so-far', ships: view.own.ships.length }];
  return view.shots.length === 0 ? saying('no-shots-yet').say : [scoreOf(view, 'alexa'), ...lastExchange(phase)];
}

export function resume(turn: Turn): Outcome {
  const { phase, memory, games } = turn;
  // "Ready" is a way to say yes to a game.
  if (memory.asked?.kind === 'play') return start(turn);
  if (phase.kind === 'idle') return saying('no-game');
  if (memory.asked?.kind === 'continue') return saying();
  if (phase.table.kind === 'solo') return { say: recap(phase) };
  return memory.asked?.kind === 'recheck'
    ? { say: [...recap(phase), ...standing(phase)] }
    : visitMatch(games, phase.table, memory);
}

export function check({ games, memory }: Turn): Outcome {
  const solo = unfinishedSolo(games.player);
  const seated = solo && games.player.focus === 'alexa' ? liveMatch(games) : games.seated;
  if (!seated) return solo ? saying() : saying('no-match');
  const visit = visitMatch(games, seated, memory);
  return solo && games.player.focus === 'alexa' ? { ...visit, say: [{ kind: 'in-your-match' }, ...visit.say] } : visit;
}

export function switchGames(turn: Turn, { to }: CommandOf<'switch'>): Outcome {
  const { games, memory, phase } = turn;
  if ((to ?? (phase.table?.kind === 'match' ? 'alexa' : 'match')) === 'match') {
    const { seated } = games;
    return seated
      ? andThen(turn, saying('in-your-match'), () => visitMatch(games, seated, memory))
      : saying('no-match');
  }
  const solo = unfinishedSolo(games.player);
  if (!solo) return start(turn);
  return {
    games: focused(games, 'alexa'),
    say: [{ kind: 'in-our-game' }, ...summary(solo)],
  };
}
