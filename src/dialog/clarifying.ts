import { columnOf, rowOf, type Square, squareAt } from '../rules/square';
import type { Command } from './command';
import type { Heard } from './heard';
import type { Question } from './reply';
import { type Outcome, saying } from './turn';

/** Carries on with the square if it was heard clearly. Otherwise asks for what is missing, and never guesses. */
export function withSquare(command: Command, heard: Heard, carryOn: (square: Square) => Outcome): Outcome {
  if (heard.kind === 'square') return carryOn(heard.square);
  const ask: Question = { kind: 'square', heard, command };
  if (heard.kind === 'off-board') return { ...saying('off-board'), ask };
  return { ...(heard.kind === 'nothing' ? saying('no-square') : saying()), ask };
}

/** A bare square, half of one or a direction may be the rest of an earlier command. */
export function completed(command: Command, asked: Question | undefined): Command {
  if (asked?.kind === 'heading' && command.kind === 'direction') {
    return {
      kind: 'place',
      heard: { kind: 'square', square: asked.square },
      size: asked.size,
      direction: command.direction,
    };
  }
  if (command.kind !== 'fire' || command.stamp !== undefined) return command;
  if (asked?.kind === 'heading') {
    return { kind: 'place', heard: { kind: 'square', square: asked.square }, size: asked.size, end: command.heard };
  }
  if (asked?.kind === 'code' && command.heard.kind !== 'square') return { kind: 'join', digits: '' };
  if (asked?.kind !== 'square' || !('heard' in asked.command)) return command;
  const heard = combined(asked.heard, command.heard);
  const pending = asked.command;
  return pending.kind === 'place' && pending.heard.kind === 'square'
    ? { ...pending, end: heard }
    : { ...pending, heard };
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

function among(squares: readonly Square[]): Heard | undefined {
  const [square] = squares;
  if (square === undefined) return undefined;
  return squares.length === 1 ? { kind: 'square', square } : { kind: 'choice', squares };
}
