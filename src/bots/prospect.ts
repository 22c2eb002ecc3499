import type { Chart } from '../rules/chart';
import { sternOf } from '../rules/ship';
import { ALL_SQUARES, rowOf, type Square } from '../rules/square';
import type { Odds } from './odds';

/** What a hunting shot at one square stands to find. "Long" means any ship but a submarine. */
export class Prospect {
  /** The chances that a ship of each kind lies here. */
  submarine = 0;
  destroyer = 0;
  larger = 0;
  /** How many ships lie next to this square, on average. A miss here is one that finding them would have saved. */
  besideSubmarine = 0;
  besideLong = 0;
  /** How many unknown squares a find here rules out, on average. */
  clearedBySubmarine = 0;
  clearedByLong = 0;
  /** The chances that a long ship lies here and runs on in each direction. */
  up = 0;
  down = 0;
  left = 0;
  right = 0;
  /** Like `long`, but each berth counts by how promising its other squares are, against the best on the board. */
  overlap = 0;

  get long(): number {
    return this.destroyer + this.larger;
  }

  get occupied(): number {
    return this.submarine + this.long;
  }
}

export function prospectsOf(chart: Chart, odds: readonly Odds[]): (square: Square) => Prospect {
  const prospects = ALL_SQUARES.map(() => new Prospect());
  const at = (square: Square): Prospect => prospects[square] ?? new Prospect();
  const unknownAmong = (squares: readonly Square[]): number =>
    squares.reduce((count, square) => count + (chart.squares[square] === 'unknown' ? 1 : 0), 0);

  for (const {
    ship: { squares: ship },
    halo,
    chance,
  } of odds) {
    const cleared = chance * unknownAmong(halo);
    if (ship.length === 1) {
      at(ship[0]).submarine += chance;
      at(ship[0]).clearedBySubmarine += cleared;
      for (const square of halo) at(square).besideSubmarine += chance;
      continue;
    }
    const [bow, stern] = [ship[0], sternOf(ship)];
    const across = rowOf(bow) === rowOf(stern);
    for (const square of halo) at(square).besideLong += chance;
    for (const deck of ship) {
      const prospect = at(deck);
      prospect.clearedByLong += cleared;
      if (ship.length === 2) prospect.destroyer += chance;
      else prospect.larger += chance;
      const [towardsBow, towardsStern] = [deck === bow ? 0 : chance, deck === stern ? 0 : chance];
      if (across) {
        prospect.left += towardsBow;
        prospect.right += towardsStern;
      } else {
        prospect.up += towardsBow;
        prospect.down += towardsStern;
      }
    }
  }

  const best = Math.max(...prospects.map(({ long }) => long));
  for (const {
    ship: { squares: ship },
    chance,
  } of odds) {
    if (ship.length === 1) continue;
    const promise = ship.reduce((sum, deck) => sum + at(deck).long, 0);
    for (const deck of ship) at(deck).overlap += (chance * (promise - at(deck).long)) / (ship.length - 1) / best;
  }
  return at;
}
