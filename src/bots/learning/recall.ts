import { berthsOf, haloOf } from '../../rules/berth';
import type { Chart } from '../../rules/chart';
import { fitting } from '../../rules/fit';
import type { Fleet } from '../../rules/fleet';
import type { Rules } from '../../rules/rule-sets';
import { countOf, isSameShip, type Ship } from '../../rules/ship';
import { addAt, type Grid, gridOf } from '../admiral/appraisal';
import type { LearningTuning } from '../tuning';
import type { Memory } from './memory';

/** A guess that the rival has gone back to an earlier layout, and kept each of its ships with one chance. */
export interface Hunch {
  readonly layout: Fleet;
  readonly way: Way;
  readonly kept: number;
  readonly belief: number;
}

export type Way = keyof LearningTuning['returning'];
const WAYS: readonly Way[] = ['whole', 'part'];

/** How many times likelier what has been seen is if a ship lies here than if the fleet is new. */
type Support = (ship: Ship) => number;

/**
 * What she expects before the first shot. Each remembered game is judged against those before it, and a way of
 * returning is believed as often as it explained them, with one imagined game for a start.
 */
export function hunchesOf({ rules, layouts }: Memory, { returning }: LearningTuning): readonly Hunch[] {
  const tally = { whole: returning.whole.belief, part: returning.part.belief };
  let hunches: readonly Hunch[] = [];
  for (let games = 1; games <= layouts.length; games++) {
    const known = layouts.slice(-games);
    const found = known[0] ?? [];
    for (const { way, belief } of updated(hunches, supportFromWrecks(rules, found))) tally[way] += belief;
    // Each layout is half as likely as the next newer one.
    const shareOf = (age: number): number => 2 ** (games - 1 - age) / (2 ** games - 1);
    hunches = known.flatMap((layout, age) =>
      WAYS.map((way) => ({ layout, way, kept: returning[way].kept, belief: (shareOf(age) * tally[way]) / games })),
    );
  }
  return hunches;
}

/** By square, the chance that a remembered ship lies there again. */
export function recalledOn(chart: Chart, hunches: readonly Hunch[]): Grid {
  const support = supportFromChart(chart);
  const chances = gridOf(0);
  for (const { layout, kept, belief } of updated(hunches, support)) {
    for (const ship of layout) {
      const stayed = kept * support(ship);
      for (const deck of ship.squares) addAt(chances, deck, (belief * stayed) / (stayed + 1 - kept));
    }
  }
  return chances;
}

/** Bayes's rule. What the hunches leave of the belief goes to a fleet that is new. */
function updated(hunches: readonly Hunch[], support: Support): readonly Hunch[] {
  const weighed = hunches.map((hunch) => ({
    ...hunch,
    belief: hunch.layout.reduce((all, ship) => all * (1 - hunch.kept + hunch.kept * support(ship)), hunch.belief),
  }));
  const total = 1 - beliefIn(hunches) + beliefIn(weighed);
  return weighed.map((hunch) => ({ ...hunch, belief: hunch.belief / total }));
}

export function beliefIn(hunches: readonly Hunch[]): number {
  return hunches.reduce((sum, { belief }) => sum + belief, 0);
}

/** The odds against a new fleet having this very ship. */
function rarityOf(rules: Rules, { kind, squares }: Ship): number {
  return berthsOf(rules, { kind, length: squares.length }).length / countOf(rules.fleet, kind);
}

/** Each deck that is hit brings an equal part of the evidence that the sinking would. */
function supportFromChart(chart: Chart): Support {
  const { rules, wrecks, afloat } = chart;
  const fits = fitting(chart);
  const isHunting = !chart.squares.includes('hit');
  const known = new Map<Ship, number>();
  const supportFor = (ship: Ship): number => {
    if (wrecks.some((wreck) => isSameShip(wreck, ship))) return rarityOf(rules, ship);
    if (countOf(afloat, ship.kind) === 0 || !fits({ ship, halo: [] })) return 0;
    if (isHunting) return 1;
    if (!fits({ ship, halo: haloOf(rules, ship.squares) })) return 0;
    const hits = ship.squares.filter((deck) => chart.squares[deck] === 'hit');
    return rarityOf(rules, ship) ** (hits.length / ship.squares.length);
  };
  return (ship) => {
    const support = known.get(ship) ?? supportFor(ship);
    known.set(ship, support);
    return support;
  };
}

/** Of an earlier game she has only the wrecks. A ship that is not among them may be one that she never found. */
function supportFromWrecks(rules: Rules, found: Fleet): Support {
  return (ship) =>
    found.some((wreck) => isSameShip(wreck, ship))
      ? rarityOf(rules, ship)
      : 1 - countOf(found, ship.kind) / countOf(rules.fleet, ship.kind);
}
