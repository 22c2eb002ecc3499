import { idOf, isOpen } from '../../game/games';
import type { Focus } from '../../game/player';
import type { Opponent, Question, Statement } from '../reply/statement';
import { opponentAt, type Phase } from './phase';

/** The game that a session was last told about, and how far it had got. */
export interface Seen {
  readonly opponent: Opponent;
  readonly game: string;
  readonly shots: number;
  readonly stage: 'open' | 'playing' | 'finished';
}

/** What one session remembers between requests. Losing it loses nothing of a game. */
export interface Session {
  readonly said: readonly Statement[];
  readonly asked?: Question;
  readonly seen?: Seen;
  /** Requests in a row that were not understood. */
  readonly fallbacks: number;
  /** What the last thing heard did to a game, for a player who says that it was misheard. */
  readonly spent: 'nothing' | 'a-shot' | 'something';
}

export const NEW_SESSION: Session = { said: [], fallbacks: 0, spent: 'something' };

export function seenIn({ table, view }: Phase): Seen | undefined {
  if (!table) return undefined;
  const stage = view.winner ? 'finished' : isOpen(table) ? 'open' : 'playing';
  return { opponent: opponentAt(table), game: idOf(table), shots: view.shots.length, stage };
}

/** A session keeps to the game it was told about, though another device may have turned to the other one. */
export function focusIn({ seen }: Session): Focus | undefined {
  return seen && (seen.opponent === 'alexa' ? 'alexa' : 'match');
}

/** Another device has played, or a move of this session's was saved although its reply was an apology. */
export function hasMovedOn(phase: Phase, { seen }: Session): boolean {
  const now = seenIn(phase);
  return seen !== undefined && (seen.game !== now?.game || seen.shots !== now.shots);
}

export function lastSaid<Kind extends Statement['kind']>(
  { said }: Session,
  kind: Kind,
): (Statement & { readonly kind: Kind }) | undefined {
  return said.find((statement): statement is Statement & { readonly kind: Kind } => statement.kind === kind);
}

const ASIDES: readonly Question['kind'][] = ['abandon', 'give-up', 'erase', 'continue', 'code', 'heading', 'square'];

/** The question that is waiting for an answer, where it is not the phase's own. */
export function pendingAside({ asked }: Session): Question | undefined {
  return asked && ASIDES.includes(asked.kind) ? asked : undefined;
}
