import { countOf, sternOf } from '../rules/ship';
import { columnOf, MAX_SIZE, rowOf, type Square } from '../rules/square';
import type { Board, Mark } from './marks';

// The vector art that pictures and screens share, in units of which a square has `CELL`.

export const CELL = 40;
export const GRID = CELL * MAX_SIZE;

export const COLOURS = {
  night: '#0a1a2c',
  sea: '#15507c',
  gridLine: '#2d6a97',
  text: '#f2f7fb',
  quiet: '#9dbad2',
  gold: '#ffd45c',
  steel: '#cdd7df',
  gunmetal: '#5b6d7d',
  flame: '#f4581f',
  rust: '#4d1c27',
  ember: '#f28b7d',
} as const;

/** The square of water, and the lines across it. */
export const SEA_PATH =
  `M0 0H${GRID}V${GRID}H0Z` +
  Array.from({ length: MAX_SIZE }, (_, line) => `M0 ${line * CELL}H${GRID}M${line * CELL} 0V${GRID}`).join('');

/** An outline, filled and then stroked with round ends. The path is SVG's, with only M, L, Q, C and Z. */
export interface Shape {
  readonly path: string;
  readonly fill?: string;
  readonly stroke?: string;
  readonly weight?: number;
}

/** Shapes centred on the origin, bottom first. */
export type Figure = readonly Shape[];

/** Two curves come close enough to a circle, and take half the bytes of four. */
function disc(x: number, radius: number): string {
  const [left, right, bulge] = [x - radius, x + radius, Math.round((radius * 40) / 3) / 10];
  return `M${left} 0C${left} -${bulge} ${right} -${bulge} ${right} 0C${right} ${bulge} ${left} ${bulge} ${left} 0Z`;
}

function deckhouse(left: number, right: number, half: number): string {
  return `M${left} -${half}L${right} -${half} ${right + 3} 0 ${right} ${half} ${left} ${half}Z`;
}

function barrels(from: number, to: number): string {
  return `M${from} -2L${to} -2M${from} 2L${to} 2`;
}

function hull(size: number, beam: number): string {
  const [bow, shoulder] = [size * 20 - 2, size * 14 - 18];
  const [stern, quarter] = [2 - bow, 14 - bow];
  const side = (y: number): string => `${bow - 12} ${y}`;
  return (
    `M${bow} 0Q${side(beam)} ${shoulder} ${beam}L${quarter} ${beam}` +
    `C${stern - 4} ${beam} ${stern - 4} -${beam} ${quarter} -${beam}L${shoulder} -${beam}Q${side(-beam)} ${bow} 0Z`
  );
}

/** Bow to the right, and seen from above, but for the submarine, which is only known by its profile. */
const SHIPS: Readonly<Record<number, { hull: string; works: string; guns: string }>> = {
  4: {
    hull: hull(4, 14),
    works: disc(-48, 6) + deckhouse(-34, -16, 5) + deckhouse(-9, 9, 8) + disc(23, 6) + disc(47, 6),
    guns: barrels(-48, -64) + barrels(23, 37) + barrels(47, 62),
  },
  3: {
    hull: hull(3, 13),
    works: disc(-31, 6) + deckhouse(-17, 8, 7) + disc(24, 6),
    guns: barrels(-31, -46) + barrels(24, 40),
  },
  2: { hull: hull(2, 11), works: deckhouse(-22, -4, 5) + disc(11, 4.5), guns: 'M11 0L25 0' },
  1: {
    hull: 'M11 -6C21 -6 21 8 11 8L-8 8C-22 8 -22 -6 -8 -6L-6 -6 -4 -13 0 -13 0 -18 6 -18 6 -15 3 -15 3 -13 6 -13 7 -6Z',
    works: disc(-8, 2.25) + disc(0, 2.25) + disc(8, 2.25),
    guns: 'M-12 5L12 5',
  },
};

export function shipFigure(size: number, sunk: boolean): Figure {
  const { hull: path, works, guns } = SHIPS[size] ?? { hull: hull(size, 14), works: 'M0 0', guns: 'M0 0' };
  if (sunk) return [{ path, fill: COLOURS.rust, stroke: COLOURS.ember, weight: 1.5 }];
  return [
    { path, fill: COLOURS.steel, stroke: COLOURS.night, weight: 1.5 },
    { path: works, fill: COLOURS.gunmetal },
    { path: guns, stroke: COLOURS.gunmetal, weight: 2 },
  ];
}

