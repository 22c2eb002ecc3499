import { leftBy } from './match';
import { decline, rematchOffered } from './matchmaking/rematch';
import { loadSeat } from './matchmaking/seating';
import { asPlayer, householdOf } from './player';
import { CURRENT_PLAYER, matchAt, read, remove, type StoreTask, write } from './store-task';

/** Erases every player of the account. Their matches are left first: once the players are gone, nothing points to them. */
export function* erasePlayer(now: number): StoreTask<void> {
  const player = yield* read(CURRENT_PLAYER);
  for (const one of typeof player === 'string' ? [] : householdOf(player).map((colour) => asPlayer(player, colour))) {
    const seated = yield* loadSeat(one, now);
    if (seated) yield* write(matchAt(seated.pointer.id), leftBy(seated.match, seated.seat));
    const offer = yield* rematchOffered(one, now);
    if (offer) yield* decline(offer, now);
  }
  yield* remove(CURRENT_PLAYER);
}
