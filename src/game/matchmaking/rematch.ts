import { otherSeat } from '../../rules/battle';
import type { Env } from '../env';
import type { Games, Seated } from '../games';
import { winsIn } from '../match';
import type { Player } from '../player';
import { matchAt, type StoreTask, write } from '../store-task';
import { noticeForRematch } from './notice';
import { host, loadMatch, loadSeat, openMatchAt, type Posted, requireReadable, takeSeat } from './seating';

/** A rematch that is waiting for this player. */
export interface RematchOffer extends Posted {
  /** The id of the match that it follows. */
  readonly after: string;
}

/** The offer from the player's last opponent, even if the player has since gone on to another match. */
export function* rematchOffered({ match: pointer }: Player, now: number): StoreTask<RematchOffer | undefined> {
  const after = pointer?.counted ? pointer.id : pointer?.previous?.id;
  if (after === undefined || pointer?.notice === noticeForRematch(after)) return undefined;
  const open = yield* openMatchAt(noticeForRematch(after), now);
  return open && { ...open, after };
}

/** The player's seat in their last finished match. */
export function* lastFinished({ player, seated }: Games, now: number): StoreTask<Seated | undefined> {
  return seated?.pointer.counted ? seated : yield* loadSeat({ ...player, match: player.match?.previous }, now);
}

/** Takes up the opponent's offer, or else makes one. The player must hold no open invitation. */
export function* seekRematch(player: Player, finished: Seated, env: Env): StoreTask<Games> {
  const notice = noticeForRematch(finished.pointer.id);
  yield* requireReadable(notice);
  const open = yield* openMatchAt(notice, env.now);
  if (!open) return yield* host(player, notice, finished.match.battle, env);
  // The guest brings the score, since an offer from the first release has none.
  const wins = winsIn(finished.match);
  const earlierWins = [wins[otherSeat(finished.seat)], wins[finished.seat]] as const;
  return yield* takeSeat({ player }, { ...open, match: { ...open.match, earlierWins } }, notice, env);
}

/** The offer expires in two days, so the refusal is also noted in the finished match, which is kept. */
export function* decline({ id, match, after }: RematchOffer, now: number): StoreTask<void> {
  yield* write(matchAt(id), { ...match, calledOff: 'declined' });
  const finished = yield* loadMatch(after, now);
  if (typeof finished === 'object') yield* write(matchAt(after), { ...finished, declinedRematch: id });
}
