import type { Command } from './command';
import type { Memory, Reply } from './reply';

/** `unconfirmed`: a write may have landed. `fault`: the mistake is ours. */
export type Mishap = 'not-saved' | 'unconfirmed' | 'newer-format' | 'fault';

const LEAVING: readonly Command['kind'][] = ['stop', 'pause', 'cancel'];
const MOVING: readonly Command['kind'][] = ['fire', 'answer', 'correct', 'place'];

/** The reply when a turn could not be decided. It keeps the session's memory, so that the player can simply try again. */
export function apology(mishap: Mishap, command: Command | undefined, memory: Memory): Reply {
  const kind = command?.kind ?? 'fallback';
  const ending = { question: 'end', memory } as const;
  if (LEAVING.includes(kind)) return { statements: [{ kind: 'goodbye' }], ...ending };
  if (mishap === 'newer-format') return { statements: [{ kind: mishap }], ...ending };
  if (mishap === 'not-saved' || kind === 'launch') {
    const statements = [{ kind: MOVING.includes(kind) ? 'not-saved' : 'unreachable' } as const];
    if (kind !== 'launch') return { statements, question: { kind: 'say-again' }, memory };
    return { statements, question: { kind: 'recheck' }, memory: { ...memory, asked: { kind: 'recheck' } } };
  }
  const question = { kind: 'recheck' } as const;
  return { statements: [{ kind: mishap }], question, memory: { ...memory, said: [], asked: question } };
}
