import type { Errand } from '../game/errand';
import { type Games, idOf, liveMatch, type Seated, withMatch } from '../game/games';
import { joinByCode } from '../game/joining';
import { leftBy, stageOf } from '../game/match';
import { CODE_LENGTH, codeOf, LOBBY, noticeForNewCode, noticeForRematch } from '../game/notice';
import type { Focus } from '../game/player';
import { host, seek, vacate } from '../game/seating';
import { otherSeat } from '../rules/battle';
import { isComplete } from '../rules/fleet';
import type { CommandOf } from './command';
import { outcomeOf, shotsUpToOwn, volley } from './narration';
import { type AtTable, type Phase, phaseAt } from './phase';
import type { Card, Meeting, Memory, Statement } from './reply';
import { start } from './starting';
import { type Outcome, saying, type Turn } from './turn';

export function focused(games: Games, focus: Focus): Games {
  return games.player.focus === focus ? games : { ...games, player: { ...games.player, focus } };
}

export function phaseInMatch(seated: Seated): Phase & AtTable {
  return phaseAt({ kind: 'match', ...seated });
}

/** What has happened in a match that this session has not been told. */
export function news(phase: Phase, { told }: Memory): Outcome {
  if (phase.kind === 'idle' || phase.table.kind !== 'match' || stageOf(phase.table.match) === 'open') return saying();
  const { table, view } = phase;
  const known = told?.game === idOf(table) ? told : undefined;
  const { opener, turnRule } = table.match.battle;
  const begins = shotsUpToOwn(view) === 0 && !view.winner && (known?.stage ?? 'open') === 'open';
  const ending = known?.stage === 'finished' ? [] : outcomeOf(phase);
  const say: readonly Statement[] = [
    ...(begins ? [{ kind: 'match-begun', opener: opener === table.seat ? 'you' : 'opponent', turnRule } as const] : []),
    ...volley(phase, view.shots.slice(Math.max(shotsUpToOwn(view), known?.shots ?? 0)), { live: true }),
    ...ending,
  ];
  return ending.length > 0 ? { say, card: { kind: 'final' } } : { say };
}

/** Whom a match is waiting for. */
export function standing(phase: Phase): readonly Statement[] {
  if (phase.table?.kind !== 'match') return [];
  const { pointer, match, seat } = phase.table;
  if (stageOf(match) === 'open') return [{ kind: 'still-open', meeting: meetingOf(pointer.notice) }];
  if (phase.kind === 'waiting') {
    return [{ kind: isComplete(match.fleets[otherSeat(seat)]) ? 'their-turn' : 'opponent-placing' }];
  }
  return phase.kind === 'aiming' ? [{ kind: 'your-turn' }] : [];
}

/** Turns to the match, and says how it stands. */
export function visitMatch(games: Games, seated: Seated, memory: Memory): Outcome {
  const phase = phaseInMatch(seated);
  const fresh = news(phase, memory);
  const opening = fresh.say.at(-1)?.kind === 'match-begun';
  const state = phase.kind === 'finished' && fresh.say.length === 0 ? outcomeOf(phase) : standing(phase);
  const evident = opening && state[0]?.kind !== 'opponent-placing';
  return { ...fresh, games: focused(games, 'match'), say: [...fresh.say, ...(evident ? [] : state)] };
}

export function withdraw({ games }: Turn): Outcome {
  const seated = liveMatch(games);
  if (!seated) return saying('no-invitation');
  if (stageOf(seated.match) !== 'open') return saying('already-in-match');
  const withdrawn = withMatch(games, seated, leftBy(seated.match, seated.seat));
  return { ...saying('invitation-cancelled'), games: focused(withdrawn, 'alexa') };
}

export type Approach = CommandOf<'invite' | 'find-opponent' | 'rematch' | 'join'>;

const MEETINGS = { invite: 'code', 'find-opponent': 'lobby', rematch: 'rematch' } as const;

/** Looks for a match. Its writes have an order, so it makes them itself, and returns the games as stored. */
export function* approach(turn: Turn, command: Approach): Errand<{ stored: Games; outcome: Outcome }> {
  const { games, memory } = turn;
  const live = liveMatch(games);
  if (live && stageOf(live.match) === 'playing') {
    const known = memory.told?.stage !== 'open' && !isAnswerTo(command, live);
    const visit = visitMatch(games, live, memory);
    return {
      stored: games,
      outcome: { ...visit, say: [...(known ? saying('already-in-match').say : []), ...visit.say] },
    };
  }
  const result = command.kind === 'join' ? yield* join(turn, command.digits) : yield* offer(turn, command.kind);
  if ('say' in result) return { stored: games, outcome: result };
  return { stored: result, outcome: arrival(result, memory) };
}

/** A retry may find the seat that it asks for already taken, by its own earlier try. */
function isAnswerTo(command: Approach, seated: Seated): boolean {
  const { notice } = seated.pointer;
  if (command.kind === 'invite' || shotsUpToOwn(phaseInMatch(seated).view) > 0) return false;
  return command.kind === 'join' ? codeOf(notice) === command.digits : meetingOf(notice).by === MEETINGS[command.kind];
}

function* offer(turn: Turn, kind: 'invite' | 'find-opponent' | 'rematch'): Errand<Games | Outcome> {
  const { games } = turn;
  const open = liveMatch(games);
  const by = MEETINGS[kind];
  if (open && meetingOf(open.pointer.notice).by === by) return games;
  if (by === 'rematch') {
    if (turn.phase.kind === 'finished' && turn.phase.table.kind === 'solo') return start(turn);
    if (open || !games.seated) return saying('no-rematch');
    return yield* seek(games.player, noticeForRematch(games.seated.pointer.id), turn);
  }
  yield* vacate(games);
  return yield* by === 'lobby'
    ? seek(games.player, LOBBY, turn)
    : host(games.player, noticeForNewCode(turn.random), turn);
}

function* join(turn: Turn, digits: string): Errand<Games | Outcome> {
  const { games } = turn;
  if (digits.length !== CODE_LENGTH) {
    return { say: digits ? [{ kind: 'half-code', digits: digits.length }] : [], ask: { kind: 'code' } };
  }
  if (codeOf(liveMatch(games)?.pointer.notice ?? '') === digits) return saying('own-code');
  const joined = yield* joinByCode(games, digits, turn);
  if (typeof joined !== 'string') return joined;
  return { say: [{ kind: 'code-refused', why: joined }], ask: joined === 'unknown' ? { kind: 'code' } : undefined };
}

function arrival(games: Games, memory: Memory): Outcome {
  const { seated } = games;
  if (!seated) return saying('no-match');
  if (stageOf(seated.match) !== 'open') return visitMatch(games, seated, memory);
  const meeting = meetingOf(seated.pointer.notice);
  const card: Card | undefined = meeting.by === 'code' ? { kind: 'code', code: meeting.code } : undefined;
  return { games: focused(games, 'match'), say: [{ kind: 'invited', meeting }], card };
}

function meetingOf(notice: string): Meeting {
  const code = codeOf(notice);
  if (code) return { by: 'code', code };
  return { by: notice === LOBBY ? 'lobby' : 'rematch' };
}
