import { formatShip } from '../rules/notation';
import { type BoardLabels, legendLabel } from './labels';
import { type Board, legendOf, type Marking, type Scene } from './marks';

// What the card's text and the terminal share. They have no hulls to tell ships apart by, so they use letters.

/** A known ship's initial: lower case until the square is hit, and then upper case. */
export function letterOf({ mark, ship }: Marking, { initials }: BoardLabels): string | undefined {
  if (!ship) return undefined;
  if (mark === 'ship') return initials[ship].toLowerCase();
  return mark === 'hit' ? initials[ship] : undefined;
}

/** Where each wreck lies. Only where ships may touch, since adjacent wrecks then look like one. */
export function wreckList({ rules, hulls }: Board, labels: BoardLabels): readonly string[] {
  return hulls.flatMap(({ kind, squares, sunk }) =>
    rules.touching && sunk && kind ? [`${labels.ships[kind]} ${formatShip({ squares })}`] : [],
  );
}

/** The legend's entries for the marks, and then for the ships' letters if there are any. */
export function legendRows(scene: Scene, labels: BoardLabels): readonly (readonly (readonly [Marking, string])[])[] {
  const entries = legendOf(scene).map((marking) => [marking, legendLabel(marking, labels)] as const);
  const [marks, ships] = [entries.filter(([{ ship }]) => !ship), entries.filter(([{ ship }]) => ship)];
  const ship = ships[0]?.[0].ship;
  if (!ship) return [marks];
  const withExample = marks.flatMap(([marking, label]): (readonly [Marking, string])[] =>
    marking.mark === 'ship'
      ? (['ship', 'hit'] as const).map((mark) => [{ mark, ship }, labels.marks[mark]])
      : [[marking, label]],
  );
  return [withExample, ships];
}
