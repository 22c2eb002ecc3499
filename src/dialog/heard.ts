import type { Square } from '../rules/square';

/** What was made out where a square was expected. Columns and rows count from 0. */
export type Heard =
  | { readonly kind: 'square'; readonly square: Square }
  /** Two readings of one square, or several squares where one was wanted. */
  | { readonly kind: 'choice'; readonly squares: readonly Square[] }
  /** A letter alone. "Aye" has two readings, so there may be more than one. */
  | { readonly kind: 'column'; readonly columns: readonly number[] }
  /** A number alone. `orColumns` is what it would mean as a letter: "eight" sounds like A or H. */
  | { readonly kind: 'row'; readonly row: number; readonly orColumns?: readonly number[] }
  | { readonly kind: 'off-board' }
  | { readonly kind: 'nothing' };
