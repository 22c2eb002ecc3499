import type { Board } from '../../render/marks';
import { FLEET_SIZES } from '../../rules/fleet';
import { COLUMN_LETTERS } from '../../rules/notation';
import { type Ship, sternOf } from '../../rules/ship';
import { columnOf, rowOf, type Square } from '../../rules/square';
import { counted } from '../wording';
import { element, withVariables } from './element';

export interface Owner {
  readonly name: string;
  /** By this captain, at the other board. */
  readonly shotsFired: number;
  readonly won: boolean;
}

/** One captain's own waters. `struck` is the square of the shot just played, if it fell here. */
export function watersOf(board: Board, owner: Owner, struck?: Square): HTMLElement {
  const labels = Array.from(COLUMN_LETTERS).flatMap((letter, index) => [
    withVariables(element('span', { className: 'label' }, letter), { column: index, row: -1 }),
    withVariables(element('span', { className: 'label' }, String(index + 1)), { column: -1, row: index }),
  ]);
  const hulls = board.hulls.map(({ ship, sunk }) => over(ship, sunk ? 'hull sunk' : 'hull'));
  const cells = board.cells.map(({ square, mark }) =>
    over([square], `cell ${mark}${square === struck ? ' struck' : ''}`),
  );
  const ariaLabel = `${owner.name}'s fleet: ${counted(board.afloat.length, 'ship')} afloat`;
  return element(
    'figure',
    { className: owner.won ? 'won' : '' },
    element(
      'figcaption',
      {},
      element('strong', {}, owner.name),
      element('span', {}, `${counted(owner.shotsFired, 'shot')} fired`),
    ),
    element('div', { className: 'board', role: 'img', ariaLabel }, ...labels, ...hulls, ...cells),
    element('div', { className: 'fleet' }, ...silhouettesOf(board)),
  );
}

function over(ship: Ship, className: string): HTMLElement {
  const [column, row] = [columnOf(ship[0]), rowOf(ship[0])];
  const [across, down] = [columnOf(sternOf(ship)) - column + 1, rowOf(sternOf(ship)) - row + 1];
  return withVariables(element('span', { className }), { column, row, across, down });
}

function silhouettesOf({ afloat }: Board): HTMLElement[] {
  return FLEET_SIZES.map((size, index) => {
    const sunk = index - FLEET_SIZES.indexOf(size) >= afloat.filter((other) => other === size).length;
    return withVariables(element('span', { className: sunk ? 'sunk' : '' }), { size });
  });
}
