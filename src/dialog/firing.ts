import { withOwnShot } from '../game/games';
import { hintFor } from '../game/solo';
import type { Square } from '../rules/square';
import { withSquare } from './clarifying';
import type { CommandOf } from './command';
import { withEnding } from './ending';
import { shotsOf, told, volley } from './narration';
import { type AtTable, type Phase, phaseOf, stampOf } from './phase';
import type { Offer } from './reply';
import { type Decision, saying, type Situation } from './situation';
import { tipFor } from './tips';

type Aiming = Situation<Phase<'aiming'>>;

export function fire(situation: Aiming, command: CommandOf<'fire'>): Decision {
  return withSquare(
    situation.phase.view.rules,
    command,
    command.heard,
    (square) => pointless(situation.phase, square) ?? shoot(situation, square),
  );
}

export function pointless({ view }: AtTable, square: Square): Decision | undefined {
  const earlier = shotsOf(view, 'you').find((shot) => shot.square === square);
  if (earlier) return { say: [{ kind: 'already-shot', square, result: earlier.result }] };
  return view.target.chart.squares[square] === 'clear' ? { say: [{ kind: 'ruled-out', square }] } : undefined;
}

function shoot(situation: Aiming, square: Square): Decision {
  const { table, view } = situation.phase;
  const games = withOwnShot(situation.games, table, square, situation.now);
  const after = phaseOf(games);
  const [own, ...theirs] = after.view?.shots.slice(view.shots.length) ?? [];
  if (!own || !after.table) throw new Error('A shot left no trace in the log');
  const { target } = after.view;
  const coached = table.kind === 'solo' && after.kind === 'aiming';
  return withEnding(situation, {
    games,
    say: [
      { kind: 'own-shot', shot: told(own, target), shipsLeft: target.chart.afloat.length },
      ...volley(after, theirs, { live: true }),
      ...(coached ? tipFor(games.player, shotsOf(after.view, 'you').length) : []),
    ],
  });
}

/** Asks before firing at a square that the player may not have chosen. */
export function offerShot(at: AtTable, offer: Omit<Offer, 'kind' | 'stamp'>): Decision {
  return { say: [], ask: { kind: 'offer', stamp: stampOf(at), ...offer } };
}

export function hint({ phase }: Aiming): Decision {
  if (phase.table.kind === 'match') return saying('no-hints');
  return offerShot(phase, { why: 'hint', square: hintFor(phase.view.target.chart, stampOf(phase)) });
}
