import type { Level } from '../rules/level';
import type { TurnRule } from '../rules/rule-sets';

/** Who places the player's ships: the skill, the player by voice, or the player on paper. */
export const BOARD_MODES = ['automatic', 'aloud', 'paper'] as const;
export type BoardMode = (typeof BOARD_MODES)[number];

export interface Settings {
  readonly level: Level;
  readonly board: BoardMode;
  readonly turnRule: TurnRule;
  readonly brief: boolean;
  readonly sounds: boolean;
  /** Letters are spoken in the spelling alphabet. */
  readonly spelling: boolean;
}

export const DEFAULT_SETTINGS: Settings = {
  level: 'captain',
  board: 'automatic',
  turnRule: 'hit-again',
  brief: false,
  sounds: true,
  spelling: false,
};
