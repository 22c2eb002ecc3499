import { seatedIn } from './games';
import { leftBy, withDeadlines } from './match';
import { CURRENT_PLAYER, matchAt, read, remove, type StoreTask, write } from './store-task';

/** The match is left first: once the player is gone, nothing points to it. */
export function* erasePlayer(now: number): StoreTask<void> {
  const player = yield* read(CURRENT_PLAYER);
  const pointer = typeof player === 'string' ? undefined : player.match;
  const match = pointer ? yield* read(matchAt(pointer.id)) : 'missing';
  const seated = pointer && typeof match !== 'string' ? seatedIn(withDeadlines(match, now), pointer) : undefined;
  if (seated) yield* write(matchAt(seated.pointer.id), leftBy(seated.match, seated.seat));
  yield* remove(CURRENT_PLAYER);
}
