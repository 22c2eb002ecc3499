import type { Answer } from '../../rules/fleet';
import { shipAt } from '../../rules/ship';
import { latestTurn, type SeenShot, type Side, type View, type Waters } from '../../rules/view';
import { type AtTable, opponentAt } from '../state/phase';
import type { Opponent, Statement, Told } from './statement';

export function told({ square, result, ship }: Answer, { chart }: Waters): Told {
  const wreck = result === 'sunk' ? shipAt(chart.wrecks, square) : undefined;
  return { square, result, ship: ship ?? wreck?.kind };
}

export function shotsOf(view: View, side: Side): readonly SeenShot[] {
  return view.shots.filter((shot) => shot.by === side);
}

/** One side's unbroken run of shots, or nothing if it is empty. */
export function volley(
  { table, view }: AtTable,
  shots: readonly SeenShot[],
  manner: { readonly live?: boolean; readonly inFull?: boolean } = {},
): readonly Statement[] {
  const [first] = shots;
  if (!first) return [];
  const [by, waters] = first.by === 'you' ? (['you', view.target] as const) : [opponentAt(table), view.own];
  return [{ kind: 'volley', by, shots: shots.map((shot) => told(shot, waters)), ...manner }];
}

/** How many shots had been fired when the player last fired. */
export function shotsUpToOwn({ shots }: View): number {
  return shots.findLastIndex((shot) => shot.by === 'you') + 1;
}

/** The player's last shot, and the opponent's since. */
export function lastExchange(at: AtTable): readonly Statement[] {
  const { view } = at;
  return [...volley(at, shotsOf(view, 'you').slice(-1)), ...volley(at, view.shots.slice(shotsUpToOwn(view)))];
}

/** Each side's latest turn, shot by shot. */
export function lastTurns(at: AtTable): readonly Statement[] {
  const sides: readonly Side[] = at.view.shots.at(-1)?.by === 'you' ? ['opponent', 'you'] : ['you', 'opponent'];
  return sides.flatMap((side) => volley(at, latestTurn(at.view.shots, side), { inFull: true }));
}

export function scoreOf(view: View, opponent: Opponent): Statement {
  return { kind: 'score', opponent, sunk: view.target.chart.wrecks.length, lost: view.own.chart.wrecks.length };
}

/** Who won and how, or nothing while the game goes on. */
export function outcomeOf({ table, view }: AtTable): readonly Statement[] {
  if (!view.winner) return [];
  const { battle } = table.kind === 'solo' ? table.solo : table.match;
  const conceded = table.kind === 'match' && table.match.forfeited ? 'forfeited' : 'resigned';
  const how = battle.concededBy === undefined ? 'sunk' : conceded;
  const shots = shotsOf(view, view.winner).length;
  return [{ kind: 'outcome', opponent: opponentAt(table), won: view.winner === 'you', how, shots }];
}

/** For a player who may not have heard the last reply. */
export function recap(at: AtTable): readonly Statement[] {
  return [...lastExchange(at), ...outcomeOf(at)];
}
