import { type Fleet, FLEET_SIZES, isComplete } from '../rules/fleet';
import type { Random } from '../rules/random';
import { type Berth, berthsOf, haloOf, type ShipSize } from '../rules/ship';
import { type Square, SQUARES } from '../rules/square';
import { shipByShipFleet } from './placing';

const PACKING_ROUNDS = 30;
/** Thrift climbs for this share of the rounds, so that the ships do not jam in the first tight spot. */
const WARM_UP = 0.7;
const SCATTERING_ROUNDS = 4;

/**
 * Packs the long ships so that the submarines have the most water to hide in. A layout is e^thrift times likelier
 * for each square that is neither under nor beside a long ship; the submarines then lie anywhere, all ways alike.
 */
export function packedFleet(thrift: number, random: Random): Fleet {
  const start = shipByShipFleet(random).map((ship) => ({ ship, halo: haloOf(ship) }));
  const waters = new Waters(random);
  let long = start.filter(({ ship }) => ship.length > 1).map((berth) => waters.moor(berth));
  for (let round = 1; round <= PACKING_ROUNDS; round++) {
    const thriftSoFar = thrift * Math.min(1, round / (PACKING_ROUNDS * WARM_UP));
    long = long.map((berth) => waters.move(berth, thriftSoFar));
  }
  let submarines = FLEET_SIZES.filter((size) => size === 1).flatMap((size) => waters.launch(size, 0) ?? []);
  for (let round = 1; round <= SCATTERING_ROUNDS; round++)
    submarines = submarines.map((berth) => waters.move(berth, 0));
  const fleet = [...long, ...submarines].map(({ ship }) => ship);
  return isComplete(fleet) ? fleet : packedFleet(thrift, random);
}

/** A board on which ships move one at a time, each to a berth drawn given all the others: a Gibbs sampler. */
class Waters {
  /** For each square, the ships on it or beside it. */
  private readonly claims = new Uint8Array(SQUARES.length);

  constructor(private readonly random: Random) {}

  moor(berth: Berth): Berth {
    this.claim(berth, 1);
    return berth;
  }

  move(berth: Berth, thrift: number): Berth {
    this.claim(berth, -1);
    return this.launch(berth.ship.length as ShipSize, thrift) ?? this.moor(berth);
  }

  /** Moors a new ship, if there is room. Each open square in its halo makes a berth e^thrift times less likely. */
  launch(size: ShipSize, thrift: number): Berth | undefined {
    const isOpen = (square: Square): boolean => this.claims[square] === 0;
    let total = 0;
    let chosen: Berth | undefined;
    for (const berth of berthsOf(size)) {
      if (!berth.ship.every(isOpen)) continue;
      const weight = Math.exp(-thrift * berth.halo.reduce((open, square) => open + (isOpen(square) ? 1 : 0), 0));
      total += weight;
      if (this.random() * total < weight) chosen = berth;
    }
    return chosen && this.moor(chosen);
  }

  private claim({ ship, halo }: Berth, change: number): void {
    for (const square of [...ship, ...halo]) this.claims[square] = (this.claims[square] ?? 0) + change;
  }
}
