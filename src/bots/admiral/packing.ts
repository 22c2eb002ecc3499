import { type Berth, berthsOf, haloOf } from '../../rules/berth';
import { type Fleet, isComplete } from '../../rules/fleet';
import type { Random } from '../../rules/random';
import type { Rules } from '../../rules/rule-sets';
import type { ShipType } from '../../rules/ship';
import { ALL_SQUARES, type Square } from '../../rules/square';
import { shipByShipFleet } from '../placing';
import type { RunWeight } from '../tuning';

const PACKING_ROUNDS = 30;
/** Packing rises during this share of the rounds, so that the ships do not jam in the first tight spot. */
const WARM_UP = 0.7;
const SCATTERING_ROUNDS = 4;

/** Where to hide from one rival. */
export interface Hiding {
  readonly weightOf: RunWeight;
  /** A higher value puts the submarines on isolated squares, where their wrecks rule out little. */
  readonly submarinePacking: number;
}

const NO_HIDING: Hiding = { weightOf: () => 1, submarinePacking: 0 };

/**
 * Packs the long ships so that the submarines have the most water to hide in. A layout is e^packing times likelier
 * for each square that is neither under nor beside a long ship; the submarines are then placed uniformly,
 * unless `hiding` says otherwise.
 *
 * In classic the search for the submarines decides the game: a rival who knew where the long ships lay would save under
 * two shots. Hiding the submarines at the edges of their water would cost `density` more shots, but a good player fewer.
 */
export function packedFleet(rules: Rules, packing: number, random: Random, hiding: Hiding = NO_HIDING): Fleet {
  const start = shipByShipFleet(rules, random).map((ship) => ({ ship, halo: haloOf(rules, ship.squares) }));
  const sampler = new PlacementSampler(rules, random, hiding.weightOf);
  let long = start.filter(({ ship }) => ship.squares.length > 1).map((berth) => sampler.add(berth));
  for (let round = 1; round <= PACKING_ROUNDS; round++) {
    const packingSoFar = packing * Math.min(1, round / (PACKING_ROUNDS * WARM_UP));
    long = long.map((berth) => sampler.move(berth, packingSoFar));
  }
  let submarines = rules.fleet.filter(({ length }) => length === 1).flatMap((type) => sampler.addRandom(type, 0) ?? []);
  for (let round = 1; round <= SCATTERING_ROUNDS; round++)
    submarines = submarines.map((berth) => sampler.move(berth, hiding.submarinePacking));
  const fleet = [...long, ...submarines].map(({ ship }) => ship);
  return isComplete(rules, fleet) ? fleet : start.map(({ ship }) => ship);
}

/** A board on which ships move one at a time, each to a berth drawn given all the others: a Gibbs sampler. */
class PlacementSampler {
  /** For each square, the ships on it or beside it. */
  private readonly claims = new Uint8Array(ALL_SQUARES.length);

  constructor(
    private readonly rules: Rules,
    private readonly random: Random,
    private readonly weightOf: RunWeight,
  ) {}

  add(berth: Berth): Berth {
    this.claim(berth, 1);
    return berth;
  }

  move(berth: Berth, packing: number): Berth {
    this.claim(berth, -1);
    return this.addRandom({ kind: berth.ship.kind, length: berth.ship.squares.length }, packing) ?? this.add(berth);
  }

  /** Adds a ship at random, if there is room. Each open square in its halo makes a berth e^packing times less likely. */
  addRandom(type: ShipType, packing: number): Berth | undefined {
    const isOpen = (square: Square): boolean => this.claims[square] === 0;
    let total = 0;
    let chosen: Berth | undefined;
    for (const berth of berthsOf(this.rules, type)) {
      if (!berth.ship.squares.every(isOpen)) continue;
      const used = berth.halo.reduce((open, square) => open + (isOpen(square) ? 1 : 0), 0);
      const weight = this.weightOf(berth.ship.squares) * Math.exp(-packing * used);
      total += weight;
      if (this.random() * total < weight) chosen = berth;
    }
    return chosen && this.add(chosen);
  }

  private claim({ ship, halo }: Berth, change: number): void {
    for (const square of [...ship.squares, ...halo]) this.claims[square] = (this.claims[square] ?? 0) + change;
  }
}
