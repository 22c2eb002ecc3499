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

/** The turn follows from the last shot alone, so correcting an older answer replays nothing. */
export function turnOf({ shots, opener, turnRule }: Battle): Seat {
  const last = shots.at(-1);
  if (!last) return opener;
  const repeated = shots.some((shot) => shot !== last && shot.by === last.by && shot.square === last.square);
  return turnRule === 'hit-again' && last.result !== 'miss' && !repeated ? last.by : otherSeat(last.by);
}

export function winnerOf(battle: Battle): Seat | undefined {
  if (battle.concededBy !== undefined) return otherSeat(battle.concededBy);
  return SEATS.find((seat) => {
    const sinkings = battle.shots.filter((shot) => shot.by === seat && shot.result === 'sunk');
    return new Set(sinkings.map((shot) => shot.square)).size === battle.rules.fleet.length;
  });
}

/** Logs the answer to a shot by whoever has the turn. */
export function withAnswer(battle: Battle, answer: Answer): Battle {
  return { ...battle, shots: [...battle.shots, { ...answer, by: turnOf(battle) }] };
}

/** Whoever has the turn fires at `target`, the other side's fleet. */
export function withShot(battle: Battle, target: Fleet, square: Square): Battle {
  return withAnswer(battle, answerTo(battle.rules, target, shotsBy(battle, turnOf(battle)), square));
}
