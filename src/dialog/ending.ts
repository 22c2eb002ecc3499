import { conceded, idOf, isOpen } from '../game/games';
import { promotionEarned } from '../game/record';
import { withdraw } from './meeting';
import { outcomeOf } from './narration';
import { type AtTable, opponentAt, type Phase, phaseOf } from './phase';
import type { Statement } from './reply';
import { type Decision, saying, type Situation } from './situation';

/** Adds the result and the honours, if this decision has ended the game. */
export function withEnding(situation: Situation, decision: Decision): Decision {
  const { games } = decision;
  const after = games && phaseOf(games);
  if (!games || after?.kind !== 'finished') return decision;
  const [was, record] = [situation.games.player.record, games.player.record];
  const extended = record.streak > was.streak;
  const level = extended ? promotionEarned(record) : undefined;
  const honours: Statement[] = [];
  if (was.best && record.best !== was.best) honours.push({ kind: 'new-best' });
  if (level) honours.push({ kind: 'promotion', level });
  else if (extended && record.streak > 1) honours.push({ kind: 'streak', wins: record.streak });
  return { games, say: [...decision.say, ...outcomeOf(after), ...honours] };
}

export function offerToGiveUp(situation: Situation<Phase & AtTable>): Decision {
  const { table } = situation.phase;
  if (isOpen(table)) return withdraw(situation);
  return { say: [], ask: { kind: 'give-up', game: idOf(table), opponent: opponentAt(table) } };
}

export function giveUp(situation: Situation, game: string): Decision {
  const { table, kind } = situation.phase;
  if (!table || kind === 'finished' || idOf(table) !== game) return saying('game-changed');
  return withEnding(situation, { games: conceded(situation.games, table), say: [] });
}
