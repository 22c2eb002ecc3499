import type { Games } from '../../game/games';
import { noticeForRematch } from '../../game/matchmaking/notice';
import { openMatchAt } from '../../game/matchmaking/seating';
import type { StoreTask } from '../../game/store-task';
import type { ResolvedCommand } from '../input/resolve';
import { isMove } from '../moves';
import type { Decision, TurnContext } from '../state/context';
import { opponentAt, type Phase, phaseOf, questionIn, revisionOf } from '../state/phase';
import { seenIn, type Session } from '../state/session';
import { lastExchange } from './narration';
import type { Card, Question, Reply, Statement } from './statement';

/** "Repeat" looks past these, to what was said before. */
const PASSING: readonly ResolvedCommand['kind'][] = ['repeat', 'think', 'fallback', 'chat'];

/** "That's not what I said" looks past these too, as they may be how the player learns what was heard. */
const REVIEWING: readonly ResolvedCommand['kind'][] = [
  ...PASSING,
  'launch',
  'meant',
  'resume',
  'status',
  'last-shots',
  'help',
];

/** Completes a decision with its question, its card, the game to show, and what the session should remember. */
export function* compose(
  command: ResolvedCommand,
  decision: Decision,
  games: Games,
  context: TurnContext,
): StoreTask<Reply> {
  const { session, now } = context;
  const phase = phaseOf(games);
  const statements = withoutRepeats(decision.say);
  const question = decision.ask ?? (yield* phaseQuestion(phase, games, statements, session, now));
  const { settings } = games.player;
  const shown = phase.table && {
    view: phase.view,
    opponent: opponentAt(phase.table),
    phase: phase.kind,
    revision: revisionOf(phase),
    lastExchange: lastExchange(phase),
  };
  return {
    statements,
    question,
    card: decision.card ?? finalCard(phase, statements),
    settings: command.kind === 'repeat' ? { ...settings, spelling: true } : settings,
    shown,
    session: {
      said: PASSING.includes(command.kind) ? session.said : statements,
      asked: question === 'end' ? undefined : question,
      seen: seenIn(phase),
      fallbacks: command.kind === 'fallback' ? session.fallbacks + 1 : 0,
      spent: REVIEWING.includes(command.kind) ? session.spent : spentBy(command, decision),
    },
  };
}

function spentBy(command: ResolvedCommand, { say, games }: Decision): Session['spent'] {
  if (say.some(({ kind }) => kind === 'own-shot')) return 'a-shot';
  return games && isMove(command) ? 'something' : 'nothing';
}

/** The news of a game and the answer to a question about it may say the same thing. */
function withoutRepeats(statements: readonly Statement[]): readonly Statement[] {
  return [...new Map(statements.map((statement) => [JSON.stringify(statement), statement])).values()];
}

function* phaseQuestion(
  phase: Phase,
  games: Games,
  statements: readonly Statement[],
  { asked }: Session,
  now: number,
): StoreTask<Question> {
  const question = questionIn(phase, games);
  if (question.kind === 'shot') {
    return {
      ...question,
      again: statements.some(({ kind }) => kind === 'own-shot') && phase.view?.shots.at(-1)?.by === 'you',
    };
  }
  if (question.kind === 'answer')
    return { ...question, still: asked?.kind === 'answer' && asked.square === question.square };
  if (question.kind !== 'rematch' || !games.seated) return question;
  return { ...question, offered: (yield* openMatchAt(noticeForRematch(games.seated.pointer.id), now)) !== undefined };
}

/** The last boards go with the result, as long as that game is still the one on show. */
function finalCard(phase: Phase, statements: readonly Statement[]): Card | undefined {
  const ends = (statement: Statement): boolean =>
    phase.kind === 'finished' && statement.kind === 'outcome' && statement.opponent === opponentAt(phase.table);
  return statements.some(ends) ? { kind: 'final' } : undefined;
}
