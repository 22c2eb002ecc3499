import { type Fleet, FLEET_SIZES, isComplete } from '../rules/fleet';
import { pick, type Random } from '../rules/random';
import { type Berth, berthsOf, type Ship } from '../rules/ship';
import { type Square, SQUARES } from '../rules/square';

/**
 * Every legal fleet is equally likely, because any conflict redraws the whole fleet. About one attempt in
 * 3,900 succeeds, so squares are stamped with the attempt that took them and never need clearing.
 */
export function uniformFleet(random: Random): Fleet {
  const choices = FLEET_SIZES.map(berthsOf);
  const takenIn = new Uint32Array(SQUARES.length);
  for (let attempt = 1; ; attempt++) {
    const fleet: Ship[] = [];
    for (const berths of choices) {
      const { ship, halo } = pick(berths, random);
      if (ship.some((square) => takenIn[square] === attempt)) break;
      for (const square of ship) takenIn[square] = attempt;
      for (const square of halo) takenIn[square] = attempt;
      fleet.push(ship);
    }
    if (isComplete(fleet)) return fleet;
  }
}

/** Each ship, longest first, takes any berth that the earlier ones left free. Most programs place like this. */
export function shipByShipFleet(random: Random): Fleet {
  return fleetAmong(() => true, random);
}

/** Ship by ship, with only submarines allowed on the border. */
export function inlandFleet(random: Random): Fleet {
  return fleetAmong((berth) => berth.ship.length === 1 || !isOnBorder(berth), random);
}

export function isOnBorder({ ship, halo }: Berth): boolean {
  return halo.length < wholeHaloSize(ship);
}

/** How many squares surround a ship that is clear of the border. */
export function wholeHaloSize(ship: Ship): number {
  return 2 * ship.length + 6;
}

function fleetAmong(isAllowed: (berth: Berth) => boolean, random: Random): Fleet {
  const taken = new Set<Square>();
  const fleet: Ship[] = [];
  for (const size of FLEET_SIZES) {
    const free = berthsOf(size).filter((berth) => isAllowed(berth) && !berth.ship.some((square) => taken.has(square)));
    if (free.length === 0) return fleetAmong(isAllowed, random);
    const { ship, halo } = pick(free, random);
    for (const square of [...ship, ...halo]) taken.add(square);
    fleet.push(ship);
  }
  return fleet;
}
