/** What Alexa may remark on, most worth it first. "You" is the player. */
export const REMARKS = [
  'narrow-win',
  'narrow-loss',
  'your-comeback',
  'my-comeback',
  'my-last-ship',
  'your-last-ship',
  'your-spree',
  'my-spree',
  'your-first-blood',
  'my-first-blood',
  'drought-broken',
  'your-drought',
  'my-drought',
] as const;
export type Remark = (typeof REMARKS)[number];

/** The remarks made in one game, and the revision of the last. */
export interface Remarked {
  readonly made: readonly Remark[];
  readonly at: number;
}
