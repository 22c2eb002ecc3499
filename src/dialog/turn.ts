import { erasePlayer } from '../game/erasure';
import type { Games } from '../game/games';
import { type Env, type Followed, followPointer } from '../game/matchmaking/seating';
import { focusOnReturn, NEW_PLAYER, type Player } from '../game/player';
import { CURRENT_PLAYER, matchAt, read, type StoreTask, write, writeOnce } from '../game/store-task';
import { dispatch } from './dispatch';
import { approach, type Approached, isMatchRequest } from './handlers/matchmaking';
import { type Command, isLeaving } from './input/command';
import { resolve, type ResolvedCommand } from './input/resolve';
import { isMove } from './moves';
import { compose } from './reply/compose';
import { recap } from './reply/narration';
import { missedExchange, newsOf } from './reply/news';
import type { Reply, Statement } from './reply/statement';
import { type Decision, saying, type TurnContext } from './state/context';
import { phaseOf, questionIn, revisionOf } from './state/phase';
import { focusIn, hasMovedOn, NEW_SESSION, type Session } from './state/session';

export interface TurnInput extends Env {
  readonly session: Session;
  /** An earlier delivery of this request has been played. */
  readonly replayed: boolean;
}

/** During a game against Alexa, the match is read only for these and for an approach. */
const ABOUT_THE_MATCH: readonly Command['kind'][] = [
  'launch',
  'check',
  'switch',
  'cancel-invitation',
  'resign',
  'record',
];

/** One request: reads the player's games, decides, writes what changed, and replies. */
export function* takeTurn(heard: Command, input: TurnInput): StoreTask<Reply> {
  const found = yield* read(CURRENT_PLAYER);
  if (found === 'damaged') return yield* beginAfresh(heard, input);
  const { session } = input;
  const saved = found === 'missing' ? NEW_PLAYER : found;
  const player: Player = { ...saved, focus: focusIn(session) ?? focusOnReturn(saved) };
  const needsMatch = player.focus === 'match' || ABOUT_THE_MATCH.includes(heard.kind) || isMatchRequest(heard);
  const followed: Followed = needsMatch ? yield* followPointer(player, input) : { player };
  const games = { player: followed.player, seated: followed.seated };
  const context: TurnContext = { ...input, games, phase: phaseOf(games) };
  const command = resolve(heard, session, questionIn(context.phase, games));

  // A shot that was meant for a match must not fall on the game against Alexa.
  const wasInMatch = player.focus === 'match' && (session.seen !== undefined || followed.event === 'damaged');
  const isStray = wasInMatch && !games.seated && isMove(command);
  const { stored = games, ...decision }: Approached = isStray
    ? saying('no-match')
    : yield* carryOut(command, context, input.replayed);
  if (decision.games) yield* save(stored, decision.games);

  const greeting: Statement[] =
    command.kind === 'launch' ? [{ kind: found === 'missing' ? 'welcome' : 'welcome-back' }] : [];
  const say = [...greeting, ...newsOf(followed, session), ...missedExchange(context.phase, session), ...decision.say];
  return yield* compose(command, { ...decision, say }, decision.games ?? stored, context);
}

function* carryOut(command: ResolvedCommand, context: TurnContext, replayed: boolean): StoreTask<Approached> {
  if (isMatchRequest(command)) return yield* approach(context, command);
  if (command.kind === 'erase-confirmed') {
    yield* erasePlayer(context.now);
    return { ...saying('erased'), ask: 'end', stored: { player: NEW_PLAYER } };
  }
  if (!replayed && !isStale(command, context)) return dispatch(context, command);
  if (replayed && command.kind !== 'fire' && command.kind !== 'answer') return saying('done');
  return context.phase.table ? { say: recap(context.phase) } : saying('no-game');
}

/** Some wishes mean something only at the moment that the player last saw or heard. */
function isStale(command: ResolvedCommand, { phase, session }: TurnContext): boolean {
  if ('revision' in command && command.revision !== undefined)
    return command.revision !== (phase.table && revisionOf(phase));
  return (
    (command.kind === 'answer' || command.kind === 'undo') && phase.table?.kind === 'solo' && hasMovedOn(phase, session)
  );
}

/** The first write marks the request as played. The store skips a document that has not changed. */
function* save(before: Games, { player, seated }: Games): StoreTask<void> {
  const moved = seated && seated.match !== before.seated?.match ? seated : undefined;
  if (moved) yield* writeOnce(matchAt(moved.pointer.id), moved.match);
  yield* (moved ? write : writeOnce)(CURRENT_PLAYER, player);
}

/** The store has set the damaged document aside. */
function* beginAfresh(command: Command, input: TurnInput): StoreTask<Reply> {
  yield* write(CURRENT_PLAYER, NEW_PLAYER);
  const games = { player: NEW_PLAYER };
  const decision: Decision = { ...saying('game-damaged'), ask: isLeaving(command) ? 'end' : undefined };
  return yield* compose({ kind: 'launch' }, decision, games, {
    ...input,
    games,
    phase: phaseOf(games),
    session: NEW_SESSION,
  });
}
