import { SEATS } from '../../rules/battle';
import { type Random, randomDigits } from '../../rules/random';
import type { Env } from '../env';
import type { Games, Seated } from '../games';
import { type CallOff, DAY_MS, type Match, newMatch, stageOf, withDeadlines, withGuest } from '../match';
import { type Player, type Pointer, withFinishedGame, withLastFleet, withNews } from '../player';
import { withEnding } from '../history';
import type { Terms } from '../settings';
import { startingFleet } from '../solo';
import {
  CURRENT_PLAYER,
  type Found,
  matchAt,
  NewerFormat,
  read,
  type StoreTask,
  write,
  writeOnce,
} from '../store-task';
import { matchTable } from '../tables/match';
import { codeOf, noticeForNewCode } from './notice';

// S3 has no transactions, so each write here leaves a state from which `followPointer` can finish the job.

export interface Followed extends Games {
  /** The player has a match going that only a later release can read. */
  readonly unreadable?: boolean;
}

export interface Posted {
  readonly id: string;
  readonly match: Match;
}

/** A match as it stands now, with its deadlines applied. */
function* loadMatch(id: string, now: number): StoreTask<Found<'match'>> {
  const found = yield* read(matchAt(id));
  return typeof found === 'string' ? found : withDeadlines(found, now);
}

function seatedIn(match: Match, pointer: Pointer): Seated | undefined {
  const seat = SEATS.find((one) => match.tickets[one] === pointer.ticket);
  return seat === undefined ? undefined : { pointer, match, seat };
}

/** The player's seat, if they hold one. It writes nothing. */
export function* loadSeat({ match: pointer }: Player, now: number): StoreTask<Seated | undefined> {
  const match = pointer && (yield* loadMatch(pointer.id, now));
  return pointer && typeof match === 'object' ? seatedIn(match, pointer) : undefined;
}

/** Reads the player's match, and completes whatever is due: a deadline, a result, or a half-made seating. */
export function* followPointer(player: Player, env: Env): StoreTask<Followed> {
  const pointer = player.match;
  if (!pointer) return { player };
  const match = yield* loadMatch(pointer.id, env.now);
  if (match === 'newer') return { player, unreadable: !pointer.counted };
  if (typeof match === 'string') return yield* unseat(withNews(player, { kind: 'match-damaged' }));

  const stage = stageOf(match);
  // A deadline is written before anyone acts on it, so that a late move cannot give a second result.
  if (stage === 'finished' || stage === 'called-off') yield* write(matchAt(pointer.id), match);
  const seated = seatedIn(match, pointer);
  if (!seated && stage === 'open') return yield* claim(player, pointer, match, env);
  if (!seated || match.calledOff === 'moved') {
    return yield* codeOf(pointer.notice) ? unseat(player) : seek(player, pointer.notice, match.battle, env);
  }
  if (stage === 'called-off') {
    return yield* unseat(match.calledOff === 'lapsed' ? withNews(player, { kind: 'match-lapsed' }) : player);
  }
  if (stage === 'open') return yield* advertise(player, seated, env);
  return stage === 'finished' && !pointer.counted ? yield* count(player, seated) : { player, seated };
}

/** Takes the seat that a notice offers, or else offers one there. */
export function* seek(player: Player, notice: string, terms: Terms, env: Env): StoreTask<Games> {
  const open = yield* openMatchAt(notice, env.now);
  return yield* open ? takeSeat({ player }, open, notice, env) : host(player, notice, terms, env);
}

/** The match comes first and its notice last, so nobody can join a match that its host does not point to. */
export function* host(player: Player, notice: string, terms: Terms, env: Env): StoreTask<Games> {
  const { random } = env;
  const pointer = newPointer(randomDigits(25, 36, random), notice, random);
  const match = newMatch(pointer.ticket, startingFleet(terms.rules, player.settings.placement, random), terms, env);
  yield* write(matchAt(pointer.id), match);
  return yield* advertise(yield* point(player, pointer), { pointer, match, seat: 0 }, env);
}

