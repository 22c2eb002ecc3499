import { erasePlayer } from '../game/erasure';
import { type Errand, matchAt, play, read, SPEAKER, write } from '../game/errand';
import type { Games } from '../game/games';
import { focusOnReturn, NEW_PLAYER, type Player } from '../game/player';
import { type Followed, followPointer, type Moment } from '../game/seating';
import { type Command, isLeaving } from './command';
import { approach, type Approached, isApproach } from './meeting';
import { focusIn, hasMovedOn, type Memory, NO_MEMORY } from './memory';
import { isMove } from './moves';
import { recap } from './narration';
import { missedExchange, newsOf } from './news';
import { phaseOf, questionIn, stampOf } from './phase';
import type { Reply, Statement } from './reply';
import { replyTo } from './replying';
import { respond } from './respond';
import { type Decision, saying, type Situation } from './situation';
import { type Wish, wishOf } from './wish';

export interface Occasion extends Moment {
  readonly memory: Memory;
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
export function* decide(command: Command, occasion: Occasion): Errand<Reply> {
  const found = yield* read(SPEAKER);
  if (found === 'damaged') return yield* beginAfresh(command, occasion);
  const { memory } = occasion;
  const saved = found === 'missing' ? NEW_PLAYER : found;
  const player: Player = { ...saved, focus: focusIn(memory) ?? focusOnReturn(saved) };
  const needsMatch = player.focus === 'match' || ABOUT_THE_MATCH.includes(command.kind) || isApproach(command);
  const followed: Followed = needsMatch ? yield* followPointer(player, occasion) : { player };
  const games = { player: followed.player, seated: followed.seated };
  const situation: Situation = { ...occasion, games, phase: phaseOf(games) };
  const wish = wishOf(command, memory, questionIn(situation.phase, games));

  // A shot that was meant for a match must not fall on the game against Alexa.
  const wasInMatch = player.focus === 'match' && (memory.seen !== undefined || followed.event === 'damaged');
  const isStray = wasInMatch && !games.seated && isMove(wish);
  const { stored = games, ...decision }: Approached = isStray
    ? saying('no-match')
    : yield* carryOut(wish, situation, occasion.replayed);
  if (decision.games) yield* save(stored, decision.games);

  const greeting: Statement[] =
    wish.kind === 'launch' ? [{ kind: found === 'missing' ? 'welcome' : 'welcome-back' }] : [];
  const say = [...greeting, ...newsOf(followed, memory), ...missedExchange(situation.phase, memory), ...decision.say];
  return yield* replyTo(wish, { ...decision, say }, decision.games ?? stored, situation);
}

function* carryOut(wish: Wish, situation: Situation, replayed: boolean): Errand<Approached> {
  if (isApproach(wish)) return yield* approach(situation, wish);
  if (wish.kind === 'erase-confirmed') {
    yield* erasePlayer(situation.now);
    return { ...saying('erased'), ask: 'end', stored: { player: NEW_PLAYER } };
  }
  if (!replayed && !isStale(wish, situation)) return respond(situation, wish);
  if (replayed && wish.kind !== 'fire' && wish.kind !== 'answer') return saying('done');
  return situation.phase.table ? { say: recap(situation.phase) } : saying('no-game');
}

/** Some wishes mean something only at the moment that the player last saw or heard. */
function isStale(wish: Wish, { phase, memory }: Situation): boolean {
  if ('stamp' in wish && wish.stamp !== undefined) return wish.stamp !== (phase.table && stampOf(phase));
  return (wish.kind === 'answer' || wish.kind === 'undo') && phase.table?.kind === 'solo' && hasMovedOn(phase, memory);
}

/** The first write marks the request as played. The store skips a document that has not changed. */
function* save(before: Games, { player, seated }: Games): Errand<void> {
  const moved = seated && seated.match !== before.seated?.match ? seated : undefined;
  if (moved) yield* play(matchAt(moved.pointer.id), moved.match);
  yield* (moved ? write : play)(SPEAKER, player);
}

/** The store has set the damaged document aside. */
function* beginAfresh(command: Command, occasion: Occasion): Errand<Reply> {
  yield* write(SPEAKER, NEW_PLAYER);
  const games = { player: NEW_PLAYER };
  const decision: Decision = { ...saying('game-damaged'), ask: isLeaving(command) ? 'end' : undefined };
  return yield* replyTo({ kind: 'launch' }, decision, games, {
    ...occasion,
    games,
    phase: phaseOf(games),
    memory: NO_MEMORY,
  });
}
