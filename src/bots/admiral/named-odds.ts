import { type Berth, berthsOf } from '../../rules/berth';
import type { Chart } from '../../rules/chart';
import { fitting } from '../../rules/fit';
import type { Rules } from '../../rules/rule-sets';
import type { ShipType } from '../../rules/ship';
import { pullOn } from '../placing';
import type { Learnt, NamedTuning } from '../tuning';
import { coverOf, type Grid, gridOf, type Odds } from './appraisal';

/** Where one ship afloat may be. */
export interface Whereabouts {
  readonly length: number;
  readonly wounded: boolean;
  /** The chances add up to 1. */
  readonly odds: readonly Odds[];
  /** By square, the chance that the ship lies there. */
  readonly cover: Grid;
}

type NamedHabit = NamedTuning['people'] | Learnt;

/** Keeps a chart that no fleet fits from dividing by zero. */
const LEAST_ROOM = 1e-4;

/**
 * Where each ship afloat may be, when hits name their ships. That makes the ships almost independent: a berth is as
 * likely as the rival's habit makes it, times the chance that the other ships leave its squares free.
 */
export function whereaboutsOf(chart: Chart, { people, learnt, clash }: NamedTuning): readonly Whereabouts[] {
  const alone = takenAlone(chart, learnt ?? people);
  return alone.map((ship) => {
    const free = gridOf(1);
    for (const other of alone) {
      if (other === ship) continue;
      const share = other.wounded ? 1 : clash;
      other.cover.forEach((chance, square) => (free[square] = (free[square] ?? 1) * (1 - share * chance)));
    }
    return reweighed(ship, ship.odds, ({ ship: { squares }, chance }) =>
      squares.reduce((weight, deck) => weight * Math.max(free[deck] ?? 1, LEAST_ROOM), chance),
    );
  });
}

/** Mixes uniform placing with a habit, by how well each explains the chart. Drops a ship that fits nowhere. */
function takenAlone(chart: Chart, habit: NamedHabit): readonly Whereabouts[] {
  const { rules, named, wrecks, afloat } = chart;
  const fits = fitting(chart);
  const woundedKinds = new Set(named.values());
  const ships = afloat
    .map((type) => {
      const berths = leaningsOf(rules, type, habit).filter(fits);
      const mean = berths.reduce((sum, { leaning }) => sum + leaning, 0) / berths.length;
      return { length: type.length, wounded: woundedKinds.has(type.kind), berths, mean };
    })
    .filter(({ berths }) => berths.length > 0);
  const ofWrecks = wrecks.map(({ kind, squares }) => {
    const type = rules.fleet.find((one) => one.kind === kind);
    const berths = type ? leaningsOf(rules, type, habit) : [];
    return berths.find(({ ship }) => ship.squares[0] === squares[0] && ship.squares[1] === squares[1])?.leaning ?? 1;
  });
  const evidence = [...ofWrecks, ...ships.map(({ mean }) => mean)].reduce((all, one) => all * one, habit.belief);
  const belief = evidence / (evidence + 1 - habit.belief);
  return ships.map((ship) =>
    reweighed(ship, ship.berths, ({ leaning }) => 1 - belief + (belief * leaning) / ship.mean),
  );
}

function reweighed<B extends Berth>(
  { length, wounded }: Pick<Whereabouts, 'length' | 'wounded'>,
  berths: readonly B[],
  weightOf: (berth: B) => number,
): Whereabouts {
  const odds = berths.map((berth) => ({ ship: berth.ship, halo: berth.halo, chance: weightOf(berth) }));
  const total = odds.reduce((sum, { chance }) => sum + chance, 0);
  odds.forEach((berth) => (berth.chance /= total));
  return { length, wounded, odds, cover: coverOf(odds) };
}

/** A berth, with how many times likelier it is under a habit than in uniform placing. */
interface LeaningBerth extends Berth {
  readonly leaning: number;
}

const knownLeanings = new WeakMap<NamedHabit, Map<readonly Berth[], readonly LeaningBerth[]>>();

function leaningsOf(rules: Rules, type: ShipType, habit: NamedHabit): readonly LeaningBerth[] {
  const berths = berthsOf(rules, type);
  const known = knownLeanings.get(habit) ?? new Map<readonly Berth[], readonly LeaningBerth[]>();
  let leanings = known.get(berths);
  if (!leanings) {
    const weightOf = (berth: Berth): number =>
      'weightOf' in habit ? habit.weightOf(berth.ship.squares) : pullOn(rules, berth, habit);
    const mean = berths.reduce((sum, berth) => sum + weightOf(berth), 0) / berths.length;
    leanings = berths.map((berth) => ({
      ship: berth.ship,
      halo: berth.halo,
      leaning: weightOf(berth) / mean,
    }));
    knownLeanings.set(habit, known.set(berths, leanings));
  }
  return leanings;
}
