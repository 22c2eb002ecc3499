import type { Bare, Command, Settings } from './command';
import type { Question } from './reply';

/** What the player means, once a yes or a no has been read against the question. */
export type Wish =
  | Exclude<Command, Bare<'yes' | 'no' | 'cancel'>>
  | Bare<'go-on' | 'ask-again' | 'leave-match' | 'erase-confirmed'>
  | { readonly kind: 'abandon-confirmed'; readonly game: string; readonly settings: Partial<Settings> }
  | { readonly kind: 'give-up-confirmed'; readonly game: string };

const START: Wish = { kind: 'start', settings: {} };
const STOP: Wish = { kind: 'stop' };
const GO_ON: Wish = { kind: 'go-on' };
const ASK_AGAIN: Wish = { kind: 'ask-again' };

/** "Cancel" drops a side question if there is one, and otherwise leaves the skill. */
function meanings(question: Question): Readonly<Record<'yes' | 'no' | 'cancel', Wish>> {
  switch (question.kind) {
    case 'abandon':
      return { yes: { ...question, kind: 'abandon-confirmed' }, no: GO_ON, cancel: GO_ON };
    case 'give-up':
      return { yes: { kind: 'give-up-confirmed', game: question.game }, no: GO_ON, cancel: GO_ON };
    case 'erase':
      return { yes: { kind: 'erase-confirmed' }, no: GO_ON, cancel: GO_ON };
    case 'hint': {
      const { square, stamp } = question;
      return { yes: { kind: 'fire', heard: { kind: 'square', square }, stamp }, no: GO_ON, cancel: GO_ON };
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

export function wishOf(command: Command, question: Question): Wish {
  return command.kind === 'yes' || command.kind === 'no' || command.kind === 'cancel'
    ? meanings(question)[command.kind]
    : command;
}
