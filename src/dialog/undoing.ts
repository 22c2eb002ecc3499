import { isOnPaper, mayArrange, withSolo } from '../game/games';
import { type Solo, undone } from '../game/solo';
import type { Square } from '../rules/square';
import { withSquare } from './clarifying';
import type { CommandOf } from './command';
import { fire, offerShot, pointless } from './firing';
import { hasMovedOn, lastSaid } from './memory';
import { shotsOf } from './narration';
import { type AtTable, type Phase, phaseAt } from './phase';
import { takeBack } from './placing';
import { andThen, type Decision, saying, type Situation } from './situation';

type AtPlay = Situation<Phase & AtTable>;

export function undo(situation: AtPlay): Decision {
  const { table } = situation.phase;
  if (mayArrange(table) && lastSaid(situation.memory, 'ship-placed')) return takeBack(situation, { kind: 'take-back' });
  return table.kind === 'solo' ? undoIn(situation, table.solo) : saying('no-undo');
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
export function meant(situation: AtPlay, command: CommandOf<'meant'>): Decision {
  const { phase, memory } = situation;
  return withSquare(phase.view.rules, command, command.heard, (square) => {
    const justFired = memory.spent === 'a-shot' && !hasMovedOn(phase, memory);
    const instead = justFired ? shotsOf(phase.view, 'you').at(-1)?.square : undefined;
    if (instead !== undefined && instead !== square) {
      return phase.table.kind === 'solo' ? offerShot(phase, { why: 'meant', square, instead }) : saying('no-undo');
    }
    if (phase.kind !== 'aiming') return saying();
    return pointless(phase, square) ?? offerShot(phase, { why: 'meant', square });
  });
}

/** Takes back the player's last shot, though not a paper answer that came with it, and fires another. */
export function fireInstead(situation: Situation, square: Square): Decision {
  const { phase } = situation;
  if (phase.kind === 'idle' || phase.kind === 'finished' || phase.table.kind === 'match') return saying('game-changed');
  const takenBack = undoIn({ ...situation, phase }, { ...phase.table.solo, rewind: undefined });
  return andThen(situation, takenBack, ({ phase: after, ...next }) =>
    after.kind === 'aiming'
      ? fire({ ...next, phase: after }, { kind: 'fire', heard: { kind: 'square', square } })
      : saying(),
  );
}
