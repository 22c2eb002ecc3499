import { isOnPaper } from '../game/games';
import type { Side } from '../rules/view';
import { withSquare } from './clarifying';
import type { CommandOf } from './command';
import { standing } from './matches';
import { lastTurns, outcomeOf, scoreOf } from './narration';
import { type AtTable, opponentAt, type Phase } from './phase';
import type { Statement } from './reply';
import { type Outcome, saying } from './turn';

export type Query = CommandOf<'status' | 'ships-left' | 'last-shots' | 'look' | 'read-line' | 'fleet'>;

/** Answers a question about the game. It changes nothing. */
export function query(phase: Phase, command: Query): Outcome {
  if (phase.kind === 'idle') return saying('no-game');
  const { table, view } = phase;
  const boards: readonly [Side, ...Side[]] = phase.kind === 'placing' ? ['you'] : ['opponent', 'you'];
  switch (command.kind) {
    case 'status': {
      const whereItStands = phase.kind === 'aiming' ? [] : standing(phase);
      const say = [scoreOf(view, opponentAt(table)), ...outcomeOf(phase), ...whereItStands];
      return { say: [...say, { kind: 'card-sent' }], card: { kind: 'status' } };
    }
    case 'ships-left':
      return {
        say: [
          { kind: 'afloat', whose: 'opponent' },
          { kind: 'afloat', whose: 'you' },
        ],
      };
    case 'last-shots':
      return view.shots.length > 0 ? { say: lastTurns(phase) } : saying('no-shots-yet');
    case 'look':
      return withSquare(command, command.heard, (square) => ({
        say: (command.whose ? [command.whose] : boards).map((whose): Statement => ({ kind: 'look', whose, square })),
      }));
    case 'read-line':
      return readLine(command, command.whose ?? boards[0]);
    case 'fleet':
      return fleet(phase, command.whose);
  }
}

function readLine(command: CommandOf<'read-line'>, whose: Side): Outcome {
  const { heard } = command;
  if (heard.kind === 'row') return { say: [{ kind: 'line', whose, line: 'row', index: heard.row }] };
  const [index, other] = heard.kind === 'column' ? heard.columns : [];
  if (index !== undefined && other === undefined) return { say: [{ kind: 'line', whose, line: 'column', index }] };
  const refusal = heard.kind === 'off-board' ? saying('off-board') : saying();
  return { ...refusal, ask: { kind: 'square', heard, command } };
}

function fleet({ table, view }: AtTable, whose: Side): Outcome {
  if (whose === 'opponent' && !view.winner) return saying('fleet-secret');
  return whose === 'you' && isOnPaper(table) ? saying('ships-on-paper') : { say: [{ kind: 'fleet', whose }] };
}
