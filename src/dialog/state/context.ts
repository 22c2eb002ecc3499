import type { Games } from '../../game/games';
import type { Env } from '../../game/matchmaking/seating';
import type { Card, Question, Statement } from '../reply/statement';
import { type Phase, phaseOf } from './phase';
import type { Session } from './session';

/** All that a command is decided on. */
export interface TurnContext<P extends Phase = Phase> extends Env {
  readonly games: Games;
  readonly phase: P;
  readonly session: Session;
}

/** What a command comes to. Without `games` nothing has changed; without `ask`, the phase asks its own question. */
export interface Decision {
  readonly say: readonly Statement[];
  readonly games?: Games;
  readonly ask?: Question | 'end';
  readonly card?: Card;
}

/** The statements that carry nothing but their kind. */
export type Plain = { [S in Statement as S['kind']]: keyof S extends 'kind' ? S['kind'] : never }[Statement['kind']];

export function saying(...kinds: readonly Plain[]): Decision {
  return { say: kinds.map((kind) => ({ kind }) as Statement) };
}

/** Carries on from one decision to a second, in the same reply. */
export function andThen(context: TurnContext, first: Decision, next: (context: TurnContext) => Decision): Decision {
  const { games } = first;
  const second = next(games ? { ...context, games, phase: phaseOf(games) } : context);
  return { ...first, ...second, say: [...first.say, ...second.say] };
}
