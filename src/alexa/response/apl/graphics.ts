import { CELL, COLOURS } from '../../../render/figure';
import { GRID } from '../../../render/layout';
import { bound } from './notation';

/** No figure has more shapes than these. */
const SHAPES = [0, 1, 2];

const shapes = SHAPES.map((shape) => ({
  type: 'path',
  pathData: bound(`f[${shape}][0] ?? 'M0 0'`),
  fill: bound(`f[${shape}][1] ?? '#0000'`),
  stroke: bound(`f[${shape}][2] ?? '#0000'`),
  strokeWidth: bound(`f[${shape}][3] ?? 0`),
  strokeLineCap: 'round',
  strokeLineJoin: 'round',
}));

/**
 * Draws any figure `f`, given as rows of path, fill, stroke and weight, in a box `r` times as wide as it is high.
 * The graphic is one square stretched over the box, so the figure is squeezed by as much to keep its shape.
 */
const figureGraphic = {
  type: 'AVG',
  version: '1.1',
  width: CELL,
  height: CELL,
  parameters: ['f', { name: 'r', default: 1 }],
  items: {
    type: 'group',
    translateX: CELL / 2,
    translateY: CELL / 2,
    scaleX: bound('Math.min(1,1/r)'),
    scaleY: bound('Math.min(1,r)'),
    items: { type: 'group', rotation: bound('r<1 ? -90 : 0'), items: shapes },
  },
};

const seaGraphic = {
  type: 'AVG',
  version: '1.1',
  width: GRID,
  height: GRID,
  parameters: ['d'],
  items: { type: 'path', pathData: bound('d'), fill: COLOURS.sea, stroke: COLOURS.gridLine },
};

export const GRAPHICS = { figure: figureGraphic, sea: seaGraphic };
