import type { Env } from '../env';
import type { Games, NamedMatch } from '../games';
import { matchStatus } from '../match';
import { NewerFormat, read, type StoreTask, writeOnce } from '../store-task';
import { noticeForCode } from './notice';
import { matchPostedAt, requireReadable, takeSeat } from './seating';

export type CodeRefusal = 'unknown' | 'lapsed' | 'full' | 'too-many-guesses';

const MAX_WRONG_GUESSES = 5;
const GUESS_WINDOW_MS = 60 * 60 * 1000;

const GUESSES = { kind: 'guesses' } as const;

/** Every code that opens no seat counts as a wrong guess, so that the codes cannot be swept. */
export function* joinByCode(games: Games, code: string, env: Env): StoreTask<Games | CodeRefusal> {
  const guesses = yield* read(GUESSES);
  if (guesses === 'newer') throw new NewerFormat('The guesses');
  const times = typeof guesses === 'string' ? [] : guesses.times.filter((time) => env.now - time < GUESS_WINDOW_MS);
  if (times.length >= MAX_WRONG_GUESSES) return 'too-many-guesses';

  const notice = noticeForCode(code);
  yield* requireReadable(notice);
  const posted = yield* matchPostedAt(notice, env.now);
  if (posted && matchStatus(posted.match) === 'open') return yield* takeSeat(games, posted, notice, env);
  yield* writeOnce(GUESSES, { times: [...times, env.now] });
  return refusalBy(posted);
}

/** Why a code gave no seat. */
export function refusalBy(posted: NamedMatch | undefined): CodeRefusal {
  if (!posted || matchStatus(posted.match) === 'open') return 'unknown';
  return posted.match.calledOff ? 'lapsed' : 'full';
}
