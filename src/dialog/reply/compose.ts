import { rematchOffered } from '../../game/matchmaking/rematch';
import type { StoreTask } from '../../game/store-task';
import type { Table } from '../../game/tables/table';
import type { ResolvedCommand } from '../input/resolve';
import { traitsOf } from '../input/traits';
import { type Decision, rulesInHand, type TurnContext } from '../state/context';
import { questionIn, revisionOf, seedOf } from '../state/phase';
import { seenAt } from '../state/session';
import { lastExchange } from './narration';
import type { Question } from './question';
import type { Card, Reply, Shown } from './reply';
import { reviewedIn } from './reviewed';
import type { Statement } from './statement';

/** Completes a decision with its question, its card, the game to show, and what the session should remember. */
export function* compose(
  before: TurnContext,
  command: ResolvedCommand,
  decision: Decision,
  after: TurnContext,
): StoreTask<Reply> {
  const { session, games } = after;
  const { table } = after.phase;
  const statements = withoutRepeats(decision.say);
  const fired = decision.events?.some(({ kind }) => kind === 'fired') ?? false;
  const question = decision.ask ?? (yield* phaseQuestion(after, fired));
  const { settings } = games.player;
  const { aside, move } = traitsOf(command);
  const shot = command.kind === 'fire-instead' ? 'a-swapped-shot' : 'a-shot';
  const hasChanged = (table && revisionOf(table)) !== (before.phase.table && revisionOf(before.phase.table));
  const lastEffect = fired ? shot : hasChanged && move ? 'something' : 'nothing';
  return {
    statements,
    question,
    card: decision.card ?? finalCard(table, statements),
    settings: command.kind === 'repeat' ? { ...settings, spelling: true } : settings,
    rules: rulesInHand(after),
    shown: table && shownAt(table),
    reviewed: reviewedIn(games, statements),
    session: {
      said: aside === 'passing' ? session.said : statements,
      asked: question === 'end' ? undefined : question,
      colour: games.player.colour,
      seen: table && seenAt(table),
      next: aside === 'passing' ? session.next : decision.next,
      fallbacks: command.kind === 'fallback' ? session.fallbacks + 1 : 0,
      lastEffect: aside ? session.lastEffect : lastEffect,
    },
  };
}

function shownAt(table: Table): Shown {
  const { view, opponent, level, turnRule, stage } = table;
  return {
    view,
    opponent,
    level,
    turnRule,
    phase: stage,
    revision: revisionOf(table),
    seed: seedOf(table),
    lastExchange: lastExchange(table),
  };
}

/** The news of a game and the answer to a question about it may say the same thing. */
function withoutRepeats(statements: readonly Statement[]): readonly Statement[] {
  return [...new Map(statements.map((statement) => [JSON.stringify(statement), statement])).values()];
}

function* phaseQuestion({ phase, games, session: { asked }, now }: TurnContext, fired: boolean): StoreTask<Question> {
  const question = questionIn(phase, games);
  if (question.kind === 'shot') return { ...question, again: fired && phase.view?.shots.at(-1)?.by === 'you' };
  if (question.kind === 'answer')
    return { ...question, still: asked?.kind === 'answer' && asked.square === question.square };
  if (question.kind !== 'rematch') return question;
  return { ...question, offered: (yield* rematchOffered(games.player, now)) !== undefined };
}

/** The last boards go with the result, as long as that game is still the one on show. */
function finalCard(table: Table | undefined, statements: readonly Statement[]): Card | undefined {
  const ends = (statement: Statement): boolean =>
    statement.kind === 'outcome' && statement.opponent === table?.outcome?.opponent;
  return statements.some(ends) ? { kind: 'final' } : undefined;
}
