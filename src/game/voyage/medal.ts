import { type Chart, chartOf } from '../../rules/chart';
import { openBerths } from '../../rules/fit';
import type { Span } from '../../rules/regions';
import { type ShipKind, sternOf } from '../../rules/ship';
import { sidesOf, type Square } from '../../rules/square';
import { AIMING_IDEAS, PLACING_IDEAS } from './ideas';
import { type AimingMission, MISSIONS } from './missions';
import type { MissionAttempt } from './progress';

/** The first choice that lost the medal. A player's first shot has the `number` 1. */
export type Slip =
  | { readonly kind: 'shot-off-idea'; readonly number: number; readonly square: Square; readonly better: Square }
  | { readonly kind: 'hinted-shot'; readonly number: number; readonly square: Square }
  | { readonly kind: 'ship-off-idea' | 'dealt-ship'; readonly ship: ShipKind; readonly place: Span };

/** It looks at the log and never at the hidden fleet. */
export function slipIn(attempt: MissionAttempt): Slip | undefined {
  const { mission, battle, given, fleet, hinted = [] } = attempt;
  const data = MISSIONS[mission];
  if ('placing' in data) {
    for (const [index, ship] of fleet.entries()) {
      const placed = { ship: ship.kind, place: [ship.squares[0], sternOf(ship.squares)] } as const;
      if (hinted.includes(ship.squares[0])) return { kind: 'dealt-ship', ...placed };
      if (!PLACING_IDEAS[data.placing](ship, fleet.slice(0, index), battle.rules))
        return { kind: 'ship-off-idea', ...placed };
    }
    return undefined;
  }
  for (const [index, { square }] of battle.shots.slice(given).entries()) {
    const number = index + 1;
    if (hinted.includes(square)) return { kind: 'hinted-shot', number, square };
    const { chart, good } = choiceAt(data, attempt, index);
    const [better] = good.includes(square) ? [] : bestFirst(chart, good);
    if (better !== undefined) return { kind: 'shot-off-idea', number, square, better };
  }
  return undefined;
}

/** The squares that would follow the idea now, best first. None if it does not apply. */
export function goodShots(mission: AimingMission, attempt: MissionAttempt): readonly Square[] {
  const { chart, good } = choiceAt(mission, attempt, attempt.battle.shots.length - attempt.given);
  return bestFirst(chart, good);
}

/** What the player faced once they had `fired` some shots. */
function choiceAt(
  { idea }: AimingMission,
  { battle, given }: MissionAttempt,
  fired: number,
): { readonly chart: Chart; readonly good: readonly Square[] } {
  const shots = battle.shots.slice(0, given + fired);
  const chart = chartOf(battle.rules, shots);
  return { chart, good: AIMING_IDEAS[idea](chart, shots.slice(given)) };
}

/** Beside a hit if a ship could be there, and otherwise by the number of ways that one could. */
function bestFirst(chart: Chart, squares: readonly Square[]): readonly Square[] {
  const isHit = (square: Square): boolean => chart.squares[square] === 'hit';
  const ships = openBerths(chart)
    .map(({ ship }) => ship.squares)
    .filter((ship) => ship.some(isHit) === chart.squares.includes('hit'));
  const worthOf = (square: Square): number =>
    ships.filter((ship) => ship.includes(square)).length * (sidesOf(square).some(isHit) ? ships.length : 1);
  return squares
    .map((square) => ({ square, worth: worthOf(square) }))
    .sort((one, other) => other.worth - one.worth)
    .map(({ square }) => square);
}
