import { isOnBoard, type Rules } from '../../rules/rule-sets';
import type { Square } from '../../rules/square';

/** A `sound-alike` is a fair guess: "before" for B4. A `loose` one is no more than something to ask about. */
export type Doubt = 'sound-alike' | 'loose';

/** What was made out where a square was expected. Columns and rows count from 0. */
export type Heard =
  /** `insteadOf` is a square that was named only to be put right: "B5, not D5". */
  | { readonly kind: 'square'; readonly square: Square; readonly doubt?: Doubt; readonly insteadOf?: Square }
  /** Two readings of one square, or several squares where one was wanted. */
  | { readonly kind: 'choice'; readonly squares: readonly Square[] }
  /** A letter alone. "Aye" has two readings, so there may be more than one. */
  | { readonly kind: 'column'; readonly columns: readonly number[] }
  /** A number alone. `orColumns` is what it would mean as a letter: "eight" sounds like A or H. */
  | { readonly kind: 'row'; readonly row: number; readonly orColumns?: readonly number[] }
  /** Beyond J10, or beyond the board in play once `heardOnBoard` has looked. */
  | { readonly kind: 'off-board' }
  | { readonly kind: 'nothing' };

/** Keeps the readings that lie on the board in play. */
export function heardOnBoard(rules: Rules, heard: Heard): Heard {
  const offBoard = { kind: 'off-board' } as const;
  const within = (lines: readonly number[]): readonly number[] => lines.filter((line) => line < rules.size);
  const inColumns = (columns: readonly number[]): Heard =>
    columns.length > 0 ? { kind: 'column', columns } : offBoard;
  switch (heard.kind) {
    case 'square':
      return isOnBoard(rules, heard.square) ? heard : offBoard;
    case 'choice':
      return among(heard.squares.filter((square) => isOnBoard(rules, square))) ?? offBoard;
    case 'column':
      return inColumns(within(heard.columns));
    case 'row':
      return heard.row < rules.size ? heard : inColumns(within(heard.orColumns ?? []));
    case 'off-board':
    case 'nothing':
      return heard;
  }
}

export function among(squares: readonly Square[]): Heard | undefined {
  const [square] = squares;
  if (square === undefined) return undefined;
  return squares.length === 1 ? { kind: 'square', square } : { kind: 'choice', squares };
}
