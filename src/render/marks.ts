import type { Knowledge, Wreck } from '../rules/chart';
import { isComplete } from '../rules/fleet';
import { type Rules, squaresOf } from '../rules/rule-sets';
import { shipAt, type ShipType } from '../rules/ship';
import type { Square } from '../rules/square';
import type { View, Waters } from '../rules/view';

/** In the order of a legend. `clear` was never shot but can hold no ship; `awaited` has yet to be answered. */
export const MARKS = ['water', 'ship', 'miss', 'hit', 'wreck', 'clear', 'awaited'] as const;
export type Mark = (typeof MARKS)[number];

export interface Cell {
  readonly square: Square;
  readonly mark: Mark;
  /** Shot in the shooter's latest turn. */
  readonly latest: boolean;
}

/** A ship that the viewer may see whole. */
export interface Hull extends Wreck {
  readonly sunk: boolean;
}

/** What every drawing of a board shows, whether it is text, a picture or a screen. */
export interface Board {
  readonly rules: Rules;
  /** In reading order. */
  readonly cells: readonly Cell[];
  readonly hulls: readonly Hull[];
  /** Longest first. */
  readonly afloat: readonly ShipType[];
  /** How many ships are in place, while that is only some of the fleet. */
  readonly placed?: number;
}

export interface Boards {
  readonly own: Board;
  readonly target: Board;
}

/** The part of a view that gets drawn. */
export type Scene = Omit<View, 'shots'>;

export function boardOf({ chart, ships, lastShots }: Waters, awaiting?: Square): Board {
  const markAt = (square: Square, known: Knowledge = 'unknown'): Mark => {
    if (square === awaiting) return 'awaited';
    if (known === 'miss' || known === 'hit' || known === 'wreck') return known;
    if (shipAt(ships, square)) return 'ship';
    return known === 'clear' ? 'clear' : 'water';
  };
  return {
    rules: chart.rules,
    cells: squaresOf(chart.rules).map((square) => ({
      square,
      mark: markAt(square, chart.squares[square]),
      latest: lastShots.includes(square),
    })),
    hulls: [
      ...ships.filter((ship) => !shipAt(chart.wrecks, ship.squares[0])).map((ship) => ({ ...ship, sunk: false })),
      ...chart.wrecks.map((wreck) => ({ ...wreck, sunk: true })),
    ],
    afloat: chart.afloat,
    placed: ships.length > 0 && !isComplete(chart.rules, ships) ? ships.length : undefined,
  };
}

export function boardsOf({ own, target, awaiting }: Scene): Boards {
  return { own: boardOf(own, awaiting), target: boardOf(target) };
}

export function rowsOf({ cells, rules: { size } }: Board): readonly (readonly Cell[])[] {
  return Array.from({ length: size }, (_, row) => cells.slice(row * size, (row + 1) * size));
}

/** The marks that a legend has to explain: `awaited` only while it is on show. */
export function legendOf({ awaiting }: Scene): readonly Mark[] {
  return MARKS.filter((mark) => mark !== 'awaited' || awaiting !== undefined);
}
