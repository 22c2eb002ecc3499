import { winnerOf } from '../../rules/battle';
import { isComplete } from '../../rules/fleet';
import { type Random, randomDigits } from '../../rules/random';
import { CLASSIC } from '../../rules/rule-sets';
import { type Games, type Seated, seatedIn } from '../games';
import { type CallOff, DAY_MS, type Match, newMatch, stageOf, withDeadlines, withGuest } from '../match';
import type { Player, Pointer } from '../player';
import { withResult } from '../record';
import { startingFleet } from '../solo';
import { CURRENT_PLAYER, matchAt, read, type StoreTask, write } from '../store-task';
import { codeOf, noticeForNewCode } from './notice';

// S3 has no transactions, so each write here leaves a state from which `followPointer` can finish the job.

export interface Env {
  readonly now: number;
  readonly random: Random;
}

/** `event` is what became of the match since the player last looked. */
export interface Followed extends Games {
  readonly event?: 'lapsed' | 'damaged' | 'finished';
}

export interface Posted {
  readonly id: string;
  readonly match: Match;
}

/** Reads the player's match, and completes whatever is due: a deadline, a result, or a half-made seating. */
export function* followPointer(player: Player, env: Env): StoreTask<Followed> {
  const pointer = player.match;
  if (!pointer) return { player };
  const found = yield* read(matchAt(pointer.id));
  if (typeof found === 'string') return { ...(yield* unseat(player)), event: 'damaged' };
  // The deadline is written before anyone acts on it, so that a late move cannot give a second result.
  const match = withDeadlines(found, env.now);
  if (match !== found) yield* write(matchAt(pointer.id), match);

  const stage = stageOf(match);
  const seated = seatedIn(match, pointer);
  if (!seated && stage === 'open') return yield* claim(player, pointer, match, env);
  if (!seated || match.calledOff === 'moved') {
    return yield* codeOf(pointer.notice) ? unseat(player) : seek(player, pointer.notice, env);
  }
  if (stage === 'called-off') {
    return { ...(yield* unseat(player)), event: match.calledOff === 'lapsed' ? 'lapsed' : undefined };
  }
  if (stage === 'open') return yield* advertise(player, seated, env);
  return stage === 'finished' && !pointer.counted ? yield* count(player, seated) : { player, seated };
}

/** Takes the seat that a notice offers, or else offers one there. */
export function* seek(player: Player, notice: string, env: Env): StoreTask<Games> {
  const open = yield* openMatchAt(notice, env.now);
  return yield* open ? takeSeat({ player }, open, notice, env) : host(player, notice, env);
}

/** The match comes first and its notice last, so nobody can join a match that its host does not point to. */
export function* host(player: Player, notice: string, env: Env): StoreTask<Games> {
  const { now, random } = env;
  const pointer = newPointer(randomDigits(25, 36, random), notice, random);
  const match = newMatch(
    pointer.ticket,
    startingFleet(CLASSIC, player.settings.placement, random),
    CLASSIC,
    player.settings.turnRule,
    now,
    random,
  );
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
  const match = yield* read(matchAt(posted.match));
  return typeof match === 'string' ? undefined : { id: posted.match, match: withDeadlines(match, now) };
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
  yield* write(matchAt(pointer.id), match);
  return { player, seated: { pointer, match, seat: 1 } };
}

/** One write changes the totals and marks the result as counted. */
function* count(player: Player, seated: Seated): StoreTask<Followed> {
  const pointer = { ...seated.pointer, counted: true };
  const fleet = seated.match.fleets[seated.seat];
  const counted = {
    ...player,
    match: pointer,
    record: withResult(player.record, 'people', winnerOf(seated.match.battle) === seated.seat),
    lastFleet: isComplete(seated.match.battle.rules, fleet) ? fleet : player.lastFleet,
  };
  yield* write(CURRENT_PLAYER, counted);
  return { player: counted, seated: { ...seated, pointer }, event: 'finished' };
}

function newPointer(id: string, notice: string, random: Random): Pointer {
  return { id, ticket: randomDigits(16, 36, random), notice, counted: false };
}

function* point(player: Player, pointer: Pointer): StoreTask<Player> {
  const pointing: Player = { ...player, match: pointer, focus: 'match' };
  yield* write(CURRENT_PLAYER, pointing);
  return pointing;
}

function* unseat(player: Player): StoreTask<Games> {
  const unseated: Player = { ...player, match: undefined, focus: 'alexa' };
  yield* write(CURRENT_PLAYER, unseated);
  return { player: unseated };
}
