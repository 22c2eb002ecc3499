import { CODE_LENGTH } from '../../game/matchmaking/notice';
import { columnOf, rowOf, type Square, squareAt } from '../../rules/square';
import type { Question } from '../reply/question';
import type { Command } from './command';
import { among, type Heard } from './heard';

/** A few words may be the rest of the command that the last question was about. */
export function continued(command: Command, asked: Question | undefined): Command {
  const heard =
    (command.kind === 'fire' && command.revision === undefined) || command.kind === 'meant' ? command.heard : undefined;
  if (asked?.kind === 'square') return withMissingSquare(command, heard, asked);
  if (asked?.kind === 'heading') return withHeading(command, heard, asked);
  if (asked?.kind === 'code') {
    if (command.kind !== 'join') return heard && heard.kind !== 'square' ? { kind: 'join', digits: '' } : command;
    const digits = asked.digits + command.digits;
    return digits.length === CODE_LENGTH ? { kind: 'join', digits } : command;
  }
  if (asked?.kind === 'which-ship' && command.kind === 'place' && command.ship) {
    const shot = asked.command.kind === 'answer' && command.heard.kind !== 'nothing' && { heard: command.heard };
    return { ...asked.command, ship: command.ship, ...shot, ...(command.revision && { revision: command.revision }) };
  }
  if (asked?.kind === 'result' && command.kind === 'answer' && command.revision === undefined) {
    return {
      kind: 'correct',
      heard: { kind: 'square', square: asked.square },
      result: command.result,
      ship: command.ship,
    };
  }
  if (asked?.kind === 'where' && (command.kind === 'together' || command.kind === 'invite')) {
    return { kind: command.kind, settings: { ...asked.settings, ...command.settings } };
  }
  if (asked?.kind === 'side' && command.kind === 'direction')
    return { heard: { kind: 'square', square: asked.square }, ...command };
  // A square that is named while the last shot is in question is meant in its place.
  const isShotInDoubt =
    (asked?.kind === 'offer' && asked.instead !== undefined) ||
    (asked?.kind === 'confirm' && asked.command.kind === 'undo');
  return heard && isShotInDoubt ? { kind: 'meant', heard } : command;
}

function withHeading(
  command: Command,
  heard: Heard | undefined,
  { square, ship }: Question & { readonly kind: 'heading' },
): Command {
  const begun = { kind: 'place', heard: { kind: 'square', square }, ship } as const;
  if (
    command.kind === 'direction' ||
    (command.kind === 'place' && command.heard.kind === 'nothing' && command.direction && !command.moves)
  )
    return { ...begun, direction: command.direction };
  if (!heard) return command;
  return heard.kind === 'square' && heard.square === square ? begun : { ...begun, end: heard };
}

function withMissingSquare(
  command: Command,
  said: Heard | undefined,
  asked: Question & { readonly kind: 'square' },
): Command {
  const picked =
    command.kind === 'pick' && asked.heard.kind === 'choice' ? asked.heard.squares.at(command.index) : undefined;
  const later: Heard | undefined = picked === undefined ? said : { kind: 'square', square: picked };
  const pending = asked.command;
  if (!later) return command;
  const heard = combined(asked.heard, later);
  if (pending.kind === 'place' && pending.from && pending.from.kind !== 'square') return { ...pending, from: heard };
  if (pending.kind === 'place')
    return pending.heard.kind === 'square' ? { ...pending, end: heard } : { ...pending, heard };
  if (heard.kind !== 'square' || couldBe(asked.heard, heard.square)) return { ...pending, heard };
  return pending.kind === 'meant' ? { ...pending, heard } : command;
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
