import { isOnPaper, mayArrange, withSolo } from '../../game/games';
import { type Solo, undone } from '../../game/solo';
import type { Square } from '../../rules/square';
import type { CommandOf } from '../input/command';
import { shotsOf } from '../reply/narration';
import { andThen, type Decision, saying, type TurnContext } from '../state/context';
import { type AtTable, type Phase, phaseAt } from '../state/phase';
import { hasMovedOn, lastSaid } from '../state/session';
import { withSquare } from './clarify';
import { fire, offerShot, pointless } from './fire';
import { takeBack } from './place';

type AtPlay = TurnContext<Phase & AtTable>;

export function undo(context: AtPlay): Decision {
  const { table } = context.phase;
  if (mayArrange(table) && lastSaid(context.session, 'ship-placed')) return takeBack(context, { kind: 'take-back' });
  return table.kind === 'solo' ? undoIn(context, table.solo) : saying('no-undo');
}

function undoIn({ games, phase: { table, view } }: AtPlay, before: Solo): Decision {
  const solo = undone(before);
  if (!solo) return saying('nothing-to-undo');
  const kept = phaseAt({ kind: 'solo', solo }).view.shots;
  const changed = view.shots.filter((shot, index) => shot.result !== kept[index]?.result);
  const own = changed.find((shot) => shot.by === 'you')?.square;
  const answer = isOnPaper(table) ? changed.find((shot) => shot.by === 'opponent')?.square : undefined;
  const cost = solo.tookBack && !before.tookBack ? saying('kept-from-records').say : [];
  return { games: withSolo(games, solo), say: [{ kind: 'taken-back', own, answer }, ...cost] };
}

/** "No, I said B5". If the last reply fired a shot, the player wants it back, and not a second one. */
export function meant(context: AtPlay, command: CommandOf<'meant'>): Decision {
  const { phase, session } = context;
  return withSquare(phase.view.rules, command, command.heard, (square) => {
    const justFired = session.spent === 'a-shot' && !hasMovedOn(phase, session);
    const instead = justFired ? shotsOf(phase.view, 'you').at(-1)?.square : undefined;
    if (instead !== undefined && instead !== square) {
      return phase.table.kind === 'solo' ? offerShot(phase, { why: 'meant', square, instead }) : saying('no-undo');
    }
    if (phase.kind !== 'aiming') return saying();
    return pointless(phase, square) ?? offerShot(phase, { why: 'meant', square });
  });
}

/** Takes back the player's last shot, though not a paper answer that came with it, and fires another. */
export function fireInstead(context: TurnContext, square: Square): Decision {
  const { phase } = context;
  if (phase.kind === 'idle' || phase.kind === 'finished' || phase.table.kind === 'match') return saying('game-changed');
  const takenBack = undoIn({ ...context, phase }, { ...phase.table.solo, rewind: undefined });
  return andThen(context, takenBack, ({ phase: after, ...next }) =>
    after.kind === 'aiming'
      ? fire({ ...next, phase: after }, { kind: 'fire', heard: { kind: 'square', square } })
      : saying(),
  );
}
