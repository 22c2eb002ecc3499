import { unfinishedSolo } from '../../game/player';
import { hintFor } from '../../game/solo';
import { allows, type Table } from '../../game/tables/table';
import { woundIn } from '../../rules/regions';
import type { Square } from '../../rules/square';
import { shotsOf, type View } from '../../rules/view';
import type { CommandOf } from '../input/command';
import type { Offer } from '../reply/question';
import type { Plain, Statement } from '../reply/statement';
import { tipFor } from '../reply/tips';
import { type Decision, saying, type TurnContext } from '../state/context';
import { revisionOf, seedOf } from '../state/phase';
import { play, withSquare } from './steps';

type Aiming = TurnContext<'aiming'>;

/** `withAnswer`: the shot came in one breath with a paper answer. */
export function fire(context: Aiming, command: CommandOf<'fire'>, withAnswer = false): Decision {
  const { view } = context.phase;
  return withSquare(view.rules, command, command.heard, (square) => {
    const refusal = pointless(view, square);
    if (refusal) return refusal;
    const isGuess = command.heard.kind === 'square' && command.heard.doubt;
    if (isGuess && !allows(context.phase.table, 'undo'))
      return offerShot(context.phase.table, { why: 'meant', square });
    const { table, ...fired } = play(context, { kind: 'fire', square, withAnswer });
    return { ...fired, say: [...fired.say, ...tipFor(context.games.player, table)] };
  });
}

export function pointless(view: View, square: Square): Decision | undefined {
  return (
    alreadyShot(view, square) ??
    (view.target.chart.squares[square] === 'clear' ? { say: [{ kind: 'ruled-out', square }] } : undefined)
  );
}

function alreadyShot(view: View, square: Square): Decision | undefined {
  const earlier = shotsOf(view, 'you').find((shot) => shot.square === square);
  return earlier && { say: [{ kind: 'already-shot', square, result: earlier.result }] };
}

/** A shot that is said again after an apology may be the very one that passed the turn. */
export function fireOutOfTurn(context: TurnContext<'waiting'>, { heard }: CommandOf<'fire'>): Decision {
  const again = heard.kind === 'square' ? alreadyShot(context.phase.view, heard.square) : undefined;
  return again ?? tooSoon(context, 'out-of-turn');
}

/** With a game against Alexa to hand, a shot that the match cannot take says how to get there. */
export function tooSoon({ games }: TurnContext, why: Plain): Decision {
  return unfinishedSolo(games.player) ? saying(why, 'solo-waits') : saying(why);
}

/** Asks before firing at a square that the player may not have chosen. */
export function offerShot(table: Table, offer: Omit<Offer, 'kind' | 'revision'>): Decision {
  return { say: [], ask: { kind: 'offer', revision: revisionOf(table), ...offer } };
}

export function hint({ phase: { table, view } }: Aiming): Decision {
  if (!table.coached) return saying('no-hints');
  return offerShot(table, { why: 'hint', square: hintFor(view.target.chart, seedOf(table)) });
}

/** "Should I try C7?" is a question, so it ends in one. */
export function advise({ phase: { table, view } }: Aiming, command: CommandOf<'advise'>): Decision {
  return withSquare(view.rules, command, command.heard, (square) => {
    const refusal = pointless(view, square);
    if (refusal) return refusal;
    const leads = woundIn(view)?.leads ?? [];
    const advice: Statement = table.coached
      ? { kind: 'advice', square, better: leads.includes(square) ? undefined : leads[0] }
      : { kind: 'no-hints' };
    return { ...offerShot(table, { why: 'meant', square }), say: [advice] };
  });
}
