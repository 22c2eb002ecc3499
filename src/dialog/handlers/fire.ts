import { withOwnShot } from '../../game/games';
import { hintFor } from '../../game/solo';
import type { Square } from '../../rules/square';
import type { CommandOf } from '../input/command';
import { shotsOf, told, volley } from '../reply/narration';
import type { Offer } from '../reply/statement';
import { tipFor } from '../reply/tips';
import { type Decision, saying, type TurnContext } from '../state/context';
import { type AtTable, type Phase, phaseOf, revisionOf } from '../state/phase';
import { withSquare } from './clarify';
import { withEnding } from './give-up';

type Aiming = TurnContext<Phase<'aiming'>>;

export function fire(context: Aiming, command: CommandOf<'fire'>): Decision {
  return withSquare(
    context.phase.view.rules,
    command,
    command.heard,
    (square) => pointless(context.phase, square) ?? shoot(context, square),
  );
}

export function pointless({ view }: AtTable, square: Square): Decision | undefined {
  const earlier = shotsOf(view, 'you').find((shot) => shot.square === square);
  if (earlier) return { say: [{ kind: 'already-shot', square, result: earlier.result }] };
  return view.target.chart.squares[square] === 'clear' ? { say: [{ kind: 'ruled-out', square }] } : undefined;
}

function shoot(context: Aiming, square: Square): Decision {
  const { table, view } = context.phase;
  const games = withOwnShot(context.games, table, square, context.now);
  const after = phaseOf(games);
  const [own, ...theirs] = after.view?.shots.slice(view.shots.length) ?? [];
  if (!own || !after.table) throw new Error('A shot left no trace in the log');
  const { target } = after.view;
  const coached = table.kind === 'solo' && after.kind === 'aiming';
  return withEnding(context, {
    games,
    say: [
      { kind: 'own-shot', shot: told(own, target), shipsLeft: target.chart.afloat.length },
      ...volley(after, theirs, { live: true }),
      ...(coached ? tipFor(games.player, shotsOf(after.view, 'you').length) : []),
    ],
  });
}

/** Asks before firing at a square that the player may not have chosen. */
export function offerShot(at: AtTable, offer: Omit<Offer, 'kind' | 'revision'>): Decision {
  return { say: [], ask: { kind: 'offer', revision: revisionOf(at), ...offer } };
}

export function hint({ phase }: Aiming): Decision {
  if (phase.table.kind === 'match') return saying('no-hints');
  return offerShot(phase, { why: 'hint', square: hintFor(phase.view.target.chart, revisionOf(phase)) });
}
