import { erasePlayer } from '../game/erasure';
import { type Errand, matchAt, play, read, SPEAKER, write } from '../game/errand';
import { type Games, idOf } from '../game/games';
import { stageOf } from '../game/match';
import { noticeForRematch } from '../game/notice';
import { NEW_PLAYER, type Player } from '../game/player';
import { type Followed, followPointer, type Moment, openMatchAt } from '../game/seating';
import { completed } from './clarifying';
import type { Command } from './command';
import { approach, news, phaseInMatch } from './matches';
import { isMove } from './moves';
import { outcomeOf, recap } from './narration';
import { opponentAt, type Phase, phaseOf, questionIn, stampOf } from './phase';
import { type Memory, NO_MEMORY, type Question, type Reply, type Statement } from './reply';
import { respond } from './respond';
import { type Outcome, saying, type Turn } from './turn';
import { type Wish, wishOf } from './yes-no';

export interface Occasion extends Moment {
  readonly memory: Memory;
  /** An earlier delivery of this request has been played. */
  readonly replayed: boolean;
}

/** These turn to the match and give its news themselves. They are also all that reads it during a game with Alexa. */
const VISITS: readonly Wish['kind'][] = ['launch', 'check', 'switch', 'invite', 'join', 'find-opponent', 'rematch'];
const NEEDS_MATCH: readonly (Wish | Command)['kind'][] = [...VISITS, 'cancel-invitation', 'record'];

/** "Repeat" looks past these to what was said before. */
const PASSING: readonly Wish['kind'][] = ['repeat', 'think', 'fallback'];

/** One turn of the conversation: reads the player's games, decides, writes what changed, and replies. */
export function* decide(command: Command, occasion: Occasion): Errand<Reply> {
  const { memory } = occasion;
  const found = yield* read(SPEAKER);
  if (found === 'damaged') {
    yield* write(SPEAKER, NEW_PLAYER);
    return yield* replyTo({ kind: 'launch' }, { player: NEW_PLAYER }, saying('game-damaged'), NO_MEMORY, occasion);
  }
  const player = inSessionFocus(found === 'missing' ? NEW_PLAYER : found, memory);
  const followed: Followed =
    player.focus === 'match' || NEEDS_MATCH.includes(command.kind)
      ? yield* followPointer(player, occasion)
      : { player };
  const games = { player: followed.player, seated: followed.seated };
  const turn: Turn = { ...occasion, games, phase: phaseOf(games) };
  const wish = wishOf(completed(command, memory.asked), memory.asked ?? questionIn(turn.phase, games));

  if (wish.kind === 'erase-confirmed') {
    yield* erasePlayer(occasion.now);
    return yield* replyTo(wish, { player: NEW_PLAYER }, { ...saying('erased'), ask: 'end' }, memory, occasion);
  }
  const matchIsGone = player.focus === 'match' && !games.seated;
  const { stored, outcome } =
    wish.kind === 'invite' || wish.kind === 'join' || wish.kind === 'find-opponent' || wish.kind === 'rematch'
      ? yield* approach(turn, wish)
      : { stored: games, outcome: withheld(turn, wish, occasion.replayed, matchIsGone) ?? respond(turn, wish) };
  if (outcome.games) yield* save(stored, outcome.games);

  const told = VISITS.includes(wish.kind) || wish.kind === 'resume' || outcome.ask === 'end' || occasion.replayed;
  const tidings = told ? saying() : news(turn.phase, memory);
  const greeting = wish.kind === 'launch' ? saying(found === 'missing' ? 'welcome' : 'welcome-back') : saying();
  const say = [...greeting.say, ...tidingsOf(followed), ...tidings.say, ...outcome.say];
  return yield* replyTo(wish, outcome.games ?? stored, { ...tidings, ...outcome, say }, memory, occasion);
}

/** A session keeps to the game it was told about, though another device may have turned to the other one. */
function inSessionFocus(player: Player, { told }: Memory): Player {
  return told ? { ...player, focus: told.opponent === 'alexa' ? 'alexa' : 'match' } : player;
}

/** The answer to a wish that must not be carried out: one played already, or meant for a game that has moved on. */
function withheld({ phase }: Turn, wish: Wish, replayed: boolean, matchIsGone: boolean): Outcome | undefined {
  const shoots = wish.kind === 'fire' || wish.kind === 'answer';
  const stale = shoots && wish.stamp !== undefined && wish.stamp !== (phase.table && stampOf(phase));
  if (replayed || stale) return shoots && phase.table ? { say: recap(phase) } : saying(stale ? 'no-game' : 'done');
  return matchIsGone && isMove(wish) ? saying('no-match') : undefined;
}

/** The last write is the one that marks the request as played. */
function* save(before: Games, { player, seated }: Games): Errand<void> {
  const moved = seated && seated.match !== before.seated?.match ? seated : undefined;
  if (player !== before.player) yield* (moved ? write : play)(SPEAKER, player);
  if (moved) yield* play(matchAt(moved.pointer.id), moved.match);
}

/** What became of the match, where the player would not otherwise hear of it. */
function tidingsOf({ event, seated, player }: Followed): readonly Statement[] {
  if (event === 'lapsed' || event === 'damaged') return [{ kind: `match-${event}` }];
  return event === 'finished' && seated && player.focus === 'alexa' ? outcomeOf(phaseInMatch(seated)) : [];
}

function* replyTo(
  wish: Wish,
  games: Games,
  { say, ask, card }: Outcome,
  memory: Memory,
  { now }: Moment,
): Errand<Reply> {
  const phase = phaseOf(games);
  const earnedShot = say.some(({ kind }) => kind === 'own-shot') && phase.view?.shots.at(-1)?.by === 'you';
  const question = ask ?? (yield* withRematchOffer(questionIn(phase, games, earnedShot), games, now));
  const { settings } = games.player;
  return {
    statements: say,
    question,
    card,
    settings: wish.kind === 'repeat' ? { ...settings, spelling: true } : settings,
    shown: phase.table && {
      view: phase.view,
      opponent: opponentAt(phase.table),
      phase: phase.kind,
      stamp: stampOf(phase),
    },
    memory: {
      said: PASSING.includes(wish.kind) ? memory.said : say,
      asked: question === 'end' ? undefined : question,
      fallbacks: wish.kind === 'fallback' ? memory.fallbacks + 1 : 0,
      told: toldOf(phase),
    },
  };
}

function* withRematchOffer(question: Question, { seated }: Games, now: number): Errand<Question> {
  if (question.kind !== 'rematch' || !seated) return question;
  return { ...question, offered: (yield* openMatchAt(noticeForRematch(seated.pointer.id), now)) !== undefined };
}

function toldOf({ table, view }: Phase): Memory['told'] {
  if (!table) return undefined;
  const open = table.kind === 'match' && stageOf(table.match) === 'open';
  const stage = view.winner ? 'finished' : open ? 'open' : 'playing';
  return { opponent: opponentAt(table), game: idOf(table), shots: view.shots.length, stage };
}
