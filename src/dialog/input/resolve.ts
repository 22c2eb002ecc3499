import type { Startable } from '../../game/player';
import type { Settings } from '../../game/settings';
import { cornerOf } from '../../rules/regions';
import { lengthOf, type Rules } from '../../rules/rule-sets';
import type { ShipKind } from '../../rules/ship';
import type { Square } from '../../rules/square';
import type { Question } from '../reply/question';
import { pendingAside, type Session } from '../state/session';
import {
  type Bare,
  type Command,
  type DoubtableCommand,
  type HeardCommand,
  isDoubtable,
  type ShipName,
} from './command';
import { continued } from './continued';
import { inContext } from './in-context';

/** What the player means, once their words have been read against what was said before. */
export type ResolvedCommand =
  | Exclude<Command, Bare<'yes' | 'no' | 'cancel' | 'misheard' | 'corner' | 'next' | 'pick' | 'unsure'>>
  | { readonly kind: 'unsure'; readonly command: DoubtableCommand }
  | Bare<'go-on' | 'ask-again' | 'apologise' | 'leave-match'>
  | { readonly kind: 'erase-confirmed'; readonly player: string }
  | {
      readonly kind: 'abandon-confirmed';
      readonly game: string;
      readonly focus: Startable;
      readonly settings: Partial<Settings>;
    }
  | { readonly kind: 'unknown-ship'; readonly ship: ShipKind }
  | { readonly kind: 'give-up-confirmed'; readonly game: string }
  | { readonly kind: 'fire-instead'; readonly square: Square; readonly revision: string; readonly forgiven?: boolean };

const START: ResolvedCommand = { kind: 'start', settings: {} };
const STOP: ResolvedCommand = { kind: 'stop' };
const MISS = { kind: 'answer', result: 'miss' } as const;
const GO_ON: ResolvedCommand = { kind: 'go-on' };
const ASK_AGAIN: ResolvedCommand = { kind: 'ask-again' };

/** "Cancel" drops a side question if there is one, and otherwise leaves the skill. */
function meanings(question: Question): Readonly<Record<'yes' | 'no' | 'cancel', ResolvedCommand>> {
  switch (question.kind) {
    case 'abandon':
      return { yes: { ...question, kind: 'abandon-confirmed' }, no: GO_ON, cancel: GO_ON };
    case 'give-up':
      return { yes: { kind: 'give-up-confirmed', game: question.game }, no: GO_ON, cancel: GO_ON };
    case 'erase':
      return { yes: { ...question, kind: 'erase-confirmed' }, no: GO_ON, cancel: GO_ON };
    case 'offer': {
      const { square, revision, instead, forgiven } = question;
      const shot: ResolvedCommand = { kind: 'fire', heard: { kind: 'square', square }, revision };
      return {
        yes: instead === undefined ? shot : { kind: 'fire-instead', square, revision, forgiven },
        no: GO_ON,
        cancel: GO_ON,
      };
    }
    case 'confirm':
    case 'drop-invitation':
      return { yes: question.command, no: GO_ON, cancel: GO_ON };
    case 'code':
    case 'where':
    case 'side':
    case 'result':
    case 'heading':
    case 'which-ship':
    case 'square':
      return { yes: ASK_AGAIN, no: GO_ON, cancel: GO_ON };
    case 'play':
    case 'play-again':
      return { yes: START, no: STOP, cancel: STOP };
    case 'continue':
      return { yes: { kind: 'resume' }, no: START, cancel: STOP };
    case 'other-game':
      return { yes: { kind: 'switch', to: question.to }, no: STOP, cancel: STOP };
    case 'recheck':
      return { yes: { kind: 'resume' }, no: STOP, cancel: STOP };
    case 'check':
      return { yes: { kind: 'check' }, no: STOP, cancel: STOP };
    case 'rematch':
      return { yes: { kind: 'rematch' }, no: { kind: 'leave-match' }, cancel: STOP };
    case 'answer':
      return { yes: ASK_AGAIN, no: { kind: 'unsure', command: MISS }, cancel: STOP };
    case 'ship':
      return { yes: ASK_AGAIN, no: ASK_AGAIN, cancel: question.reciting ? { kind: 'recite', stop: true } : STOP };
    case 'who':
    case 'shot':
    case 'say-again':
      return { yes: ASK_AGAIN, no: ASK_AGAIN, cancel: STOP };
  }
}

/**
 * What a command may come to as an answer to the last question. It is known before any game is read.
 * A `switch-player` that it gives is acted on at once, since the player decides which games are read.
 */
export function asAnswer(heard: HeardCommand, { asked }: Session): HeardCommand | ResolvedCommand {
  if (asked?.kind === 'rematch' && heard.kind === 'start' && heard.again) return { kind: 'rematch' };
  return asked && (heard.kind === 'yes' || heard.kind === 'no') ? meanings(asked)[heard.kind] : heard;
}

/** `standing` is the phase's own question, which a session that has not yet asked one is taken to have asked. */
export function resolve(heard: HeardCommand, session: Session, standing: Question, rules: Rules): ResolvedCommand {
  const ship = 'ship' in heard && heard.ship ? kindNamed(heard.ship, rules) : undefined;
  if (ship && lengthOf(rules, ship) === undefined && !['play', 'play-again'].includes(standing.kind))
    return { kind: 'unknown-ship', ship };
  const asked = session.asked ?? standing;
  const command = continued(inContext({ ...heard, ...(ship && { ship }) } as Command, session, asked), session.asked);
  if (command.kind === 'unsure') return doubtfully(resolve(command.command, session, standing, rules));
  if (command.kind === 'yes' || command.kind === 'no' || command.kind === 'cancel')
    return meanings(asked)[command.kind];
  if (command.kind === 'start' && command.again && asked.kind === 'rematch') return { kind: 'rematch' };
  // To an opponent who is waiting for a rematch, "let's play" may well be a yes.
  if (
    command.kind === 'start' &&
    asked.kind === 'rematch' &&
    asked.offered &&
    Object.keys(command.settings).length === 0
  )
    return { kind: 'unsure', command };
  if (command.kind === 'corner')
    return { kind: 'fire', heard: { kind: 'square', square: cornerOf(rules, command.corner) } };
  if (command.kind === 'next') return session.next ?? { kind: 'resume' };
  if (command.kind === 'keep-going' && asked.kind !== 'shot') return { kind: 'resume' };
  if (command.kind === 'pick') return { kind: 'fallback' };
  return command.kind === 'undo' || command.kind === 'misheard' ? takingBack(command.kind, session) : command;
}

function doubtfully(command: ResolvedCommand): ResolvedCommand {
  if (isDoubtable(command)) return { kind: 'unsure', command };
  return command.kind === 'rematch' ? ASK_AGAIN : command;
}

function takingBack(kind: 'undo' | 'misheard', session: Session): ResolvedCommand {
  const aside = pendingAside(session);
  if (aside?.kind === 'confirm' && aside.command.kind === 'undo' && kind === 'undo') return aside.command;
  if (aside && aside.kind !== 'continue') return { kind: 'apologise' };
  if (kind === 'undo') return { kind };
  return session.lastEffect === 'nothing' ? { kind: 'apologise' } : { kind: 'unsure', command: { kind: 'undo' } };
}

function kindNamed(name: ShipName, { fleet }: Rules): ShipKind | undefined {
  return name === 'longest' || name === 'shortest' ? fleet.at(name === 'longest' ? 0 : -1)?.kind : name;
}
