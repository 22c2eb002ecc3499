import type { Settings } from './settings';

/** The games that people name by what they have to hand, or by whom they are with. */
export const OCCASIONS = {
  /** The player's own board stands in for the paper. */
  'board-game': { ruleSet: 'five-ship', turnRule: 'usual', placement: 'paper' },
  child: { ruleSet: 'quick', turnRule: 'usual', placement: 'automatic', level: 'cadet' },
  short: { ruleSet: 'quick' },
} as const satisfies Record<string, Partial<Settings>>;
