import { type Command, isLeaving } from './command';
import type { Memory } from './memory';
import type { Reply } from './reply';

/** `unconfirmed`: a write may have landed. `fault`: the mistake is ours. */
export type Mishap = 'not-saved' | 'unconfirmed' | 'newer-format' | 'fault';

const MOVING: readonly Command['kind'][] = ['fire', 'answer', 'correct', 'place'];

/** The reply when a request could not be decided. It keeps the session's memory, so that the player can try again. */
export function apology(mishap: Mishap, command: Command, memory: Memory): Reply {
  if (isLeaving(command)) return { statements: [{ kind: 'goodbye' }], question: 'end', memory };
  if (mishap === 'newer-format') return { statements: [{ kind: mishap }], question: 'end', memory };
  if (mishap === 'not-saved' && command.kind !== 'launch') {
    const kind = MOVING.includes(command.kind) ? 'not-saved' : 'unreachable';
    return { statements: [{ kind }], question: { kind: 'say-again' }, memory };
  }
  const question = { kind: 'recheck' } as const;
  const statements = [{ kind: command.kind === 'launch' ? 'unreachable' : mishap } as const];
  return { statements, question, memory: { ...memory, said: statements, asked: question } };
}
