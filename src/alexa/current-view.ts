import type { ResponseEnvelope } from 'ask-sdk-model';
import { focusIn } from '../dialog/state/session';
import { seatedIn, tableOf, viewAt } from '../game/games';
import { withDeadlines } from '../game/match';
import { type Address, CURRENT_PLAYER, type Found, matchAt } from '../game/store-task';
import type { View } from '../rules/view';
import { LIMITS } from '../store/commit';
import { keyOf, openDocument } from '../store/document';
import type { Store } from '../store/store';
import { sessionOf } from './session';

/** What a player may see of the game that `response` was about, for a device that draws the boards itself. */
export async function currentView(
  store: Store,
  userId: string,
  now: number,
  response?: ResponseEnvelope,
): Promise<View | undefined> {
  async function read<A extends Address>(address: A): Promise<Found<A['kind']>> {
    const stored = await store.read(keyOf(address, userId), AbortSignal.timeout(LIMITS.callMs));
    return stored ? openDocument<A['kind']>(address.kind, stored.text).found : 'missing';
  }

  const saved = await read(CURRENT_PLAYER);
  if (typeof saved === 'string') return undefined;
  const player = { ...saved, focus: focusIn(sessionOf(response?.sessionAttributes)) ?? saved.focus };
  const pointer = player.focus === 'match' ? player.match : undefined;
  const match = pointer ? await read(matchAt(pointer.id)) : 'missing';
  const seated = pointer && typeof match !== 'string' ? seatedIn(withDeadlines(match, now), pointer) : undefined;
  const table = tableOf({ player, seated });
  return table && viewAt(table);
}
