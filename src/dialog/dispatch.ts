import type { StoreTask } from '../game/store-task';
import { erase, giveUp, offerToErase, turnToMatch } from './handlers/give-up';
import { findOpponent, invite, join, rematch, withdraw } from './handlers/matchmaking';
import { aboutGame, lastShots, look, readLine, shipsLeft, showFleet, showStatus } from './handlers/queries';
import { check, launch, leaveMatch, resume, switchGames } from './handlers/resume';
import { abandon, changeSettings, choosePlacement, start } from './handlers/start';
import { aside, askAgain, explainRules, fallback, leave, repeat, tellRecord } from './handlers/talk';
import { fireInstead } from './handlers/undo';
import type { ResolvedCommand } from './input/resolve';
import { isMove, type MoveKind } from './input/traits';
import { playMove } from './moves';
import { andThen, type Decision, saying, type TurnContext } from './state/context';

type Handled = Exclude<ResolvedCommand['kind'], MoveKind>;

/** A handler that reads or writes documents of its own is a task. */
type Handler<K extends Handled> = (
  context: TurnContext,
  command: ResolvedCommand & { readonly kind: K },
) => Decision | StoreTask<Decision>;

/** The commands that act alike in every phase. The rest are in `moves.ts`. */
const HANDLERS: { readonly [K in Handled]: Handler<K> } = {
  launch,
  resume,
  check,
  switch: switchGames,
  'leave-match': leaveMatch,

  start: (context, { settings }) => start(context, settings),
  'abandon-confirmed': abandon,
  'choose-placement': choosePlacement,
  set: changeSettings,
  'fire-instead': fireInstead,

  invite,
  join,
  'find-opponent': findOpponent,
  rematch,
  'cancel-invitation': withdraw,

  resign: (context) => andThen(context, turnToMatch(context), (next) => playMove(next, { kind: 'give-up' })),
  'give-up-confirmed': giveUp,
  erase: offerToErase,
  'erase-confirmed': erase,

  status: aboutGame(showStatus),
  'ships-left': aboutGame(shipsLeft),
  'last-shots': aboutGame(lastShots),
  look: aboutGame(look),
  'read-line': aboutGame(readLine),
  'read-board': aboutGame((_, { whose }) => ({ say: [{ kind: 'board', whose }] })),
  fleet: aboutGame(showFleet),

  stop: leave,
  pause: leave,
  repeat,
  fallback,
  'ask-again': askAgain,
  'go-on': () => saying('carry-on'),
  apologise: () => saying('sorry'),
  help: (context) => aside(context, { kind: 'help', phase: context.phase.kind }),
  rules: explainRules,
  record: tellRecord,
  'unknown-ship': (context, statement) => aside(context, statement),
  settings: (context) => aside(context, { kind: 'settings', settings: context.games.player.settings }),
  think: (context) => aside(context, { kind: 'take-your-time' }),
  chat: (context) => aside(context, { kind: 'chat' }),
  alerts: (context) => aside(context, { kind: 'no-alerts' }),
};

export function* dispatch(context: TurnContext, command: ResolvedCommand): StoreTask<Decision> {
  if (isMove(command)) return playMove(context, command);
  const decided = (HANDLERS[command.kind] as Handler<Handled>)(context, command);
  return 'say' in decided ? decided : yield* decided;
}
