import { focused, type Games } from '../../game/games';
import { type Focus, unfinishedSolo } from '../../game/player';
import { tableAt } from '../../game/tables';
import type { Table } from '../../game/tables/table';
import type { CommandOf } from '../input/command';
import { lastExchange, scoreOf, standingOf } from '../reply/narration';
import { headingFor } from '../reply/news';
import type { Statement } from '../reply/statement';
import { type Decision, saying, type TurnContext } from '../state/context';
import { start } from './start';

// Coming back to a game: by launching, resuming, checking on a match or switching.

export function launch({ games, phase: { table } }: TurnContext): Decision {
  if (table?.remote) {
    const { say, ...visit } = visitMatch(games, table);
    return { ...visit, say: unfinishedSolo(games.player) ? [...say, { kind: 'solo-waits' }] : say };
  }
  if (!table || table.outcome) return { say: [], ask: { kind: 'play' } };
  const match = unfinishedAt('match', games);
  const aboutMatch = match
    ? [...headingFor(games), ...standingOf(match), ...saying('how-to-switch', 'about-solo').say]
    : [];
  return { games: focused(games, table.focus), say: [...aboutMatch, ...gameSummary(table)], ask: { kind: 'continue' } };
}

export function resume(context: TurnContext): Decision {
  const { table } = context.phase;
  const asked = context.session.asked?.kind;
  // "Ready" is a way to say yes to a game.
  if (asked === 'play') return start(context);
  if (!table) return saying('no-game');
  if (asked === 'continue') return saying();
  // A remote opponent's shots have been told as news.
  return { say: [...(table.remote && asked !== 'recheck' ? [] : lastExchange(table)), ...standingOf(table)] };
}

/** From another game, it turns to the match only if there is something to do there. */
export function check({ games, phase }: TurnContext): Decision {
  const match = tableAt('match', games);
  if (!phase.table || phase.table.remote || phase.table.outcome)
    return match ? visitMatch(games, match) : saying('no-match');
  if (!match || match.outcome) return phase.kind === 'aiming' ? saying('your-turn') : saying();
  const visit = visitMatch(games, match);
  return ['waiting', 'inviting'].includes(match.stage) ? { say: visit.say } : visit;
}

export function switchGames(context: TurnContext, { to }: CommandOf<'switch'>): Decision {
  const { games, phase } = context;
  if ((to ?? (phase.table?.remote ? 'alexa' : 'match')) === 'match') {
    const match = tableAt('match', games);
    return match ? visitMatch(games, match) : saying('no-match');
  }
  const solo = unfinishedAt('alexa', games);
  return solo
    ? { games: focused(games, 'alexa'), say: [{ kind: 'about-solo' }, ...gameSummary(solo)] }
    : start(context);
}

/** After a no to a rematch. */
export function leaveMatch(context: TurnContext): Decision {
  if (unfinishedSolo(context.games.player)) return switchGames(context, { kind: 'switch', to: 'alexa' });
  return { games: focused(context.games, 'alexa'), say: [], ask: { kind: 'play' } };
}

function unfinishedAt(focus: Focus, games: Games): Table | undefined {
  const table = tableAt(focus, games);
  return table?.outcome ? undefined : table;
}

function visitMatch(games: Games, match: Table): Decision {
  return { games: focused(games, 'match'), say: [...headingFor(games), ...standingOf(match)] };
}

export function gameSummary(table: Table): readonly Statement[] {
  const { view, stage } = table;
  if (stage === 'placing') return [{ kind: 'placed-so-far', ships: view.own.ships.length }];
  return view.shots.length === 0 ? saying('no-shots-yet').say : [scoreOf(table), ...lastExchange(table)];
}
