import { type Command, isLeaving } from './input/command';
import type { Reply } from './reply/statement';
import type { Session } from './state/session';

/** `unconfirmed`: a write may have landed. `fault`: the mistake is ours. */
export type Mishap = 'not-saved' | 'unconfirmed' | 'newer-format' | 'fault';

const MOVING: readonly Command['kind'][] = ['fire', 'answer', 'correct', 'place'];

/** The reply when a request could not be decided. It keeps the session's session, so that the player can try again. */
export function apology(mishap: Mishap, command: Command, session: Session): Reply {
  if (isLeaving(command)) return { statements: [{ kind: 'goodbye' }], question: 'end', session };
  if (mishap === 'newer-format') return { statements: [{ kind: mishap }], question: 'end', session };
  if (mishap === 'not-saved' && command.kind !== 'launch') {
    const kind = MOVING.includes(command.kind) ? 'not-saved' : 'unreachable';
    return { statements: [{ kind }], question: { kind: 'say-again' }, session };
  }
  const question = { kind: 'recheck' } as const;
  const statements = [{ kind: command.kind === 'launch' ? 'unreachable' : mishap } as const];
  return { statements, question, session: { ...session, said: statements, asked: question } };
}
