import type { Env } from './env';
import { leftBy } from './match';
import { followPointer } from './matchmaking/following';
import { decline, rematchOffered } from './matchmaking/rematch';
import { saveMatches } from './matchmaking/seating';
import { asPlayer, householdOf, newPlayer, type Player } from './player';
import { CURRENT_PLAYER, matchAt, read, remove, type StoreTask, write } from './store-task';

/** Far longer than a request can run. */
const REMOVAL_MS = 60_000;

/** Erases every player of the account. Their matches are left first: once the players are gone, nothing points to them. */
export function* erasePlayer(env: Env): StoreTask<void> {
  const account = yield* read(CURRENT_PLAYER);
  if (account === 'missing') return;
  if (typeof account === 'object')
    for (const colour of householdOf(account)) yield* leaveMatches(asPlayer(account, colour), env);
  // A removal has no condition. This write has one, so it fails if another device has taken a seat since the read.
  if (account !== 'newer') yield* write(CURRENT_PLAYER, { ...newPlayer('erased'), erasedAt: env.now });
  yield* remove(CURRENT_PLAYER);
}

/** The request that erased the account may yet remove its document, and with it anything written there now. */
export function isBeingRemoved({ erasedAt }: Player, now: number): boolean {
  return erasedAt !== undefined && now - erasedAt < REMOVAL_MS;
}

function* leaveMatches(player: Player, env: Env): StoreTask<void> {
  const games = yield* followPointer(player, env);
  const { seated } = games;
  yield* saveMatches(games);
  if (seated) yield* write(matchAt(seated.pointer.id), leftBy(seated.match, seated.seat));
  const offer = yield* rematchOffered(games.player, env.now);
  if (offer) yield* decline(offer, env.now);
}
