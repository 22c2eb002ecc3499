import type { Errand } from '../game/errand';
import type { Games } from '../game/games';
import { noticeForRematch } from '../game/notice';
import { openMatchAt } from '../game/seating';
import { type Memory, seenIn } from './memory';
import { isMove } from './moves';
import { lastExchange } from './narration';
import { opponentAt, type Phase, phaseOf, questionIn, stampOf } from './phase';
import type { Card, Question, Reply, Statement } from './reply';
import type { Decision, Situation } from './situation';
import type { Wish } from './wish';

/** "Repeat" looks past these, to what was said before. */
const PASSING: readonly Wish['kind'][] = ['repeat', 'think', 'fallback', 'chat'];

/** "That's not what I said" looks past these too, as they may be how the player learns what was heard. */
const REVIEWING: readonly Wish['kind'][] = [...PASSING, 'launch', 'meant', 'resume', 'status', 'last-shots', 'help'];

/** Completes a decision with its question, its card, the game to show, and what the session should remember. */
export function* replyTo(wish: Wish, decision: Decision, games: Games, situation: Situation): Errand<Reply> {
  const { memory, now } = situation;
  const phase = phaseOf(games);
  const statements = withoutRepeats(decision.say);
  const question = decision.ask ?? (yield* phaseQuestion(phase, games, statements, memory, now));
  const { settings } = games.player;
  const shown = phase.table && {
    view: phase.view,
    opponent: opponentAt(phase.table),
    phase: phase.kind,
    stamp: stampOf(phase),
    lastExchange: lastExchange(phase),
  };
  return {
    statements,
    question,
    card: decision.card ?? finalCard(phase, statements),
    settings: wish.kind === 'repeat' ? { ...settings, spelling: true } : settings,
    shown,
    memory: {
      said: PASSING.includes(wish.kind) ? memory.said : statements,
      asked: question === 'end' ? undefined : question,
      seen: seenIn(phase),
      fallbacks: wish.kind === 'fallback' ? memory.fallbacks + 1 : 0,
      spent: REVIEWING.includes(wish.kind) ? memory.spent : spentBy(wish, decision),
    },
  };
}

function spentBy(wish: Wish, { say, games }: Decision): Memory['spent'] {
  if (say.some(({ kind }) => kind === 'own-shot')) return 'a-shot';
  return games && isMove(wish) ? 'something' : 'nothing';
}

/** The news of a game and the answer to a question about it may say the same thing. */
function withoutRepeats(statements: readonly Statement[]): readonly Statement[] {
  return [...new Map(statements.map((statement) => [JSON.stringify(statement), statement])).values()];
}

function* phaseQuestion(
  phase: Phase,
  games: Games,
  statements: readonly Statement[],
  { asked }: Memory,
  now: number,
): Errand<Question> {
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
