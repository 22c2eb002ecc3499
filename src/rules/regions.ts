import { type Chart, squaresKnownAs, woundAt } from './chart';
import { openBerths } from './fit';
import type { Rules } from './rule-sets';
import type { Run, ShipKind } from './ship';
import { columnOf, MAX_SIZE, rowOf, sidesOf, type Square } from './square';
import { shotsOf, type View } from './view';

// Parts of a chart that can be named aloud, for a player who cannot see it.

const QUARTERS = ['top-left', 'top-right', 'bottom-left', 'bottom-right'] as const;
export type Quarter = (typeof QUARTERS)[number];

export function quarterOf({ size }: Rules, square: Square): Quarter {
  return `${rowOf(square) < size / 2 ? 'top' : 'bottom'}-${columnOf(square) < size / 2 ? 'left' : 'right'}`;
}

export function cornerOf({ size }: Rules, quarter: Quarter): Square {
  const [row, column] = [quarter.startsWith('top') ? 0 : size - 1, quarter.endsWith('left') ? 0 : size - 1];
  return (row * MAX_SIZE + column) as Square;
}

export function mostOpenQuarter(chart: Chart): Quarter {
  const open = squaresKnownAs(chart, 'unknown').map((square) => quarterOf(chart.rules, square));
  const countIn = (quarter: Quarter): number => open.filter((one) => one === quarter).length;
  return QUARTERS.reduce((best, quarter) => (countIn(quarter) > countIn(best) ? quarter : best));
}

/** The first and last squares of a line or of a rectangle. */
export type Span = readonly [from: Square, to: Square];

/** The largest rectangle of unknown squares. */
export function largestGap(chart: Chart): Span | undefined {
  const open = squaresKnownAs(chart, 'unknown');
  let best: { span: Span; area: number } | undefined;
  for (const from of open) {
    for (const to of open) {
      const [width, height] = [columnOf(to) - columnOf(from) + 1, rowOf(to) - rowOf(from) + 1];
      const area = width * height;
      if (width < 1 || height < 1 || area <= (best?.area ?? 0)) continue;
      const isInside = (square: Square): boolean =>
        square >= from && square <= to && columnOf(square) >= columnOf(from) && columnOf(square) <= columnOf(to);
      if (open.filter(isInside).length === area) best = { span: [from, to], area };
    }
  }
  return best?.span;
}

/** Gathers squares of one row or column, in reading order, into unbroken spans. */
export function spansOf(squares: readonly Square[]): readonly Span[] {
  const spans: [Square, Square][] = [];
  for (const square of squares) {
    const last = spans.at(-1);
    if (last && sidesOf(last[1]).includes(square)) last[1] = square;
    else spans.push([square, square]);
  }
  return spans;
}

/** A ship that is hit and still afloat, and the squares beside its hits where the rest of it may lie. */
export interface Wound {
  readonly hits: Run;
  readonly leads: readonly Square[];
  readonly ship?: ShipKind;
}

/** The wounded ship that the viewer hit last. */
export function woundIn(view: View): Wound | undefined {
  const { chart } = view.target;
  const last = shotsOf(view, 'you').findLast(({ square }) => chart.squares[square] === 'hit')?.square;
  if (last === undefined) return undefined;
  const hits = woundAt(chart, last);
  const berths = openBerths(chart).filter(({ ship }) => ship.squares.includes(last));
  const leads = squaresKnownAs(chart, 'unknown').filter(
    (square) =>
      sidesOf(square).some((side) => hits.includes(side)) && berths.some(({ ship }) => ship.squares.includes(square)),
  );
  return { hits, leads, ship: chart.named.get(last) };
}
