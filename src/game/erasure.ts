import { leftBy } from './match';
import { loadSeat } from './matchmaking/seating';
import { CURRENT_PLAYER, matchAt, read, remove, type StoreTask, write } from './store-task';

/** The match is left first: once the player is gone, nothing points to it. */
export function* erasePlayer(now: number): StoreTask<void> {
  const player = yield* read(CURRENT_PLAYER);
  const seated = typeof player === 'string' ? undefined : yield* loadSeat(player, now);
  if (seated) yield* write(matchAt(seated.pointer.id), leftBy(seated.match, seated.seat));
  yield* remove(CURRENT_PLAYER);
}
