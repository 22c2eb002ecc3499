import type { RequestEnv } from '../game/env';
import type { Games } from '../game/games';
import { type SeatingGoal, type Followed, followPointer } from '../game/matchmaking/following';
import type { News } from '../game/news';
import { asPlayer, type Focus, newPlayer, type Player, withNews, withoutNews } from '../game/player';
import {
  asUpkeep,
  CURRENT_PLAYER,
  type Found,
  matchAt,
  NewerFormat,
  read,
  type StoreTask,
  write,
  writeIfAble,
  writeOnce,
} from '../game/store-task';
import { dispatch } from './dispatch';
import { seatAgain } from './handlers/matchmaking';
import { headingOf } from './handlers/resume';
import type { HeardCommand } from './input/command';
import { asAnswer, resolve, type ResolvedCommand } from './input/resolve';
import { traitsOf } from './input/traits';
import { compose } from './reply/compose';
import { closingOf, openingOf } from './reply/greeting';
import { recap } from './reply/narration';
import { withReminders } from './reply/reminders';
import type { Reply } from './reply/reply';
import { type Decision, type DeviceInfo, rulesInHand, saying, type TurnContext, withGames } from './state/context';
import { phaseOf, questionIn, revisionOf } from './state/phase';
import { hasMovedOn, newsHeard, playerOf, type Session } from './state/session';

export interface TurnInput extends RequestEnv, DeviceInfo {
  readonly session: Session;
  /** An earlier delivery of this request has been played. */
  readonly replayed: boolean;
}

/** One request: reads the player's games, decides, writes what changed, and replies. */
export function* takeTurn(heard: HeardCommand, input: TurnInput): StoreTask<Reply> {
  const { session } = input;
  const found = yield* read(CURRENT_PLAYER);
  const player = playerOf(session, playerIn(found, input.requestKey), input.today);
  const meant = asAnswer(heard, session);
  const readsMatch = player.focus === 'match' || traitsOf(meant).match !== undefined;
  const { unreadable, ...games }: Followed = readsMatch
    ? yield* asUpkeep(followPointer(player, seatingGoalOf(meant, input.replayed), input))
    : { player };
  const context: TurnContext = { ...input, games, phase: phaseOf(games), isFirstVisit: found === 'missing' };
  const command = resolve(heard, session, questionIn(context.phase, games), rulesInHand(context));

  const decision = input.replayed
    ? yield* answerAgain(context, command)
    : (declined(context, command, player.focus, unreadable) ?? (yield* dispatch(context, command)));
  const news = decision.told ?? games.player.news;
  const stored = decision.stored ?? games;
  if (decision.games) yield* save(stored, decision.games, newsHeard(session, news));

  const after = withGames(context, decision.games ?? stored);
  const say = [
    ...openingOf(context, command, after, unreadable),
    ...decision.say,
    ...closingOf(context, command, decision),
  ];
  const reminded = yield* withReminders(after, command, { ...decision, say });
  const reply = yield* compose(context, command, reminded, after);
  // Last of all, when nothing can stop the reply any more. If it fails, the news is told again.
  if (after.games.player.news.some((item) => news.includes(item)))
    yield* writeIfAble(CURRENT_PLAYER, withoutNews(after.games.player, news));
  return reply;
}

/** A session that ends in silence has still heard its last reply. */
export function* endSession(session: Session): StoreTask<void> {
  const found = session.seen?.stage === 'finished' ? yield* read(CURRENT_PLAYER) : 'missing';
  if (typeof found === 'string') return;
  const player = asPlayer(found, session.colour);
  const heard = newsHeard(session, player.news);
  // Another player may have taken over on another device, and stays the one who is welcomed next.
  if (heard.length > 0) yield* writeIfAble(CURRENT_PLAYER, asPlayer(withoutNews(player, heard), found.colour));
}

