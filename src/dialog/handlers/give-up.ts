import { conceded, idOf, isOpen } from '../../game/games';
import { promotionEarned } from '../../game/record';
import { outcomeOf } from '../reply/narration';
import type { Statement } from '../reply/statement';
import { type Decision, saying, type TurnContext } from '../state/context';
import { type AtTable, opponentAt, type Phase, phaseOf } from '../state/phase';
import { withdraw } from './matchmaking';

/** Adds the result and the honours, if this decision has ended the game. */
export function withEnding(context: TurnContext, decision: Decision): Decision {
  const { games } = decision;
  const after = games && phaseOf(games);
  if (!games || after?.kind !== 'finished') return decision;
  const [was, record] = [context.games.player.record, games.player.record];
  const extended = record.streak > was.streak;
  const level = extended ? promotionEarned(record) : undefined;
  const honours: Statement[] = [];
  if (was.best && record.best !== was.best) honours.push({ kind: 'new-best' });
  if (level) honours.push({ kind: 'promotion', level });
  else if (extended && record.streak > 1) honours.push({ kind: 'streak', wins: record.streak });
  return { games, say: [...decision.say, ...outcomeOf(after), ...honours] };
}

export function offerToGiveUp(context: TurnContext<Phase & AtTable>): Decision {
  const { table } = context.phase;
  if (isOpen(table)) return withdraw(context);
  return { say: [], ask: { kind: 'give-up', game: idOf(table), opponent: opponentAt(table) } };
}

export function giveUp(context: TurnContext, game: string): Decision {
  const { table, kind } = context.phase;
  if (!table || kind === 'finished' || idOf(table) !== game) return saying('game-changed');
  return withEnding(context, { games: conceded(context.games, table), say: [] });
}
