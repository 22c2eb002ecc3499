import type { Games } from '../game/games';
import type { Moment } from '../game/seating';
import { type Phase, phaseOf } from './phase';
import type { Card, Memory, Question, Statement } from './reply';

/** All that a command is decided on. */
export interface Turn<P extends Phase = Phase> extends Moment {
  readonly games: Games;
  readonly phase: P;
  readonly memory: Memory;
}

/** What a command comes to. Without `games` nothing has changed; without `ask`, the phase asks its own question. */
export interface Outcome {
  readonly say: readonly Statement[];
  readonly games?: Games;
  readonly ask?: Question | 'end';
  readonly card?: Card;
}

/** The statements that carry nothing but their kind. */
export type Plain = { [S in Statement as S['kind']]: keyof S extends 'kind' ? S['kind'] : never }[Statement['kind']];

export function saying(...kinds: readonly Plain[]): Outcome {
  return { say: kinds.map((kind) => ({ kind }) as Statement) };
}

export function withGames(turn: Turn, games: Games): Turn {
  return { ...turn, games, phase: phaseOf(games) };
}

/** Carries on from one outcome to a second, in the same reply. */
export function andThen(turn: Turn, first: Outcome, next: (turn: Turn) => Outcome): Outcome {
  const second = next(first.games ? withGames(turn, first.games) : turn);
  return { ...first, ...second, say: [...first.say, ...second.say] };
}

/** The question that is waiting for an answer, where it is not the phase's own. */
export function pendingAside({ asked }: Memory): Question | undefined {
  const asides: readonly Question['kind'][] = ['abandon', 'give-up', 'erase', 'continue', 'code', 'heading', 'square'];
  return asked && asides.includes(asked.kind) ? asked : undefined;
}
