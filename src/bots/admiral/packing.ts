import { type Berth, berthsOf, haloOf } from '../../rules/berth';
import { type Fleet, isComplete } from '../../rules/fleet';
import type { Random } from '../../rules/random';
import type { Rules } from '../../rules/rule-sets';
import type { ShipType } from '../../rules/ship';
import { ALL_SQUARES, type Square } from '../../rules/square';
import { shipByShipFleet } from '../placing';
import type { Weighing } from '../tuning';

const PACKING_ROUNDS = 30;
/** Thrift climbs for this share of the rounds, so that the ships do not jam in the first tight spot. */
const WARM_UP = 0.7;
const SCATTERING_ROUNDS = 4;

/** Where ships are safe from one rival. */
export interface Shelter {
  readonly weightOf: Weighing;
  /** The submarines' own thrift, which tucks them into nooks where their wrecks rule out little. */
  readonly tucking: number;
}

const NO_SHELTER: Shelter = { weightOf: () => 1, tucking: 0 };

/**
 * Packs the long ships so that the submarines have the most water to hide in. A layout is e^thrift times likelier
 * for each square that is neither under nor beside a long ship; the submarines then lie anywhere, all ways alike
 * unless she has learnt of some shelter.
 */
export function packedFleet(rules: Rules, thrift: number, random: Random, shelter: Shelter = NO_SHELTER): Fleet {
  const start = shipByShipFleet(rules, random).map((ship) => ({ ship, halo: haloOf(rules, ship.squares) }));
  const harbour = new Harbour(rules, random, shelter.weightOf);
  let long = start.filter(({ ship }) => ship.squares.length > 1).map((berth) => harbour.moor(berth));
  for (let round = 1; round <= PACKING_ROUNDS; round++) {
    const thriftSoFar = thrift * Math.min(1, round / (PACKING_ROUNDS * WARM_UP));
    long = long.map((berth) => harbour.move(berth, thriftSoFar));
  }
  let submarines = rules.fleet.filter(({ length }) => length === 1).flatMap((type) => harbour.launch(type, 0) ?? []);
  for (let round = 1; round <= SCATTERING_ROUNDS; round++)
    submarines = submarines.map((berth) => harbour.move(berth, shelter.tucking));
  const fleet = [...long, ...submarines].map(({ ship }) => ship);
  return isComplete(rules, fleet) ? fleet : start.map(({ ship }) => ship);
}

/** A board on which ships move one at a time, each to a berth drawn given all the others: a Gibbs sampler. */
class Harbour {
  /** For each square, the ships on it or beside it. */
  private readonly claims = new Uint8Array(ALL_SQUARES.length);

  constructor(
    private readonly rules: Rules,
    private readonly random: Random,
    private readonly weightOf: Weighing,
  ) {}

  moor(berth: Berth): Berth {
    this.claim(berth, 1);
    return berth;
  }

  move(berth: Berth, thrift: number): Berth {
    this.claim(berth, -1);
    return this.launch({ kind: berth.ship.kind, length: berth.ship.squares.length }, thrift) ?? this.moor(berth);
  }

  /** Moors a new ship, if there is room. Each open square in its halo makes a berth e^thrift times less likely. */
  launch(type: ShipType, thrift: number): Berth | undefined {
    const isOpen = (square: Square): boolean => this.claims[square] === 0;
    let total = 0;
    let chosen: Berth | undefined;
    for (const berth of berthsOf(this.rules, type)) {
      if (!berth.ship.squares.every(isOpen)) continue;
      const used = berth.halo.reduce((open, square) => open + (isOpen(square) ? 1 : 0), 0);
      const weight = this.weightOf(berth.ship.squares) * Math.exp(-thrift * used);
      total += weight;
      if (this.random() * total < weight) chosen = berth;
    }
    return chosen && this.moor(chosen);
  }

  private claim({ ship, halo }: Berth, change: number): void {
    for (const square of [...ship.squares, ...halo]) this.claims[square] = (this.claims[square] ?? 0) + change;
  }
}
