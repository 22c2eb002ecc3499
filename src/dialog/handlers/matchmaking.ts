import { focused, type Games, isOpen, liveMatch, type Seated, withMatch } from '../../game/games';
import { leftBy } from '../../game/match';
import { joinByCode } from '../../game/matchmaking/joining';
import { CODE_LENGTH, codeOf, LOBBY, noticeForNewCode, noticeForRematch } from '../../game/matchmaking/notice';
import { host, openMatchAt, seek, vacate } from '../../game/matchmaking/seating';
import type { StoreTask } from '../../game/store-task';
import type { Command, CommandOf } from '../input/command';
import type { ResolvedCommand } from '../input/resolve';
import { shotsUpToOwn } from '../reply/narration';
import { beginningOf, phaseInMatch, routeOf, standingOf } from '../reply/news';
import { type Decision, saying, type TurnContext } from '../state/context';
import { start } from './start';

/** Each way to ask for a match, and how it brings the two players together. */
const APPROACHES = { invite: 'code', join: 'code', 'find-opponent': 'lobby', rematch: 'rematch' } as const;

export type MatchRequest = CommandOf<keyof typeof APPROACHES>;

export function isMatchRequest(command: ResolvedCommand | Command): command is MatchRequest {
  return command.kind in APPROACHES;
}

/** Seating makes its own writes, in order. `stored` is how they left the games. */
export interface Approached extends Decision {
  readonly stored?: Games;
}

export function* approach(context: TurnContext, command: MatchRequest): StoreTask<Approached> {
  const { games, session } = context;
  const live = liveMatch(games);
  if (live && !isOpen(live)) {
    const isNews = session.seen?.stage === 'open' || isAnswerTo(command, live);
    return {
      games: focused(games, 'match'),
      say: [...(isNews ? [] : saying('already-in-match').say), ...standingOf(live)],
    };
  }
  if (command.kind === 'join') return yield* join(context, command.digits);
  if (live && routeOf(live).by === APPROACHES[command.kind]) return arrival(games);
  if (command.kind === 'rematch') return yield* rematch(context);
  yield* vacate(games);
  if (command.kind === 'find-opponent') return arrival(yield* seek(games.player, LOBBY, context));
  return arrival(yield* host(games.player, noticeForNewCode(context.random), context));
}

/** A retry may find the seat that it asks for already taken, by its own earlier try. */
function isAnswerTo(command: MatchRequest, seated: Seated): boolean {
  if (command.kind === 'invite' || shotsUpToOwn(phaseInMatch(seated).view) > 0) return false;
  if (command.kind === 'join') return codeOf(seated.pointer.notice) === command.digits;
  return routeOf(seated).by === APPROACHES[command.kind];
}

/** After a game against Alexa it means another of those, unless a person's offer is waiting. */
function* rematch(context: TurnContext): StoreTask<Approached> {
  const { games, phase, now } = context;
  const notice = games.seated && !liveMatch(games) ? noticeForRematch(games.seated.pointer.id) : undefined;
  const afterSolo = phase.kind === 'finished' && phase.table.kind === 'solo';
  if (afterSolo && !(notice && (yield* openMatchAt(notice, now)))) return start(context);
  return notice ? arrival(yield* seek(games.player, notice, context)) : saying('no-rematch');
}

function* join(context: TurnContext, digits: string): StoreTask<Approached> {
  const { games } = context;
  if (digits.length !== CODE_LENGTH) {
    return { say: digits ? [{ kind: 'half-code', digits: digits.length }] : [], ask: { kind: 'code', digits } };
  }
  if (codeOf(liveMatch(games)?.pointer.notice ?? '') === digits) return saying('own-code');
  const joined = yield* joinByCode(games, digits, context);
  if (typeof joined !== 'string') return arrival(joined);
  const ask = joined === 'unknown' ? ({ kind: 'code', digits: '' } as const) : undefined;
  return { say: [{ kind: 'code-refused', why: joined }], ask };
}

function arrival(stored: Games): Approached {
  const { seated } = stored;
  if (!seated) return { stored, ...saying('no-match') };
  const games = focused(stored, 'match');
  if (!isOpen(seated)) return { stored, games, say: [beginningOf(seated), ...standingOf(seated)] };
  const route = routeOf(seated);
  const card = route.by === 'code' ? ({ kind: 'code', code: route.code } as const) : undefined;
  return { stored, games, say: [{ kind: 'invited', route }], card };
}

export function withdraw({ games }: TurnContext): Decision {
  const seated = liveMatch(games);
  if (!seated) return saying('no-invitation');
  if (!isOpen(seated)) return saying('already-in-match');
  const player = { ...games.player, match: undefined, focus: 'alexa' } as const;
  return { ...saying('invitation-cancelled'), games: withMatch({ player }, seated, leftBy(seated.match, seated.seat)) };
}
