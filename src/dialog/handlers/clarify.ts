import { CODE_LENGTH } from '../../game/matchmaking/notice';
import type { Rules } from '../../rules/rule-sets';
import { columnOf, rowOf, type Square, squareAt } from '../../rules/square';
import type { Command } from '../input/command';
import { among, type Heard, heardOnBoard } from '../input/heard';
import type { Question } from '../reply/statement';
import { type Decision, saying } from '../state/context';

/** Carries on with the square if it was heard clearly. Otherwise asks for what is missing, and never guesses. */
export function withSquare(
  rules: Rules,
  command: Command,
  said: Heard,
  carryOn: (square: Square) => Decision,
): Decision {
  const heard = heardOnBoard(rules, said);
  if (heard.kind === 'square') return carryOn(heard.square);
  const ask: Question = { kind: 'square', heard, command };
  if (heard.kind === 'off-board') return { say: [{ kind: 'off-board', size: rules.size }], ask };
  // "Cruiser" alone is a good start to placing one.
  const isMissed = heard.kind === 'nothing' && !(command.kind === 'place' && command.ship && !command.end);
  return { ...(isMissed ? saying('no-square') : saying()), ask };
}

/** A bare square, half of one, a direction or a few digits may be the rest of an earlier command. */
export function continued(command: Command, asked: Question | undefined): Command {
  const isSquare = (command.kind === 'fire' && command.revision === undefined) || command.kind === 'meant';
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
