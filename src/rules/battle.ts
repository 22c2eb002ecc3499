import { type Answer, answerTo, type Fleet } from './fleet';
import type { Rules, TurnRule } from './rule-sets';
import type { Square } from './square';

export const SEATS = [0, 1] as const;
export type Seat = (typeof SEATS)[number];

export interface Shot extends Answer {
  readonly by: Seat;
}

/** The public record of a game. It holds no ships, so both sides may read all of it. */
export interface Battle {
  readonly rules: Rules;
  readonly turnRule: TurnRule;
  readonly opener: Seat;
  readonly shots: readonly Shot[];
  readonly concededBy?: Seat;
}

export function newBattle(rules: Rules, turnRule: TurnRule, opener: Seat): Battle {
  return { rules, turnRule, opener, shots: [] };
}

export function otherSeat(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

export function shotsBy(battle: Battle, seat: Seat): readonly Shot[] {
  return battle.shots.filter((shot) => shot.by === seat);
}

/** The turn follows from the latest run of shots, so correcting an older answer replays nothing. */
export function turnOf(battle: Battle): Seat {
  const last = battle.shots.at(-1);
  if (!last) return battle.opener;
  return KEEPS_TURN[battle.turnRule](battle, last) ? last.by : otherSeat(last.by);
}

const KEEPS_TURN: Readonly<Record<TurnRule, (battle: Battle, last: Shot) => boolean>> = {
  'hit-again': ({ shots }, last) =>
    last.result !== 'miss' &&
    !shots.some((shot) => shot !== last && shot.by === last.by && shot.square === last.square),
  alternate: () => false,
  salvo: (battle, last) => salvoBy(battle, last.by).left > 0,
};

export interface Salvo {
  readonly fired: number;
  readonly left: number;
}

/** The progress of the current salvo, under the salvo rule. */
export function salvoOf(battle: Battle): Salvo | undefined {
  return battle.turnRule === 'salvo' ? salvoBy(battle, turnOf(battle)) : undefined;
}

/** A shot for each ship afloat. The opener's first is half that, which offsets the advantage of going first. */
function salvoBy(battle: Battle, seat: Seat): Salvo {
  const start = battle.shots.findLastIndex(({ by }) => by !== seat) + 1;
  const afloat = battle.rules.fleet.length - shipsSunkBy(battle, otherSeat(seat));
  const fired = battle.shots.length - start;
  return { fired, left: (start === 0 ? Math.ceil(afloat / 2) : afloat) - fired };
}

function shipsSunkBy(battle: Battle, seat: Seat): number {
  const sinkings = battle.shots.filter((shot) => shot.by === seat && shot.result === 'sunk');
  return new Set(sinkings.map((shot) => shot.square)).size;
}

export function winnerOf(battle: Battle): Seat | undefined {
  if (battle.concededBy !== undefined) return otherSeat(battle.concededBy);
  return SEATS.find((seat) => shipsSunkBy(battle, seat) === battle.rules.fleet.length);
}

/** Logs the answer to a shot by whoever has the turn. */
export function withAnswer(battle: Battle, answer: Answer): Battle {
  return { ...battle, shots: [...battle.shots, { ...answer, by: turnOf(battle) }] };
}

/** Whoever has the turn fires at `target`, the other side's fleet. */
export function withShot(battle: Battle, target: Fleet, square: Square): Battle {
  return withAnswer(battle, answerTo(battle.rules, target, shotsBy(battle, turnOf(battle)), square));
}
