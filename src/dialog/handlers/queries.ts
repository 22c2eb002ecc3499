import { allows, type Table } from '../../game/tables/table';
import type { Side } from '../../rules/view';
import type { CommandOf } from '../input/command';
import { heardOnBoard } from '../input/heard';
import { lastTurns, scoreOf, standingOf } from '../reply/narration';
import type { Statement } from '../reply/statement';
import { type Decision, saying, type TurnContext } from '../state/context';
import { withSquare } from './steps';

// Questions about the game in hand. They change nothing.

export function aboutGame<C>(
  answer: (table: Table, command: C) => Decision,
): (context: TurnContext, command: C) => Decision {
  return ({ phase: { table } }, command) => (table ? answer(table, command) : saying('no-game'));
}

export function showStatus(table: Table): Decision {
  const { stage, view } = table;
  const say: readonly Statement[] =
    stage === 'placing'
      ? [{ kind: 'placed-so-far', ships: view.own.ships.length }]
      : [...(stage === 'inviting' ? [] : [scoreOf(table)]), ...standingOf(table)];
  return { say: [...say, { kind: 'card-sent' }], card: { kind: 'status' } };
}

export function shipsLeft({ stage }: Table): Decision {
  return saying(stage === 'placing' ? 'left-to-place' : 'afloat');
}

export function lastShots(table: Table): Decision {
  return table.view.shots.length > 0 ? { say: lastTurns(table) } : saying('no-shots-yet');
}

/** The boards that a question may be about, likeliest first. */
function boardsFor({ stage }: Table, whose: Side | undefined): readonly [Side, ...Side[]] {
  if (whose) return [whose];
  return stage === 'placing' ? ['you'] : ['opponent', 'you'];
}

export function look(table: Table, command: CommandOf<'look'>): Decision {
  return withSquare(table.view.rules, command, command.heard, (square) => ({
    say: boardsFor(table, command.whose).map((whose): Statement => ({ kind: 'look', whose, square })),
  }));
}

export function readLine(table: Table, command: CommandOf<'read-line'>): Decision {
  const { rules } = table.view;
  const [whose] = boardsFor(table, command.whose);
  const heard = heardOnBoard(rules, command.heard);
  if (heard.kind === 'square') return { say: [{ kind: 'look', whose, square: heard.square }] };
  if (heard.kind === 'row') return { say: [{ kind: 'line', whose, line: 'row', index: heard.row }] };
  const [index, other] = heard.kind === 'column' ? heard.columns : [];
  if (index !== undefined && other === undefined) return { say: [{ kind: 'line', whose, line: 'column', index }] };
  const say: Statement[] = heard.kind === 'off-board' ? [{ kind: 'off-board', size: rules.size }] : [];
  return { say, ask: { kind: 'square', heard, command } };
}

export function showFleet(table: Table, { whose, ship }: CommandOf<'fleet'>): Decision {
  if (whose === 'opponent' && !table.outcome) return saying('fleet-secret');
  return whose === 'you' && allows(table, 'answer')
    ? saying('ships-on-paper')
    : { say: [{ kind: 'fleet', whose, ship }] };
}
