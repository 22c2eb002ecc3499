import { boardOf } from '../../render/marks';
import { type Battle, newBattle, otherSeat, type Seat, shotsBy, turnOf, withShot } from '../../rules/battle';
import type { Fleet } from '../../rules/fleet';
import { formatSquare, parseShips } from '../../rules/notation';
import { viewOf } from '../../rules/view';
import type { Both } from '../referee';
import type { Replay } from '../replays';
import { watersOf } from './waters';

/** A replay, played through. */
export interface Film {
  readonly replay: Replay;
  readonly names: Both<string>;
  readonly fleets: Both<Fleet>;
  readonly battle: Battle;
}

export interface Frame {
  readonly boards: readonly HTMLElement[];
  readonly caption: string;
  readonly tone: string;
}

export function filmOf(replay: Replay, names: Both<string>): Film {
  const fleets = [parseShips(replay.fleets[0]) ?? [], parseShips(replay.fleets[1]) ?? []] as const;
  const battle = (parseShips(replay.shots) ?? [])
    .flat()
    .reduce(
      (sofar, square) => withShot(sofar, fleets[otherSeat(turnOf(sofar))], square),
      newBattle('hit-again', replay.opener),
    );
  return { replay, names, fleets, battle };
}

/** The scene after some number of shots. */
export function frameOf({ replay, names, fleets, battle: whole }: Film, shots: number, shipsShown: boolean): Frame {
  const battle = { ...whole, shots: whole.shots.slice(0, shots) };
  const last = battle.shots.at(-1);
  const over = shots === whole.shots.length;
  const watersAt = (seat: Seat): HTMLElement => {
    const { own } = viewOf(battle, fleets, seat);
    const owner = { name: names[seat], shotsFired: shotsBy(battle, seat).length, won: over && replay.winner === seat };
    const board = boardOf(shipsShown || over ? own : { ...own, ships: [] });
    return watersOf(board, owner, last?.by === seat ? undefined : last?.square);
  };
  const boards = [watersAt(0), watersAt(1)];
  if (over) return { boards, caption: replay.verdict, tone: 'verdict' };
  if (!last) return { boards, caption: `${names[replay.opener]} fires first`, tone: '' };
  return {
    boards,
    caption: `${names[last.by]} fires at ${formatSquare(last.square)}: ${last.result}`,
    tone: last.result,
  };
}
