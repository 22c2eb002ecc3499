import { coverOf } from '../../src/bots/admiral/evaluation';
import { shipOddsOf } from '../../src/bots/admiral/named-odds';
import { type BorderBias, NAMED_HITS } from '../../src/bots/tuning';
import { chartOf } from '../../src/rules/chart';
import { FIVE_SHIP } from '../../src/rules/rule-sets';

/**
 * The percentage of 59,708 five-ship fleets, placed by people, that covered each square. Computed from C. Liam Brown's
 * record of the games on his site: github.com/cliambrown/battleship-data, MIT licence.
 */
// prettier-ignore
const COVER = [
  18.1, 17.6, 19.2, 19.1, 19.4, 18.8, 18.6, 18.8, 17.6, 16.9,
  18.0, 16.6, 16.9, 17.3, 17.0, 17.0, 17.0, 16.9, 16.7, 18.7,
  20.1, 17.1, 15.8, 15.5, 15.0, 15.0, 15.5, 15.9, 17.0, 20.3,
  19.7, 17.6, 15.7, 15.2, 15.1, 15.4, 15.7, 15.7, 17.4, 19.7,
  19.8, 17.8, 15.6, 15.4, 15.8, 16.0, 15.4, 15.7, 16.6, 19.3,
  19.0, 17.8, 15.7, 15.5, 15.6, 16.0, 15.3, 15.5, 16.4, 18.9,
  18.8, 17.6, 15.9, 15.6, 15.4, 15.4, 15.1, 15.5, 16.4, 18.4,
  18.8, 16.6, 15.8, 15.6, 15.4, 15.3, 15.1, 15.6, 16.0, 18.7,
  16.9, 16.3, 16.7, 17.0, 16.5, 16.6, 16.3, 16.3, 15.6, 17.8,
  16.6, 18.0, 19.7, 19.0, 19.0, 18.1, 18.0, 18.4, 18.1, 18.2,
];

/** The border bias whose fleets best match `COVER`, by least squares. */
export function tuneBorderBias(): BorderBias & { readonly error: number } {
  const empty = chartOf(FIVE_SHIP, []);
  function errorOf(bias: BorderBias): number {
    const ships = shipOddsOf(empty, { ...NAMED_HITS, people: { ...bias, belief: 1 } });
    const cover = coverOf(ships.flatMap(({ odds }) => odds));
    return Math.sqrt(COVER.reduce((sum, seen, square) => sum + (100 * cover[square]! - seen) ** 2, 0) / COVER.length);
  }
  let best = { edge: 1, corner: 1, error: Infinity };
  for (let tenths = 10; tenths <= 40; tenths++) {
    for (let corner = 1; corner <= 20; corner += 0.5) {
      const bias = { edge: tenths / 10, corner };
      const error = errorOf(bias);
      if (error < best.error) best = { ...bias, error };
    }
  }
  return best;
}
