import { asPlayer, withoutNews } from '../game/player';
import { CURRENT_PLAYER, read, type StoreTask, writeIfAble } from '../game/store-task';
import type { Reading } from '../hearing/policy';
import { identify } from './identify';
import { resolve } from './input/resolve';
import { load } from './load';
import { compose } from './reply/compose';
import type { Reply } from './reply/reply';
import { route } from './route';
import { save } from './save';
import { settleAtSessionEnd, settleStanding } from './standing';
import { situationIn, type TurnInput } from './state/context';
import { newsHeard, type Session } from './state/session';

/** One request, in six steps. If a write meets a conflict, the store runs them again from the first. */
export function* takeTurn(heard: Reading, input: TurnInput): StoreTask<Reply> {
  // Whose request is it?
  const request = yield* identify(heard, input);
  // What has become of their games, and which one is it for?
  const context = yield* load(request, input);
  // What do the words mean there?
  const resolution = resolve(context.heard, situationIn(context));
  // Dispatch it, if it can still reach that player and that game.
  const turn = yield* route(context, resolution);
  yield* save(turn);
  return compose(yield* settleStanding(turn));
}

/** On a timeout, marks the last reply's news as told, and counts a challenge that is waiting. */
export function* endSession(session: Session): StoreTask<void> {
  const found = session.seen?.stage === 'finished' ? yield* read(CURRENT_PLAYER) : 'missing';
  if (typeof found === 'string' || found.id !== session.account) return;
  const player = asPlayer(found, session.colour);
  const heard = newsHeard(session, player.news);
  if (heard.length > 0) yield* writeIfAble(CURRENT_PLAYER, asPlayer(withoutNews(player, heard), found.colour));
  yield* settleAtSessionEnd(player);
}
