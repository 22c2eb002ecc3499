/** What a shot did. `sunk` is the hit that finishes a ship. */
export type Result = 'miss' | 'hit' | 'sunk';

/**
 * The default export of a module bot. Squares run from `A1`, top left, to `J10`.
 * One object plays many games, and may learn from them. Any method may be async.
 */
export interface Shooter {
  readonly captainName: string;
  /** Called once, before anything else, unless the rules are classic. Pass the name to `rulesOf`. */
  learnRules?(name: string): unknown;
  /** A new game begins. Returns the fleet, each ship by its ends: `['A1-A4', 'C1-C3', …, 'J10']`. */
  prepareShipsForNewBattle(): readonly string[] | Promise<readonly string[]>;
  /** Returns the square to fire at: `'B4'`. */
  shoot(): string | Promise<string>;
  /** `ship` is given only under rules in which a hit names its ship: `'cruiser'`. */
  reportLastShotResult(square: string, result: Result, ship?: string): unknown;
  reportOpponentsLastShotResult(square: string, result: Result, ship?: string): unknown;
}
