import { type Chart, chartOf, squaresKnownAs } from './chart';
import type { Answer, Fleet } from './fleet';
import { type Random, shuffled } from './random';
import { type Berth, berthsOf, type ShipSize } from './ship';
import { type Square, SQUARES } from './square';

/** `undecided`: the search ran out of steps before it found ships or ruled them out. */
export type Fit = { readonly kind: 'fits'; readonly ships: Fleet } | { readonly kind: 'none' | 'undecided' };

const MAX_STEPS = 4000;

/** Whether a ship still afloat could lie in a berth. */
export function fitting({ squares }: Chart): (berth: Berth) => boolean {
  const isUnknown = (square: Square): boolean => squares[square] === 'unknown';
  const isHit = (square: Square): boolean => squares[square] === 'hit';
  if (!squares.includes('hit')) return ({ ship }) => ship.every(isUnknown);
  const mayHoldDeck = (square: Square): boolean => isUnknown(square) || isHit(square);
  return ({ ship, halo }) => ship.every(mayHoldDeck) && ship.some(isUnknown) && !halo.some(isHit);
}

/** Every place where a ship still afloat could lie, taken alone. */
export function openBerths(chart: Chart): readonly Berth[] {
  return [...new Set(chart.afloat)].flatMap(berthsOf).filter(fitting(chart));
}

/** Searches for places for all the ships afloat that agree with the chart. `random` varies which it finds. */
export function fitShips(chart: Chart, { random, steps = MAX_STEPS }: { random?: Random; steps?: number } = {}): Fit {
  let stepsLeft = steps;

  function search(sizes: readonly ShipSize[], hits: readonly Square[], berths: readonly Berth[]): Fleet | undefined {
    const [hit] = hits;
    if (sizes.length === 0) return hit === undefined ? [] : undefined;
    if (!sizes.every((size) => berths.some(({ ship }) => ship.length === size))) return undefined;
    let untried = berths;
    for (const berth of berths) {
      const { ship, halo } = berth;
      if (hit === undefined ? ship.length !== sizes[0] : !ship.includes(hit)) continue;
      if (stepsLeft-- <= 0) return undefined;
      // A berth that failed once fails for a sister ship too.
      untried = untried.filter((other) => other !== berth);
      const taken = SQUARES.map(() => false);
      for (const square of [...ship, ...halo]) taken[square] = true;
      const rest = sizes.toSpliced(sizes.indexOf(ship.length as ShipSize), 1);
      const others = search(
        rest,
        hits.filter((square) => !taken[square]),
        untried.filter(
          (other) => rest.includes(other.ship.length as ShipSize) && !other.ship.some((square) => taken[square]),
        ),
      );
      if (others) return [ship, ...others];
    }
    return undefined;
  }

  const berths = openBerths(chart);
  const ships = search(chart.afloat, squaresKnownAs(chart, 'hit'), random ? shuffled(berths, random) : berths);
  return ships ? { kind: 'fits', ships } : { kind: stepsLeft < 0 ? 'undecided' : 'none' };
}

/** A complete fleet that includes these ships, if room for the rest can be found. */
export function completed(fleet: Fleet, random?: Random): Fleet | undefined {
  const sinkings = fleet.flatMap((ship) =>
    ship.map((square, deck): Answer => ({ square, result: deck === ship.length - 1 ? 'sunk' : 'hit' })),
  );
  const fit = fitShips(chartOf(sinkings), { random });
  if (fit.kind === 'fits') return [...fleet, ...fit.ships];
  return random && completed(fleet);
}
