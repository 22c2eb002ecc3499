import { CODE_LENGTH } from '../../game/matchmaking/notice';
import type { Settings } from '../../game/settings';
import { lengthOf, type Rules } from '../../rules/rule-sets';
import type { ShipKind } from '../../rules/ship';
import { columnOf, rowOf, type Square, squareAt } from '../../rules/square';
import type { Question } from '../reply/question';
import { pendingAside, type Session } from '../state/session';
import type { Bare, Command, HeardCommand, ShipName } from './command';
import { among, type Heard } from './heard';

/** What the player means, once their words have been read against what was said before. */
export type ResolvedCommand =
  | Exclude<Command, Bare<'yes' | 'no' | 'cancel' | 'misheard'>>
  | Bare<'go-on' | 'ask-again' | 'apologise' | 'leave-match'>
  | { readonly kind: 'erase-confirmed'; readonly player: string }
  | { readonly kind: 'abandon-confirmed'; readonly game: string; readonly settings: Partial<Settings> }
  | { readonly kind: 'unknown-ship'; readonly ship: ShipKind }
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
      return { yes: { ...question, kind: 'erase-confirmed' }, no: GO_ON, cancel: GO_ON };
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
    case 'which-ship':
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
export function resolve(heard: HeardCommand, session: Session, standing: Question, rules: Rules): ResolvedCommand {
  const ship = 'ship' in heard && heard.ship ? kindNamed(heard.ship, rules) : undefined;
  if (ship && lengthOf(rules, ship) === undefined && !['play', 'play-again'].includes(standing.kind))
    return { kind: 'unknown-ship', ship };
  const command = continued({ ...heard, ...(ship && { ship }) } as Command, session.asked);
  if (command.kind === 'yes' || command.kind === 'no' || command.kind === 'cancel') {
    return meanings(session.asked ?? standing)[command.kind];
  }
  if (command.kind !== 'undo' && command.kind !== 'misheard') return command;
  const aside = pendingAside(session);
  const isMidQuestion = aside !== undefined && aside.kind !== 'continue';
  return { kind: isMidQuestion || (command.kind === 'misheard' && session.spent === 'nothing') ? 'apologise' : 'undo' };
}

function kindNamed(name: ShipName, { fleet }: Rules): ShipKind | undefined {
  return name === 'longest' || name === 'shortest' ? fleet.at(name === 'longest' ? 0 : -1)?.kind : name;
}

/** A bare square, half of one, a ship, a direction or a few digits may be the rest of an earlier command. */
function continued(command: Command, asked: Question | undefined): Command {
  const isSquare = (command.kind === 'fire' && command.revision === undefined) || command.kind === 'meant';
  if (asked?.kind === 'which-ship' && command.kind === 'place' && command.ship) {
    const shot = asked.command.kind === 'answer' && command.heard.kind !== 'nothing' && { heard: command.heard };
    return { ...asked.command, ship: command.ship, ...shot };
  }
  if (asked?.kind === 'heading') {
    const { square, ship } = asked;
    const begun = { kind: 'place', heard: { kind: 'square', square }, ship } as const;
    if (command.kind === 'direction') return { ...begun, direction: command.direction };
    if (!isSquare) return command;
    return command.heard.kind === 'square' && command.heard.square === square
      ? begun
      : { ...begun, end: command.heard };
  }
  if (asked?.kind === 'code') {
    if (command.kind !== 'join')
      return isSquare && command.heard.kind !== 'square' ? { kind: 'join', digits: '' } : command;
    const digits = asked.digits + command.digits;
    return digits.length === CODE_LENGTH ? { kind: 'join', digits } : command;
  }
  if (!isSquare || asked?.kind !== 'square' || !('heard' in asked.command)) return command;
  const pending = asked.command;
  const heard = combined(asked.heard, command.heard);
  if (pending.kind === 'place')
    return pending.heard.kind === 'square' ? { ...pending, end: heard } : { ...pending, heard };
  return heard.kind === 'square' && !couldBe(asked.heard, heard.square) ? command : { ...pending, heard };
}

/** A whole square that does not fit the half before it is a new command. */
function couldBe(heard: Heard, square: Square): boolean {
  if (heard.kind === 'choice') return heard.squares.includes(square);
  if (heard.kind === 'column') return heard.columns.includes(columnOf(square));
  return heard.kind !== 'row' || heard.row === rowOf(square);
}

function combined(earlier: Heard, later: Heard): Heard {
  const columns = later.kind === 'column' ? later.columns : later.kind === 'row' ? later.orColumns : undefined;
  const row = later.kind === 'row' ? later.row : undefined;
  switch (earlier.kind) {
    case 'column':
      return among(row === undefined ? [] : squaresAt(earlier.columns, row)) ?? unlessNothing(later, earlier);
    case 'row':
      return among(squaresAt(columns ?? [], earlier.row)) ?? unlessNothing(later, earlier);
    case 'choice': {
      const named = earlier.squares.filter((square) => rowOf(square) === row || columns?.includes(columnOf(square)));
      return among(named) ?? unlessNothing(later, earlier);
    }
    case 'square':
    case 'off-board':
    case 'nothing':
      return later;
  }
}

function unlessNothing(later: Heard, earlier: Heard): Heard {
  return later.kind === 'nothing' ? earlier : later;
}

function squaresAt(columns: readonly number[], row: number): readonly Square[] {
  return columns.flatMap((column) => squareAt(column, row) ?? []);
}
