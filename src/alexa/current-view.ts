import type { ResponseEnvelope } from 'ask-sdk-model';
import { loadSeat } from '../game/matchmaking/seating';
import { asPlayer } from '../game/player';
import { CURRENT_PLAYER, read, type StoreTask } from '../game/store-task';
import { tableOf } from '../game/tables';
import { sharedView } from '../game/together';
import type { View } from '../rules/view';
import { Commit, LIMITS } from '../store/commit';
import type { Store } from '../store/store';
import { sessionOf } from './session';

/** What a player may see of the game that `response` was about, for a device that draws the boards itself. */
export function currentView(
  store: Store,
  userId: string,
  now: number,
  response?: ResponseEnvelope,
): Promise<View | undefined> {
  function* look(): StoreTask<View | undefined> {
    const saved = yield* read(CURRENT_PLAYER);
    if (typeof saved === 'string') return undefined;
    const { colour, seen } = sessionOf(response?.sessionAttributes);
    const player = { ...asPlayer(saved, colour), ...(seen && { focus: seen.focus }) };
    // Red is always "you" here, so that the boards do not swap places with the turn.
    if (player.focus === 'together' && player.together) return sharedView(player.together, 0);
    return tableOf({ player, seated: player.focus === 'match' ? yield* loadSeat(player, now) : undefined })?.view;
  }
  return new Commit(store, userId, 'a look', { ...LIMITS, deadlineMs: LIMITS.callMs }).run(look);
}
