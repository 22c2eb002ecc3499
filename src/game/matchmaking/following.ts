import type { RequestEnv } from '../env';
import type { Games, Seated } from '../games';
import { DAY_MS, type Match, matchStatus } from '../match';
import type { Setback } from '../news';
import { type Player, type Pointer, withLastFleet, withNews, withoutMatch } from '../player';
import { withFinishedGame } from '../results';
import { termsOf } from '../settings';
import { CURRENT_PLAYER, matchAt, reportMissing, type StoreTask, write } from '../store-task';
import { matchTable } from '../tables/match';
import { keepListed, meetAgain, seekStranger } from './lobby';
import { routeOf } from './notice';
import { lastFinished, seekRematch } from './rematch';
import { advertise, hostedBy, loadMatch, openMatchAt, seatedIn, takeSeat, vacate } from './seating';

export interface Followed extends Games {
  /** The player has a match going that only a later release can read. */
  readonly unreadable?: boolean;
}

/**
 * What a request may do for a player who has no opponent yet. Only the one that began to take a seat may `finish`
 * doing so. One that asks after the match may `keep-looking` for a stranger. No other gets the player into a match.
 */
export type SeatingGoal = 'finish' | 'keep-looking' | 'none';

/** Reads the player's match, and does whatever is due: a deadline, a result, or a half-made seating. */
export function* followPointer(player: Player, goal: SeatingGoal, env: RequestEnv): StoreTask<Followed> {
  const pointer = player.match;
  if (!pointer) return { player };
  const match = yield* loadMatch(pointer.id, env.now);
  if (match === 'newer') return { player, unreadable: !pointer.counted };
  if (match === 'damaged') return yield* unseat(player, env, 'match-damaged');
  if (match === 'missing') return yield* withoutDocument(player, pointer, goal, env);

  const status = matchStatus(match);
  // A deadline is written before anyone acts on it, so that a late move cannot give a second result.
  if (status === 'finished' || status === 'called-off') yield* write(matchAt(pointer.id), match);
  const seated = seatedIn(match, pointer);
  if (!seated) return yield* withoutSeat(player, pointer, match, goal, env);
  if (status === 'open') return yield* stillOpen(player, seated, goal, env);
  if (status === 'called-off') return yield* calledOff(player, seated, goal, env);
  return pointer.counted ? { player, seated } : yield* settle(player, seated);
}

/** A match that nobody joined expires. Any other that is gone has been lost. */
function* withoutDocument(player: Player, pointer: Pointer, goal: SeatingGoal, env: RequestEnv): StoreTask<Followed> {
  if (env.now - (pointer.pendingSince ?? Infinity) >= DAY_MS) return yield* lapsed(player, pointer, env);
  if (!pointer.precedesMatch) {
    yield* reportMissing();
    return yield* unseat(player, env, 'match-damaged');
  }
  const terms = termsOf(player.settings);
  if (goal === 'finish') return yield* meetAgain(player, pointer.id, terms, env);
  // The request that wrote the pointer may still be running, and must not make a match that nobody points to.
  yield* write(matchAt(pointer.id), { ...hostedBy(player, pointer, terms, env).match, calledOff: 'withdrawn' });
  return yield* unseat(player, env);
}

/** The pointer was written, and the claim was not. */
function* withoutSeat(
  player: Player,
  pointer: Pointer,
  match: Match,
  goal: SeatingGoal,
  env: RequestEnv,
): StoreTask<Followed> {
  const { id, notice } = pointer;
  const { by } = routeOf(notice);
  if (goal === 'finish') {
    if (by === 'lobby') return yield* meetAgain(player, id, termsOf(player.settings), env);
    const finished = by === 'rematch' && (yield* lastFinished({ player }, env.now));
    if (finished && match.tickets.length === 1) return yield* seekRematch(player, finished, env);
    if (matchStatus(match) === 'open') return yield* takeSeat({ player }, { id, match }, notice, env);
  }
  // As above: any change to the match makes a claim that is still on its way conflict.
  if (matchStatus(match) === 'open')
    yield* write(matchAt(id), { ...match, droppedClaims: (match.droppedClaims ?? 0) + 1 });
  return yield* unseat(player, env);
}

function* stillOpen(player: Player, seated: Seated, goal: SeatingGoal, env: RequestEnv): StoreTask<Followed> {
  const { id, notice } = seated.pointer;
  const { by } = routeOf(notice);
  if (by === 'lobby') return goal === 'none' ? { player, seated } : yield* keepListed(player, seated, env);
  const rival = by === 'rematch' && (yield* openMatchAt(notice, env.now));
  if (!rival || rival.id === id) return yield* advertise(player, seated, env);
  // Both offered a rematch at once.
  yield* vacate({ player, seated }, 'moved');
  return yield* followPointer(player, goal, env);
}

function* calledOff(
  player: Player,
  { pointer, match }: Seated,
  goal: SeatingGoal,
  env: RequestEnv,
): StoreTask<Followed> {
  if (match.calledOff === 'declined') return yield* unseat(player, env, 'rematch-declined');
  if (match.calledOff === 'withdrawn') return yield* unseat(player, env);
  if (match.calledOff === 'lapsed' || env.now - match.since >= DAY_MS) return yield* lapsed(player, pointer, env);
  if (goal === 'none') return yield* unseat(player, env);
  if (routeOf(pointer.notice).by === 'lobby') return yield* seekStranger(player, match.battle, env);
  const finished = yield* lastFinished({ player }, env.now);
  return yield* finished ? seekRematch(player, finished, env) : unseat(player, env);
}

function* lapsed(player: Player, pointer: Pointer, env: RequestEnv): StoreTask<Followed> {
  const finished = routeOf(pointer.notice).by === 'rematch' && (yield* lastFinished({ player }, env.now));
  if (!finished) return yield* unseat(player, env, 'match-lapsed');
  return yield* unseat(
    player,
    env,
    finished.match.declinedRematch === pointer.id ? 'rematch-declined' : 'rematch-lapsed',
  );
}

/** Notes that the match has two players. If it is over, the same write counts the result and leaves it to be told. */
function* settle(player: Player, seated: Seated): StoreTask<Games> {
  const table = matchTable(seated);
  const { outcome, view } = table;
  const { id, pendingSince, notice, ticket, previous } = seated.pointer;
  if (!outcome && pendingSince === undefined) return { player, seated };
  const pointer = { id, ticket, notice, counted: !!outcome, previous: outcome ? undefined : previous };
  const joined: Player = { ...player, match: pointer };
  const settled = outcome
    ? withFinishedGame(withLastFleet(joined, view), table, outcome, {
        ruleSet: view.rules.name,
        rival: 'people',
        won: outcome.won,
        shots: outcome.shots,
        assisted: false,
      })
    : joined;
  yield* write(CURRENT_PLAYER, settled);
  return { player: settled, seated: { ...seated, pointer, isFirstSight: !outcome } };
}

/** The player is back where they were: with their last finished match, if they had one. */
function* unseat(player: Player, env: RequestEnv, kind?: Setback): StoreTask<Followed> {
  const unseated = withoutMatch(kind ? withNews(player, { kind }) : player);
  yield* write(CURRENT_PLAYER, unseated);
  return yield* followPointer(unseated, 'none', env);
}
