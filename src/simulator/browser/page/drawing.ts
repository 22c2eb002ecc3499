import { CELL, COLOURS, type Figure, GRID } from '../../../render/artwork';
import { COLUMN_LETTERS } from '../../../rules/notation';
import type { Piece } from '../display';
import { svg } from './dom';

function pathsOf(figure: Figure): SVGElement[] {
  return figure.map(({ path, fill = 'none', stroke = 'none', weight = 0 }) =>
    svg('path', { d: path, fill, stroke, 'stroke-width': weight }),
  );
}

/** A figure the size of one square. */
export function iconOf(figure: Figure): SVGElement {
  const viewBox = [-CELL / 2, -CELL / 2, CELL, CELL].join(' ');
  return svg('svg', { viewBox, 'aria-hidden': 'true' }, ...pathsOf(figure));
}

export function pieceOf({ figure, box: [left, top, width, height] }: Piece): SVGElement {
  const centre = `translate(${left + width / 2} ${top + height / 2})`;
  const transform = `${centre} scale(${Math.min(width, height) / CELL}) rotate(${height > width ? -90 : 0})`;
  return svg('g', { transform }, ...pathsOf(figure));
}

/** The empty grid, with `pieces` on it. The coordinates hang outside its box. */
export function seaOf(pieces: SVGElement): SVGElement {
  const letters = Array.from(COLUMN_LETTERS);
  const lines = letters.map((_, line) => `M0 ${line * CELL}H${GRID}M${line * CELL} 0V${GRID}`).join('');
  const coordinates = letters.flatMap((letter, index) => [
    svg('text', { x: (index + 0.5) * CELL, y: -CELL / 3 }, letter),
    svg('text', { x: -CELL / 2.5, y: (index + 0.5) * CELL }, String(index + 1)),
  ]);
  const water = svg('path', { d: `M0 0H${GRID}V${GRID}H0Z${lines}`, fill: COLOURS.sea, stroke: COLOURS.gridLine });
  return svg('svg', { viewBox: `0 0 ${GRID} ${GRID}`, 'aria-hidden': 'true' }, water, ...coordinates, pieces);
}
