import type { Finishers } from '../../dialog/reply/standing';
import type { StandingCaptions } from '../../locales/standing';

/** The day's scores as bars, for an Echo Show and the page. */
export interface SpreadChart {
  readonly title: string;
  readonly axis: string;
  readonly you: string;
  readonly bars: readonly SpreadBar[];
}

export interface SpreadBar {
  readonly shots: number;
  readonly players: number;
  /** As a share of the tallest. */
  readonly height: number;
  readonly isOwn: boolean;
  readonly isLabelled: boolean;
}

const FEWEST_BARS = 7;
const MOST_LABELS = 12;
/** So that one player in a thousand can still be seen. */
const LOWEST_BAR = 0.04;

export function spreadChart(
  finishers: Finishers,
  { chartTitle, axis, you }: StandingCaptions,
): SpreadChart | undefined {
  const { spread, own } = finishers;
  if (!spread) return undefined;
  const scores = Object.keys(spread).map(Number);
  const best = Math.min(...scores);
  const length = Math.max(Math.max(...scores) - best + 1, FEWEST_BARS);
  const counts = Array.from({ length }, (_, index) => spread[best + index] ?? 0);
  const most = Math.max(...counts);
  const bars = counts.map((players, index) => {
    const shots = best + index;
    const isClearOfOwn = own === undefined || Math.abs(shots - own) > 2;
    return {
      shots,
      players,
      height: players === 0 ? 0 : Math.max(LOWEST_BAR, Number((players / most).toFixed(2))),
      isOwn: shots === own,
      isLabelled: length <= MOST_LABELS || shots === own || (shots % 5 === 0 && isClearOfOwn),
    };
  });
  return { title: chartTitle(finishers), axis, you, bars };
}
