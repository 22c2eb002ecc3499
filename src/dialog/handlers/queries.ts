import { isOnPaper } from '../../game/games';
import type { Rules } from '../../rules/rule-sets';
import type { Side } from '../../rules/view';
import type { CommandOf } from '../input/command';
import { heardOnBoard } from '../input/heard';
import { lastTurns, outcomeOf, scoreOf } from '../reply/narration';
import { standingOf } from '../reply/news';
import type { Statement } from '../reply/statement';
import { type Decision, saying } from '../state/context';
import { type AtTable, opponentAt, type Phase } from '../state/phase';
import { withSquare } from './clarify';

export type Query = CommandOf<'status' | 'ships-left' | 'last-shots' | 'look' | 'read-line' | 'read-board' | 'fleet'>;

/** Answers a question about the game. It changes nothing. */
export function query(phase: Phase, command: Query): Decision {
  if (phase.kind === 'idle') return saying('no-game');
  const { view } = phase;
  const boards: readonly [Side, ...Side[]] = phase.kind === 'placing' ? ['you'] : ['opponent', 'you'];
  switch (command.kind) {
    case 'status':
      return { say: [...statusOf(phase), { kind: 'card-sent' }], card: { kind: 'status' } };
    case 'ships-left':
      return saying(phase.kind === 'placing' ? 'left-to-place' : 'afloat');
    case 'read-board':
      return { say: [{ kind: 'board', whose: command.whose }] };
    case 'last-shots':
      return view.shots.length > 0 ? { say: lastTurns(phase) } : saying('no-shots-yet');
    case 'look':
      return withSquare(view.rules, command, command.heard, (square) => ({
        say: (command.whose ? [command.whose] : boards).map((whose): Statement => ({ kind: 'look', whose, square })),
      }));
    case 'read-line':
      return readLine(view.rules, command, command.whose ?? boards[0]);
    case 'fleet':
      return fleet(phase, command);
  }
}

function statusOf(phase: Phase & AtTable): readonly Statement[] {
  const { table, view } = phase;
  if (phase.kind === 'placing') return [{ kind: 'placed-so-far', ships: view.own.ships.length }];
  const score = phase.kind === 'inviting' ? [] : [scoreOf(view, opponentAt(table))];
  return [...score, ...(table.kind === 'match' ? standingOf(table) : outcomeOf(phase))];
}

function readLine(rules: Rules, command: CommandOf<'read-line'>, whose: Side): Decision {
  const heard = heardOnBoard(rules, command.heard);
  if (heard.kind === 'square') return { say: [{ kind: 'look', whose, square: heard.square }] };
  if (heard.kind === 'row') return { say: [{ kind: 'line', whose, line: 'row', index: heard.row }] };
  const [index, other] = heard.kind === 'column' ? heard.columns : [];
  if (index !== undefined && other === undefined) return { say: [{ kind: 'line', whose, line: 'column', index }] };
  const say: Statement[] = heard.kind === 'off-board' ? [{ kind: 'off-board', size: rules.size }] : [];
  return { say, ask: { kind: 'square', heard, command } };
}

function fleet({ table, view }: AtTable, { whose, ship }: CommandOf<'fleet'>): Decision {
  if (whose === 'opponent' && !view.winner) return saying('fleet-secret');
  return whose === 'you' && isOnPaper(table) ? saying('ships-on-paper') : { say: [{ kind: 'fleet', whose, ship }] };
}
