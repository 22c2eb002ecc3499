import { focused, type Games, isOpen, liveMatch, withSettings } from '../../game/games';
import { hoursLeft, leftBy } from '../../game/match';
import { type CodeRefusal, joinByCode, refusalBy } from '../../game/matchmaking/joining';
import {
  CODE_LENGTH,
  codeOf,
  LOBBY,
  noticeForCode,
  noticeForNewCode,
  noticeForRematch,
  type Route,
  routeOf,
} from '../../game/matchmaking/notice';
import { host, matchPostedAt, openMatchAt, requireReadable, seek, vacate } from '../../game/matchmaking/seating';
import { termsOf } from '../../game/settings';
import type { StoreTask } from '../../game/store-task';
import { matchTable } from '../../game/tables/match';
import type { CommandOf } from '../input/command';
import type { ResolvedCommand } from '../input/resolve';
import { shotsUpToOwn, standingOf } from '../reply/narration';
import { beginningOf } from '../reply/news';
import { type Decision, saying, type TurnContext } from '../state/context';
import { questionIn } from '../state/phase';
import { newGame } from './start';
import { aside } from './talk';

// Seating makes its own writes, in order, so each decision here says how they left the games.

export function* invite(context: TurnContext, { settings }: CommandOf<'invite'>): StoreTask<Decision> {
  const { player } = withSettings(context.games, settings);
  const held = heldSeat(context, ({ by }) => by === 'code', false);
  if (held) return held;
  yield* vacate(context.games);
  return arrival(yield* host(player, noticeForNewCode(context.random), termsOf(player.settings), context));
}

export function* findOpponent(context: TurnContext, { settings }: CommandOf<'find-opponent'>): StoreTask<Decision> {
  const { player } = withSettings(context.games, settings);
  const held = heldSeat(context, ({ by }) => by === 'lobby');
  if (held) return held;
  yield* requireReadable(LOBBY);
  yield* vacate(context.games);
  return arrival(yield* seek(player, LOBBY, termsOf(player.settings), context));
}

/** After a game against Alexa it means another of those, unless a person's offer is waiting. */
export function* rematch(context: TurnContext): StoreTask<Decision> {
  const { games, phase, now } = context;
  const held = heldSeat(context, ({ by }) => by === 'rematch');
  if (held) return held;
  const notice = games.seated && !liveMatch(games) ? noticeForRematch(games.seated.pointer.id) : undefined;
  const playsAgain = questionIn(phase, games).kind === 'play-again';
  if (playsAgain && !(notice && (yield* openMatchAt(notice, now))))
    return newGame(context, { kind: 'start', settings: {} });
  if (!notice || !games.seated) return saying('no-rematch');
  yield* requireReadable(notice);
  return arrival(yield* seek(games.player, notice, games.seated.match.battle, context));
}

export function* join(context: TurnContext, { digits }: CommandOf<'join'>): StoreTask<Decision> {
  const live = liveMatch(context.games);
  const isThatCode = live !== undefined && codeOf(live.pointer.notice) === digits;
  const held = live && !isOpen(live) ? heldSeat(context, () => isThatCode) : undefined;
  if (held) return held;
  if (digits.length !== CODE_LENGTH) {
    return { say: digits ? [{ kind: 'half-code', digits: digits.length }] : [], ask: { kind: 'code', digits } };
  }
  if (isThatCode) return saying('own-code');
  const joined = yield* joinByCode(context.games, digits, context);
  return typeof joined === 'string' ? codeRefused(joined) : arrival(joined);
}

/** What a request for a seat came to, when it has been played already. */
export function* seatAgain({ games, now }: TurnContext, command: ResolvedCommand): StoreTask<Decision> {
  const live = liveMatch(games);
  if (command.kind === 'join' && codeOf(live?.pointer.notice ?? '') !== command.digits) {
    return codeRefused(refusalBy(yield* matchPostedAt(noticeForCode(command.digits), now)));
  }
  return live ? arrival(games) : saying('done');
}

/**
 * The answer for a player who has a match going, or is already waiting by the route that they ask for. A request that
 * is said again after an apology may find its seat taken by its own first try, which is then no refusal.
 */
function heldSeat(
  { games, session }: TurnContext,
  isAsked: (route: Route) => boolean,
  mayBeOwn = true,
): Decision | undefined {
  const live = liveMatch(games);
  if (!live) return undefined;
  const asked = isAsked(routeOf(live.pointer.notice));
  if (isOpen(live)) return asked ? arrival(games) : undefined;
  const table = matchTable(live);
  const isNews = session.seen?.unjoined === true || (asked && mayBeOwn && shotsUpToOwn(table.view) === 0);
  return {
    games: focused(games, 'match'),
    say: [...(isNews ? [] : saying('already-in-match').say), ...standingOf(table)],
  };
}

function codeRefused(why: CodeRefusal): Decision {
  return { say: [{ kind: 'code-refused', why }], ask: why === 'unknown' ? { kind: 'code', digits: '' } : undefined };
}

function arrival(stored: Games): Decision {
  const { seated } = stored;
  if (!seated) return { stored, ...saying('no-match') };
  const games = focused(stored, 'match');
  const table = matchTable(seated);
  if (!isOpen(seated)) return { stored, games, say: [beginningOf(table), ...standingOf(table)] };
  const route = routeOf(seated.pointer.notice);
  const card = route.by === 'code' ? ({ kind: 'code', code: route.code } as const) : undefined;
  return { stored, games, say: [{ kind: 'invited', route }], card };
}

export function withdraw({ games }: TurnContext): Decision {
  const seated = liveMatch(games);
  if (!seated) return saying('no-invitation');
  if (!isOpen(seated)) return saying('already-in-match');
  const player = { ...games.player, match: undefined, focus: 'alexa' } as const;
  return {
    ...saying('invitation-cancelled'),
    games: { player, seated: { ...seated, match: leftBy(seated.match, seated.seat) } },
  };
}

export function tellDeadline(context: TurnContext): Decision {
  const match = liveMatch(context.games)?.match;
  return aside(context, { kind: 'deadline', hours: match && hoursLeft(match, context.now) });
}
