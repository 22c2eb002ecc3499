import type { Games } from '../games';
import { stageOf } from '../match';
import { read, type StoreTask, write } from '../store-task';
import { noticeForCode } from './notice';
import { type Env, matchPostedAt, takeSeat } from './seating';

export type CodeRefusal = 'unknown' | 'lapsed' | 'full' | 'too-many-guesses';

const MAX_WRONG_GUESSES = 5;
const GUESS_WINDOW_MS = 60 * 60 * 1000;

const GUESSES = { kind: 'guesses' } as const;

/** Every code that opens no seat counts as a wrong guess, so that the codes cannot be swept. */
export function* joinByCode(games: Games, code: string, env: Env): StoreTask<Games | CodeRefusal> {
  const guesses = yield* read(GUESSES);
  const times = typeof guesses === 'string' ? [] : guesses.times.filter((time) => env.now - time < GUESS_WINDOW_MS);
  if (times.length >= MAX_WRONG_GUESSES) return 'too-many-guesses';

  const notice = noticeForCode(code);
  const posted = yield* matchPostedAt(notice, env.now);
  if (posted && stageOf(posted.match) === 'open') return yield* takeSeat(games, posted, notice, env);
  yield* write(GUESSES, { times: [...times, env.now] });
  if (!posted) return 'unknown';
  return posted.match.calledOff ? 'lapsed' : 'full';
}
