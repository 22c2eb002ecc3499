import { allows, type Stage } from '../../game/tables/table';
import type { Square } from '../../rules/square';
import { shotsOf } from '../../rules/view';
import type { CommandOf } from '../input/command';
import { andThen, type Decision, isIn, saying, type TurnContext } from '../state/context';
import { hasMovedOn, lastSaid } from '../state/session';
import { fire, offerShot, pointless } from './fire';
import { takeBack } from './place';
import { play, withSquare } from './steps';

export function undo(context: TurnContext<Stage>): Decision {
  const { table } = context.phase;
  if (allows(table, 'arrange') && lastSaid(context.session, 'ship-placed'))
    return takeBack(context, { kind: 'take-back' });
  return allows(table, 'undo') ? play(context, { kind: 'undo' }) : saying('no-undo');
}

/** "No, I said B5". If the last reply fired a shot, the player wants it back, and not a second one. */
export function meant({ phase, session }: TurnContext<Stage>, command: CommandOf<'meant'>): Decision {
  const { table, view } = phase;
  return withSquare(view.rules, command, command.heard, (square) => {
    const justFired = session.spent === 'a-shot' && !hasMovedOn(phase, session);
    const instead = justFired ? shotsOf(view, 'you').at(-1)?.square : undefined;
    if (instead !== undefined && instead !== square) {
      return allows(table, 'undo') ? offerShot(table, { why: 'meant', square, instead }) : saying('no-undo');
    }
    if (phase.kind !== 'aiming') return saying();
    return pointless(view, square) ?? offerShot(table, { why: 'meant', square });
  });
}

/** Takes back the player's last shot, though not a paper answer that came with it, and fires another. */
export function fireInstead(context: TurnContext, { square }: { readonly square: Square }): Decision {
  if (!isIn(context, 'aiming', 'answering') || !allows(context.phase.table, 'undo')) return saying('game-changed');
  return andThen(context, play(context, { kind: 'undo', shotOnly: true }), (next) =>
    isIn(next, 'aiming') ? fire(next, { kind: 'fire', heard: { kind: 'square', square } }) : saying(),
  );
}
