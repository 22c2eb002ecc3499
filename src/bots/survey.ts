import type { Chart } from '../rules/chart';
import { fitting } from '../rules/fit';
import { type Berth, berthsOf, haloOf, SHIP_SIZES, type ShipSize } from '../rules/ship';
import { SQUARES } from '../rules/square';
import type { Traits } from './habits';
import { isOnBorder, wholeHaloSize } from './placing';
import { type Outline, outlineOf } from './reach';

/** A berth that fits the chart. Its numbers are for `oddsOf` to work in. */
export interface Candidate extends Berth, Traits {
  readonly outline: Outline;
  /** Summed over the habits; the rest hold for one habit at a time. */
  chance: number;
  weight: number;
  /** The chance that all the ships counted so far leave this berth free. */
  free: number;
  /** The chance that one ship of this berth's own size leaves it free. */
  freeOfSister: number;
}

/** The ships afloat of one size. */
export interface Squadron {
  readonly ships: number;
  readonly candidates: readonly Candidate[];
}

export interface Survey {
  /** Longest first. A size that fits nowhere, as after a wrong answer, is left out. */
  readonly squadrons: readonly Squadron[];
  /** The long wrecks, each as it lay among those that sank before it. */
  readonly wrecks: readonly Traits[];
}

export function survey(chart: Chart): Survey {
  const besideWreck = SQUARES.map(() => false);
  const savedBy = ({ ship, halo }: Berth): number =>
    halo.reduce((saved, square) => saved - (besideWreck[square] ? 0 : 1), wholeHaloSize(ship));

  const wrecks = chart.wrecks
    .filter((ship) => ship.length > 1)
    .map((ship) => {
      const halo = haloOf(ship);
      const saved = savedBy({ ship, halo });
      for (const square of halo) besideWreck[square] = true;
      return { onBorder: isOnBorder({ ship, halo }), saved };
    });

  const fits = fitting(chart);
  const squadrons = SHIP_SIZES.map((size): Squadron => {
    const ships = chart.afloat.filter((afloat) => afloat === size).length;
    const candidates = (ships > 0 ? outlinedBerthsOf(size).filter(fits) : []).map((berth) => ({
      ship: berth.ship,
      halo: berth.halo,
      outline: berth.outline,
      onBorder: isOnBorder(berth),
      saved: savedBy(berth),
      chance: 0,
      weight: 1,
      free: 1,
      freeOfSister: 1,
    }));
    return { ships, candidates };
  });
  return { squadrons: squadrons.filter(({ candidates }) => candidates.length > 0), wrecks };
}

const outlined = new Map<ShipSize, readonly (Berth & { outline: Outline })[]>();

function outlinedBerthsOf(size: ShipSize): readonly (Berth & { outline: Outline })[] {
  const berths =
    outlined.get(size) ?? berthsOf(size).map(({ ship, halo }) => ({ ship, halo, outline: outlineOf(ship) }));
  outlined.set(size, berths);
  return berths;
}
