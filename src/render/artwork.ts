import { COLOURS, disc, type Figure, mapPoints } from './figure';
import { CAP_HEIGHT, type Glyph, glyphOf } from './glyphs';
import type { Initials } from './labels';
import type { Mark, Marking } from './marks';
import { shipFigure } from './ships';

const BURST = 'M0 -16L3 -8 11 -11 8 -3 16 0 8 3 11 11 3 8 0 16 -3 8 -11 11 -8 3 -16 0 -8 -3 -11 -11 -3 -8Z';

/** Marks differ in shape, so that nobody needs their colours. A `ship` square shows the hull beneath it. */
export const MARK_FIGURES: Readonly<Record<Mark, Figure>> = {
  water: [],
  ship: [],
  miss: [{ path: disc(0, 7.5), stroke: COLOURS.text, weight: 3 }],
  hit: [
    { path: BURST, fill: COLOURS.flame, stroke: COLOURS.rust, weight: 1 },
    { path: disc(0, 4.5), fill: COLOURS.gold },
  ],
  wreck: [{ path: 'M-4 -4L4 4M4 -4L-4 4', stroke: COLOURS.text, weight: 2.5 }],
  clear: [{ path: disc(0, 2.25), fill: COLOURS.quiet }],
  awaited: [
    { path: disc(0, 15), fill: COLOURS.gold },
    { path: 'M-5 -4C-5 -11 5 -11 5 -5C5 -1 0 -1 0 3M0 8L0 8.5', stroke: COLOURS.night, weight: 3 },
  ],
  chosen: [{ path: `${disc(0, 11)}M0 -17L0 -6M0 6L0 17M-17 0L-6 0M6 0L17 0`, stroke: COLOURS.gold, weight: 3 }],
  better: [
    { path: disc(0, 14), fill: COLOURS.leaf },
    { path: 'M-7 0L-2 6 7 -6', stroke: COLOURS.night, weight: 3.5 },
  ],
};

/** Brackets around each shot of the latest turn. */
export const LATEST_FIGURE: Figure = [
  {
    path: 'M-18 -9L-18 -18 -9 -18M9 -18L18 -18 18 -9M18 9L18 18 9 18M-9 18L-18 18 -18 9',
    stroke: COLOURS.gold,
    weight: 3,
  },
];

/** Cached, because the screen removes duplicate figures by identity. */
const namedHits = new Map<string, Figure>();

/** A hit that named its ship shows the ship's initial. */
export function markFigure({ mark, ship }: Marking, initials?: Initials): Figure {
  if (mark !== 'hit' || !ship || !initials) return MARK_FIGURES[mark];
  const figure = namedHits.get(initials[ship]) ?? [
    {
      path: mapPoints(BURST, (x, y) => [Math.round(x * 1.15), Math.round(y * 1.15)]),
      fill: COLOURS.flame,
      stroke: COLOURS.rust,
      weight: 1,
    },
    { path: disc(0, 10.5), fill: COLOURS.gold },
    { path: centred(glyphOf(initials[ship])), fill: COLOURS.night },
  ];
  namedHits.set(initials[ship], figure);
  return figure;
}

/** A mark for a legend. The cross gets a wreck beneath it, as it has on the grid. */
export function legendFigure(marking: Marking, initials: Initials): Figure {
  const figure = markFigure(marking, initials);
  return marking.mark === 'wreck' ? [...shipFigure({ kind: 'submarine', length: 1 }, true), ...figure] : figure;
}

/** Rounds to half a unit, which is invisible and keeps a screen's data small. */
function centred({ path, width }: Glyph): string {
  return mapPoints(path, (x, y) => [Math.round(2 * x - width) / 2, Math.round(2 * y - CAP_HEIGHT) / 2]);
}
