import type { Square } from '../../rules/square';
import { continued } from '../handlers/clarify';
import type { Question } from '../reply/statement';
import { pendingAside, type Session } from '../state/session';
import type { Bare, Command, Settings } from './command';

/** What the player means, once their words have been read against what was said before. */
export type ResolvedCommand =
  | Exclude<Command, Bare<'yes' | 'no' | 'cancel' | 'misheard'>>
  | Bare<'go-on' | 'ask-again' | 'apologise' | 'leave-match' | 'erase-confirmed'>
  | { readonly kind: 'abandon-confirmed'; readonly game: string; readonly settings: Partial<Settings> }
  | { readonly kind: 'give-up-confirmed'; readonly game: string }
  | { readonly kind: 'fire-instead'; readonly square: Square; readonly revision: string };

const START: ResolvedCommand = { kind: 'start', settings: {} };
const STOP: ResolvedCommand = { kind: 'stop' };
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
      return { yes: { kind: 'erase-confirmed' }, no: GO_ON, cancel: GO_ON };
    case 'offer': {
      const { square, revision, instead } = question;
      const shot: ResolvedCommand = { kind: 'fire', heard: { kind: 'square', square }, revision };
      return {
        yes: instead === undefined ? shot : { kind: 'fire-instead', square, revision },
        no: GO_ON,
        cancel: GO_ON,
      };
    }
    case 'code':
    case 'heading':
    case 'square':
      return { yes: ASK_AGAIN, no: GO_ON, cancel: GO_ON };
    case 'play':
    case 'play-again':
      return { yes: START, no: STOP, cancel: STOP };
    case 'continue':
      return { yes: { kind: 'resume' }, no: START, cancel: STOP };
    case 'recheck':
      return { yes: { kind: 'resume' }, no: STOP, cancel: STOP };
    case 'check':
      return { yes: { kind: 'check' }, no: STOP, cancel: STOP };
    case 'rematch':
      return { yes: { kind: 'rematch' }, no: { kind: 'leave-match' }, cancel: STOP };
    case 'shot':
    case 'answer':
    case 'ship':
    case 'say-again':
      return { yes: ASK_AGAIN, no: ASK_AGAIN, cancel: STOP };
  }
}

/** `standing` is the phase's own question, which a session that has not yet asked one is taken to have asked. */
export function resolve(heard: Command, session: Session, standing: Question): ResolvedCommand {
  const command = continued(heard, session.asked);
  if (command.kind === 'yes' || command.kind === 'no' || command.kind === 'cancel') {
    return meanings(session.asked ?? standing)[command.kind];
  }
  if (command.kind !== 'undo' && command.kind !== 'misheard') return command;
  const aside = pendingAside(session);
  const isMidQuestion = aside !== undefined && aside.kind !== 'continue';
  return { kind: isMidQuestion || (command.kind === 'misheard' && session.spent === 'nothing') ? 'apologise' : 'undo' };
}
