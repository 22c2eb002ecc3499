import type { Reading } from '../hearing/policy';
import { resolve } from './input/resolve';
import { traitsOf } from './input/traits';
import type { Reply } from './reply/reply';
import type { Session } from './state/session';

/** `unconfirmed`: a write may have landed. `fault`: the mistake is ours. */
export type Failure = 'not-saved' | 'unconfirmed' | 'newer-format' | 'fault';

/** The reply when a request could not be decided. It keeps the session, so that the player can try again. */
export function apology(failure: Failure, heard: Reading, session: Session): Reply {
  const { command, doubt } = resolve(heard, { session });
  if (traitsOf(command).leaves && !doubt) return { statements: [{ kind: 'goodbye' }], question: 'end', session };
  if (failure === 'newer-format') return { statements: [{ kind: failure }], question: 'end', session };
  if (failure === 'not-saved' && command.kind !== 'launch') {
    const kind = traitsOf(command).changesBoard ? 'not-saved' : 'unreachable';
    return { statements: [{ kind }], question: { kind: 'say-again' }, session };
  }
  const question = { kind: 'recheck' } as const;
  const statements = [{ kind: command.kind === 'launch' ? 'unreachable' : failure } as const];
  return { statements, question, session: { ...session, said: statements, asked: question } };
}
