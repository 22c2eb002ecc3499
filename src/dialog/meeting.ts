import type { Errand } from '../game/errand';
import { focused, type Games, isOpen, liveMatch, type Seated, withMatch } from '../game/games';
import { joinByCode } from '../game/joining';
import { leftBy } from '../game/match';
import { CODE_LENGTH, codeOf, LOBBY, noticeForNewCode, noticeForRematch } from '../game/notice';
import { host, openMatchAt, seek, vacate } from '../game/seating';
import type { Command, CommandOf } from './command';
import { shotsUpToOwn } from './narration';
import { beginningOf, meetingOf, phaseInMatch, standingOf } from './news';
import { type Decision, saying, type Situation } from './situation';
import { start } from './starting';
import type { Wish } from './wish';

/** Each way to ask for a match, and how it brings the two players together. */
const APPROACHES = { invite: 'code', join: 'code', 'find-opponent': 'lobby', rematch: 'rematch' } as const;

export type Approach = CommandOf<keyof typeof APPROACHES>;

export function isApproach(wish: Wish | Command): wish is Approach {
  return wish.kind in APPROACHES;
}

/** Seating makes its own writes, in order. `stored` is how they left the games. */
export interface Approached extends Decision {
  readonly stored?: Games;
}

export function* approach(situation: Situation, command: Approach): Errand<Approached> {
  const { games, memory } = situation;
  const live = liveMatch(games);
  if (live && !isOpen(live)) {
    const isNews = memory.seen?.stage === 'open' || isAnswerTo(command, live);
    return {
      games: focused(games, 'match'),
      say: [...(isNews ? [] : saying('already-in-match').say), ...standingOf(live)],
    };
  }
  if (command.kind === 'join') return yield* join(situation, command.digits);
  if (live && meetingOf(live).by === APPROACHES[command.kind]) return arrival(games);
  if (command.kind === 'rematch') return yield* rematch(situation);
  yield* vacate(games);
  if (command.kind === 'find-opponent') return arrival(yield* seek(games.player, LOBBY, situation));
  return arrival(yield* host(games.player, noticeForNewCode(situation.random), situation));
}

/** A retry may find the seat that it asks for already taken, by its own earlier try. */
function isAnswerTo(command: Approach, seated: Seated): boolean {
  if (command.kind === 'invite' || shotsUpToOwn(phaseInMatch(seated).view) > 0) return false;
  if (command.kind === 'join') return codeOf(seated.pointer.notice) === command.digits;
  return meetingOf(seated).by === APPROACHES[command.kind];
}

/** After a game against Alexa it means another of those, unless a person's offer is waiting. */
function* rematch(situation: Situation): Errand<Approached> {
  const { games, phase, now } = situation;
  const notice = games.seated && !liveMatch(games) ? noticeForRematch(games.seated.pointer.id) : undefined;
  const afterSolo = phase.kind === 'finished' && phase.table.kind === 'solo';
  if (afterSolo && !(notice && (yield* openMatchAt(notice, now)))) return start(situation);
  return notice ? arrival(yield* seek(games.player, notice, situation)) : saying('no-rematch');
}

function* join(situation: Situation, digits: string): Errand<Approached> {
  const { games } = situation;
  if (digits.length !== CODE_LENGTH) {
    return { say: digits ? [{ kind: 'half-code', digits: digits.length }] : [], ask: { kind: 'code', digits } };
  }
  if (codeOf(liveMatch(games)?.pointer.notice ?? '') === digits) return saying('own-code');
  const joined = yield* joinByCode(games, digits, situation);
  if (typeof joined !== 'string') return arrival(joined);
  const ask = joined === 'unknown' ? ({ kind: 'code', digits: '' } as const) : undefined;
  return { say: [{ kind: 'code-refused', why: joined }], ask };
}

function arrival(stored: Games): Approached {
  const { seated } = stored;
  if (!seated) return { stored, ...saying('no-match') };
  const games = focused(stored, 'match');
  if (!isOpen(seated)) return { stored, games, say: [beginningOf(seated), ...standingOf(seated)] };
  const meeting = meetingOf(seated);
  const card = meeting.by === 'code' ? ({ kind: 'code', code: meeting.code } as const) : undefined;
  return { stored, games, say: [{ kind: 'invited', meeting }], card };
}

export function withdraw({ games }: Situation): Decision {
  const seated = liveMatch(games);
  if (!seated) return saying('no-invitation');
  if (!isOpen(seated)) return saying('already-in-match');
  const player = { ...games.player, match: undefined, focus: 'alexa' } as const;
  return { ...saying('invitation-cancelled'), games: withMatch({ player }, seated, leftBy(seated.match, seated.seat)) };
}
