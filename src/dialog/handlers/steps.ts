import { makeMove } from '../../game/tables';
import type { Applied, Move, Stage } from '../../game/tables/table';
import { type Heard, heardOnBoard } from '../../hearing/heard';
import type { Rules } from '../../rules/rule-sets';
import type { Square } from '../../rules/square';
import { narrate } from '../reply/narration';
import type { Question, SquareCommand } from '../reply/question';
import { type Decision, saying, type TurnContext } from '../state/context';

// The two steps that most handlers share.

/** Makes a move at the table in hand, and tells what happened. */
export function play(context: TurnContext<Stage>, move: Move): Decision & Applied {
  const { games, table, events } = makeMove(context.games, context.phase.table, move, context);
  return { say: narrate(events, table), events, table, ...(table !== context.phase.table && { games }) };
}

/** Carries on with the square if it was heard clearly. Otherwise asks for what is missing, and never guesses. */
export function withSquare(
  rules: Rules,
  command: SquareCommand,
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
