import { type Errand, matchAt, read, remove, SPEAKER, write } from './errand';
import { seatedIn } from './games';
import { leftBy, withDeadlines } from './match';

/** The match is left first: once the player is gone, nothing points to it. */
export function* erasePlayer(now: number): Errand<void> {
  const player = yield* read(SPEAKER);
  const pointer = typeof player === 'string' ? undefined : player.match;
  const match = pointer ? yield* read(matchAt(pointer.id)) : 'missing';
  const seated = pointer && typeof match !== 'string' ? seatedIn(withDeadlines(match, now), pointer) : undefined;
  if (seated) yield* write(matchAt(seated.pointer.id), leftBy(seated.match, seated.seat));
  yield* remove(SPEAKER);
}