function seatingGoalOf(command: HeardCommand | ResolvedCommand, replayed: boolean): SeatingGoal {
  const { whenReplayed, catchesUp, match } = traitsOf(command);
  if (replayed && whenReplayed === 'seat') return 'finish';
  return (catchesUp && match) || command.kind === 'find-opponent' ? 'keep-looking' : 'none';
}

/** The store has set a damaged document aside by now. */
function playerIn(found: Found<'player'>, id: string): Player {
  if (found === 'newer') throw new NewerFormat('A player');
  if (found === 'damaged') return withNews(newPlayer(id), { kind: 'player-damaged' });
  return found === 'missing' ? newPlayer(id) : found;
}

function* answerAgain(context: TurnContext, command: ResolvedCommand): StoreTask<Decision> {
  const { whenReplayed } = traitsOf(command);
  if (whenReplayed === 'answer') return yield* dispatch(context, command);
  if (whenReplayed === 'seat') return yield* seatAgain(context, command);
  if (whenReplayed === 'turn') return yield* turnAgain(context, command);
  return whenReplayed === 'recap' ? bringUpToDate(context) : saying('done');
}

/** The device may keep this reply's session, which must not point at the player or the game that was just left. */
function* turnAgain(context: TurnContext, command: ResolvedCommand): StoreTask<Decision> {
  const saved = yield* read(CURRENT_PLAYER);
  if (typeof saved === 'string') return saying('done');
  const changesPlayer = command.kind === 'switch-player';
  const player = asPlayer(saved, changesPlayer ? command.colour : context.games.player.colour);
  const stored = player.focus === 'match' ? yield* asUpkeep(followPointer(player, 'none', context)) : { player };
  if (changesPlayer) return { stored, say: [{ kind: 'playing-as', colour: player.colour }] };
  return { stored, say: player.focus === context.games.player.focus ? saying('done').say : headingOf(player.focus) };
}

/** The answer to a command that was meant for a game that is gone, or for an earlier state of it. */
function declined(
  context: TurnContext,
  command: ResolvedCommand,
  meant: Focus,
  unreadable = false,
): Decision | undefined {
  const { games, phase, session } = context;
  const { move, match, perishable } = traitsOf(command);
  if (unreadable && (match === 'needs' || (move && meant === 'match'))) return saying();
  if (move && phase.table?.focus !== meant) {
    const isDamaged = games.player.news.some(({ kind }) => kind.endsWith('-damaged'));
    if (meant === 'match' && (isDamaged || session.seen)) return saying('no-match');
    if (isDamaged) return saying();
  }
  if (command.kind === 'fire' && hasYetToHearRules(context)) return saying('rules-first');
  // Where two share a device, a move is that of the side that was called, and the turn may have passed since.
  const isSided = phase.view?.team !== undefined && (move === true || command.kind === 'give-up-confirmed');
  const isStale =
    'revision' in command && command.revision !== undefined
      ? command.revision !== (phase.table && revisionOf(phase.table))
      : (isSided || perishable) && !phase.table?.remote && hasMovedOn(phase, session);
  return isStale ? bringUpToDate(context) : undefined;
}

/** A stranger may have set the rules, and this reply is the first that is sure to say them. */
function hasYetToHearRules({ games, phase, session: { seen } }: TurnContext): boolean {
  const isNew = games.seated?.isFirstSight === true && (seen?.game !== phase.table?.id || seen?.unjoined === true);
  return isNew && phase.kind === 'aiming' && phase.table.remote?.route.by === 'lobby';
}

function bringUpToDate({ phase }: TurnContext): Decision {
  return phase.table ? { say: recap(phase.table) } : saying('no-game');
}

/** The first write marks the request as played. The store skips a document that has not changed. */
function* save(before: Games, { player, seated }: Games, heard: readonly News[]): StoreTask<void> {
  const moved = seated && seated.match !== before.seated?.match ? seated : undefined;
  if (moved) yield* writeOnce(matchAt(moved.pointer.id), moved.match);
  yield* (moved ? write : writeOnce)(CURRENT_PLAYER, withoutNews(player, heard));
}
