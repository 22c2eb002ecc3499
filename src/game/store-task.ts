import type { Match } from './match';
import type { Notice } from './matchmaking/notice';
import type { Player } from './player';

/** Everything that is stored, by kind. */
export interface Documents {
  readonly player: Player;
  readonly match: Match;
  readonly notice: Notice;
  /** When the player lately gave a wrong code. Kept apart from the player, so that erasing them does not reset it. */
  readonly guesses: { readonly times: readonly number[] };
}

export type Kind = keyof Documents;

/** A player and their guesses need no name: they belong to whoever is speaking. */
export type Address =
  { readonly kind: 'player' | 'guesses' } | { readonly kind: 'match' | 'notice'; readonly name: string };

export type Found<K extends Kind> = Documents[K] | 'missing' | 'damaged';

export type Step =
  | { readonly action: 'read' | 'remove'; readonly address: Address }
  | { readonly action: 'write' | 'writeOnce'; readonly address: Address; readonly document: Documents[Kind] };

/**
 * Work on stored documents, as data: it yields each read and write for the store to carry out, and so stays pure.
 * A write succeeds only if the document is still as it was read. If not, the whole task runs again from its start.
 */
export type StoreTask<Result> = Generator<Step, Result, unknown>;

export function* read<A extends Address>(address: A): StoreTask<Found<A['kind']>> {
  return (yield { action: 'read', address }) as Found<A['kind']>;
}

/** For a change that does no harm if its request is delivered twice. */
export function* write<A extends Address>(address: A, document: Documents[A['kind']]): StoreTask<void> {
  yield { action: 'write', address, document };
}

/** A write that marks its request as played, so that a second delivery is recognised. */
export function* writeOnce<A extends Address>(address: A, document: Documents[A['kind']]): StoreTask<void> {
  yield { action: 'writeOnce', address, document };
}

export function* remove(address: Address): StoreTask<void> {
  yield { action: 'remove', address };
}

export const CURRENT_PLAYER = { kind: 'player' } as const;

export function matchAt(id: string): Address & { readonly kind: 'match' } {
  return { kind: 'match', name: id };
}