/** The pointer comes first and the claim second, so no seat is held by a player who cannot find it. */
export function* takeSeat(games: Games, { id, match }: Posted, notice: string, env: Env): StoreTask<Games> {
  yield* vacate(games);
  const pointer = newPointer(id, notice, env.random);
  return yield* claim(yield* point(games.player, pointer), pointer, match, env);
}

/** Calls off the player's own invitation, if they have one open. */
export function* vacate({ seated }: Games, calledOff: CallOff = 'withdrawn'): StoreTask<void> {
  if (seated && stageOf(seated.match) === 'open') {
    yield* write(matchAt(seated.pointer.id), { ...seated.match, calledOff });
  }
}

/** The match that a notice names, in whatever stage it is now. */
export function* matchPostedAt(notice: string, now: number): StoreTask<Posted | undefined> {
  const posted = yield* read({ kind: 'notice', name: notice });
  if (typeof posted === 'string') return undefined;
  const match = yield* loadMatch(posted.match, now);
  return typeof match === 'string' ? undefined : { id: posted.match, match };
}

export function* openMatchAt(notice: string, now: number): StoreTask<Posted | undefined> {
  const posted = yield* matchPostedAt(notice, now);
  return posted && stageOf(posted.match) === 'open' ? posted : undefined;
}

/** Sees to it that a host's notice names their match, or gives way to whoever got there first. */
function* advertise(player: Player, seated: Seated, env: Env): StoreTask<Games> {
  const { id, notice } = seated.pointer;
  const address = { kind: 'notice', name: notice } as const;
  const posted = yield* read(address);
  if (posted === 'newer') return { player, seated };
  if (typeof posted !== 'string') {
    if (posted.match === id) return { player, seated };
    if (codeOf(notice) && env.now - posted.postedAt < DAY_MS) {
      const pointer = { ...seated.pointer, notice: noticeForNewCode(env.random) };
      return yield* advertise(yield* point(player, pointer), { ...seated, pointer }, env);
    }
    const rival = codeOf(notice) ? undefined : yield* openMatchAt(notice, env.now);
    if (rival) {
      // This player is still looking, and `moved` tells a later request so.
      yield* vacate({ player, seated }, 'moved');
      return yield* takeSeat({ player }, rival, notice, env);
    }
  }
  yield* write(address, { match: id, postedAt: env.now });
  return { player, seated };
}

function* claim(player: Player, pointer: Pointer, open: Match, { now, random }: Env): StoreTask<Games> {
  const match = withGuest(
    open,
    pointer.ticket,
    startingFleet(open.battle.rules, player.settings.placement, random),
    now,
  );
  yield* writeOnce(matchAt(pointer.id), match);
  return { player, seated: { pointer, match, seat: 1 } };
}

/** One write changes the totals, marks the result as counted, and leaves it to be told. */
function* count(player: Player, seated: Seated): StoreTask<Games> {
  const table = matchTable(seated);
  const { id, outcome, view } = table;
  if (!outcome) return { player, seated };
  const pointer = { ...seated.pointer, counted: true };
  const counted = withFinishedGame(
    withEnding(withLastFleet({ ...player, match: pointer }, view), table),
    { kind: 'result', game: id, outcome },
    { ruleSet: view.rules.name, rival: 'people', won: outcome.won, shots: outcome.shots, assisted: false },
  );
  yield* write(CURRENT_PLAYER, counted);
  return { player: counted, seated: { ...seated, pointer } };
}

function newPointer(id: string, notice: string, random: Random): Pointer {
  return { id, ticket: randomDigits(16, 36, random), notice, counted: false };
}

function* point(player: Player, pointer: Pointer): StoreTask<Player> {
  const pointing: Player = { ...player, match: pointer, focus: 'match' };
  yield* writeOnce(CURRENT_PLAYER, pointing);
  return pointing;
}

function* unseat(player: Player): StoreTask<Games> {
  const unseated: Player = { ...player, match: undefined, focus: 'alexa' };
  yield* write(CURRENT_PLAYER, unseated);
  return { player: unseated };
}

/** A seat cannot be offered or taken through a notice that a later release wrote. */
export function* requireReadable(notice: string): StoreTask<void> {
  if ((yield* read({ kind: 'notice', name: notice })) === 'newer') throw new NewerFormat('A notice');
}
