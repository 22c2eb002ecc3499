import { type Berth, berthsOf, haloOf } from '../../rules/berth';
import type { Chart } from '../../rules/chart';
import { fitting } from '../../rules/fit';
import { type Rules, typesOf } from '../../rules/rule-sets';
import { countOf, type Run, type ShipType } from '../../rules/ship';
import { ALL_SQUARES, type Square } from '../../rules/square';
import { isOnBorder } from '../placing';
import { type Footprint, footprintOf } from './reach';

/** What a habit can see in a long ship's berth. */
export interface Siting {
  readonly onBorder: boolean;
  /** Squares of its halo that use up no open water, being off the board or beside a long wreck. */
  readonly saved: number;
}

/** A berth that fits the chart. Its numbers are for `oddsOf` to work in. */
export interface Candidate extends Berth, Siting {
  readonly footprint: Footprint;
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
  readonly wrecks: readonly Siting[];
}

export function survey(chart: Chart): Survey {
  const { rules } = chart;
  const besideWreck = ALL_SQUARES.map(() => false);
  const savedBy = (run: Run, halo: readonly Square[]): number =>
    halo.reduce((saved, square) => saved - (besideWreck[square] ? 0 : 1), wholeHaloSize(run));

  const wrecks = chart.wrecks
    .filter(({ squares }) => squares.length > 1)
    .map(({ squares }) => {
      const halo = haloOf(rules, squares);
      const saved = savedBy(squares, halo);
      for (const square of halo) besideWreck[square] = true;
      return { onBorder: isOnBorder(rules, squares), saved };
    });

  const fits = fitting(chart);
  const squadrons = typesOf(chart.afloat).map((type): Squadron => {
    const candidates: Candidate[] = [];
    for (const berth of surveyedBerths(rules, type)) {
      if (!fits(berth)) continue;
      const { ship, halo, footprint, onBorder } = berth;
      const saved = wrecks.length > 0 ? savedBy(ship.squares, halo) : wholeHaloSize(ship.squares) - halo.length;
      // Fractions from the start, or V8 reshapes every candidate, and throws its compiled code away, when they become so.
      candidates.push({
        ship,
        halo,
        footprint,
        onBorder,
        saved,
        chance: -0,
        weight: 0.5,
        free: 0.5,
        freeOfSister: 0.5,
      });
    }
    return { ships: countOf(chart.afloat, type.kind), candidates };
  });
  return { squadrons: squadrons.filter(({ candidates }) => candidates.length > 0), wrecks };
}

/** How many squares surround a ship that is clear of the border. */
function wholeHaloSize(run: Run): number {
  return 2 * run.length + 6;
}

type SurveyedBerth = Berth & Pick<Candidate, 'footprint' | 'onBorder'>;

const surveyed = new Map<readonly Berth[], readonly SurveyedBerth[]>();

/** With what no shot can change. */
function surveyedBerths(rules: Rules, type: ShipType): readonly SurveyedBerth[] {
  const berths = berthsOf(rules, type);
  const known =
    surveyed.get(berths) ??
    berths.map(({ ship, halo }) => ({
      ship,
      halo,
      footprint: footprintOf(ship.squares),
      onBorder: isOnBorder(rules, ship.squares),
    }));
  surveyed.set(berths, known);
  return known;
}
