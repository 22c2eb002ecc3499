import { type Berth, berthsOf } from './berth';
import { type Chart, chartOf, squaresKnownAs } from './chart';
import type { Answer, Fleet } from './fleet';
import { type Random, shuffled } from './random';
import { type Rules, typesOf } from './rule-sets';
import { type ShipKind, sternOf } from './ship';
import { ALL_SQUARES, type Square } from './square';

/** `undecided`: the search ran out of steps before it found ships or ruled them out. */
export type Fit = { readonly kind: 'fits'; readonly ships: Fleet } | { readonly kind: 'none' | 'undecided' };

const MAX_STEPS = 4000;

/** Whether a ship still afloat could lie in a berth. */
export function fitting({ squares, named }: Chart): (berth: Berth) => boolean {
  const isUnknown = (square: Square): boolean => squares[square] === 'unknown';
  const isHit = (square: Square): boolean => squares[square] === 'hit';
  if (!squares.includes('hit')) return ({ ship }) => ship.squares.every(isUnknown);
  const mayHoldDeck = (square: Square): boolean => isUnknown(square) || isHit(square);
  const namedHits = [...named].filter(([square]) => isHit(square));
  return ({ ship, halo }) =>
    ship.squares.every(mayHoldDeck) &&
    ship.squares.some(isUnknown) &&
    !halo.some(isHit) &&
    namedHits.every(([square, kind]) => ship.squares.includes(square) === (kind === ship.kind));
}

/** Every place where a ship still afloat could lie, taken alone. */
export function openBerths(chart: Chart): readonly Berth[] {
  // Many times faster than flatMap.
  const berths = ([] as Berth[]).concat(...typesOf(chart.afloat).map((type) => berthsOf(chart.rules, type)));
  return berths.filter(fitting(chart));
}

/** Searches for places for all the ships afloat that agree with the chart. `random` varies which it finds. */
export function fitShips(chart: Chart, { random, steps = MAX_STEPS }: { random?: Random; steps?: number } = {}): Fit {
  let stepsLeft = steps;

  function search(kinds: readonly ShipKind[], hits: readonly Square[], berths: readonly Berth[]): Fleet | undefined {
    const [hit] = hits;
    if (kinds.length === 0) return hit === undefined ? [] : undefined;
    if (!kinds.every((kind) => berths.some(({ ship }) => ship.kind === kind))) return undefined;
    let untried = berths;
    for (const berth of berths) {
      const { ship, halo } = berth;
      if (hit === undefined ? ship.kind !== kinds[0] : !ship.squares.includes(hit)) continue;
      if (stepsLeft-- <= 0) return undefined;
      // A berth that failed once fails for a sister ship too.
      untried = untried.filter((other) => other !== berth);
      const taken = ALL_SQUARES.map(() => false);
      for (const square of [...ship.squares, ...halo]) taken[square] = true;
      const rest = kinds.toSpliced(kinds.indexOf(ship.kind), 1);
      const others = search(
        rest,
        hits.filter((square) => !taken[square]),
        untried.filter(
          (other) => rest.includes(other.ship.kind) && !other.ship.squares.some((square) => taken[square]),
        ),
      );
      if (others) return [ship, ...others];
    }
    return undefined;
  }

  const berths = openBerths(chart);
  const kinds = chart.afloat.map(({ kind }) => kind);
  const ships = search(kinds, squaresKnownAs(chart, 'hit'), random ? shuffled(berths, random) : berths);
  return ships ? { kind: 'fits', ships } : { kind: stepsLeft < 0 ? 'undecided' : 'none' };
}

/** A complete fleet that includes these ships, if room for the rest can be found. */
export function completed(rules: Rules, fleet: Fleet, random?: Random): Fleet | undefined {
  const sinkings = fleet.flatMap(({ kind, squares }) =>
    squares.map((square): Answer => ({
      square,
      result: square === sternOf(squares) ? 'sunk' : 'hit',
      ship: rules.namesHits ? kind : undefined,
    })),
  );
  const fit = fitShips(chartOf(rules, sinkings), { random });
  if (fit.kind === 'fits') return [...fleet, ...fit.ships];
  return random && completed(rules, fleet);
}