/** Marks differ in shape, so that nobody needs their colours. A `ship` square shows the hull beneath it. */
export const MARK_FIGURES: Readonly<Record<Mark, Figure>> = {
  water: [],
  ship: [],
  miss: [{ path: disc(0, 7.5), stroke: COLOURS.text, weight: 3 }],
  hit: [
    {
      path: 'M0 -16L3 -8 11 -11 8 -3 16 0 8 3 11 11 3 8 0 16 -3 8 -11 11 -8 3 -16 0 -8 -3 -11 -11 -3 -8Z',
      fill: COLOURS.flame,
      stroke: COLOURS.rust,
      weight: 1,
    },
    { path: disc(0, 4.5), fill: COLOURS.gold },
  ],
  wreck: [{ path: 'M-4 -4L4 4M4 -4L-4 4', stroke: COLOURS.text, weight: 2.5 }],
  clear: [{ path: disc(0, 2.25), fill: COLOURS.quiet }],
  awaited: [
    { path: disc(0, 15), fill: COLOURS.gold },
    { path: 'M-5 -4C-5 -11 5 -11 5 -5C5 -1 0 -1 0 3M0 8L0 8.5', stroke: COLOURS.night, weight: 3 },
  ],
};

/** The marks that are not plain to see, for a screen's legend. */
export const LEGEND = ['miss', 'hit', 'wreck', 'clear'] as const;

/** A mark away from the grid, where a cross needs a wreck beneath it to be recognised. */
export function legendFigure(mark: Mark): Figure {
  return [...(mark === 'wreck' ? shipFigure(1, true) : []), ...MARK_FIGURES[mark]];
}

/** Brackets around each shot of the latest turn. */
export const LATEST_FIGURE: Figure = [
  {
    path: 'M-18 -9L-18 -18 -9 -18M9 -18L18 -18 18 -9M18 9L18 18 9 18M-9 18L-18 18 -18 9',
    stroke: COLOURS.gold,
    weight: 3,
  },
];

/** Where a figure's centre goes, from the top left corner of the grid. */
export interface Place {
  readonly x: number;
  readonly y: number;
  readonly scale: number;
  /** A quarter turn, which points a ship's bow up. */
  readonly turned: boolean;
}

export interface PlacedShip extends Place {
  readonly size: number;
  readonly sunk: boolean;
}

export function placeOf(square: Square): Place {
  return { x: (columnOf(square) + 0.5) * CELL, y: (rowOf(square) + 0.5) * CELL, scale: 1, turned: false };
}

/** All that is drawn on a grid and beneath it, bottom first. */
export function figuresOn(board: Board): readonly (readonly [Figure, Place])[] {
  return [
    ...[...shipsOnGrid(board), ...shipsInTally(board)].map((ship) => [shipFigure(ship.size, ship.sunk), ship] as const),
    ...board.cells.map(
      ({ square, mark, latest }) =>
        [[...MARK_FIGURES[mark], ...(latest ? LATEST_FIGURE : [])], placeOf(square)] as const,
    ),
  ];
}

/** The hulls on the grid. Contradictory answers on paper can make a wreck that is no ship: it gets only its marks. */
export function shipsOnGrid({ hulls }: Board): readonly PlacedShip[] {
  return hulls.flatMap(({ kind, squares: ship, sunk }) => {
    const [bow, stern, size] = [placeOf(ship[0]), placeOf(sternOf(ship)), ship.length];
    const straight = ship.map(placeOf).every(({ x, y }) => (bow.x === stern.x ? x === bow.x : y === bow.y));
    if (!kind || !straight) return [];
    return [{ size, sunk, x: (bow.x + stern.x) / 2, y: (bow.y + stern.y) / 2, scale: 1, turned: bow.y !== stern.y }];
  });
}

/** The whole fleet in miniature, in a line beneath the grid, to show which ships are afloat. */
export function shipsInTally({ afloat, rules }: Board): readonly PlacedShip[] {
  const scale = 0.45;
  const lengths = rules.fleet.map(({ length }) => length);
  const lengthOf = (sizes: readonly number[]): number => sizes.reduce((sum, size) => sum + size * CELL * scale, 0);
  const gap = (GRID - lengthOf(lengths)) / (lengths.length - 1);
  return rules.fleet.map(({ kind, length: size }, index) => ({
    size,
    sunk: countOf(rules.fleet.slice(0, index), kind) >= countOf(afloat, kind),
    x: Math.round(lengthOf(lengths.slice(0, index)) + index * gap + lengthOf([size]) / 2),
    y: GRID + CELL / 2,
    scale,
    turned: false,
  }));
}
