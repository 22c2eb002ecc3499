/** What a shot did. `sunk` is the hit that finishes a ship. */
export type Result = 'miss' | 'hit' | 'sunk';

/**
 * The default export of a module bot. Squares run from `A1`, top left, to `J10`.
 * One object plays many games, and may learn from them. Any method may be async.
 */
export interface Shooter {
  readonly captainName: string;
  /** A new game begins. Returns ten ships, each by its ends: `['A1-A4', 'C1-C3', …, 'J10']`. */
  prepareShipsForNewBattle(): readonly string[] | Promise<readonly string[]>;
  /** Returns the square to fire at: `'B4'`. */
  shoot(): string | Promise<string>;
  reportLastShotResult(square: string, result: Result): unknown;
  reportOpponentsLastShotResult(square: string, result: Result): unknown;
}
