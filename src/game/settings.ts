import type { Level } from '../rules/level';
import type { TurnRule } from '../rules/rule-sets';

/** Who places the player's ships: the skill, the player by voice, or the player on paper. */
export const PLACEMENTS = ['automatic', 'aloud', 'paper'] as const;
export type Placement = (typeof PLACEMENTS)[number];

export interface Settings {
  readonly level: Level;
  readonly placement: Placement;
  readonly turnRule: TurnRule;
  readonly brief: boolean;
  readonly sounds: boolean;
  /** Letters are spoken in the spelling alphabet. */
  readonly spelling: boolean;
}

export const DEFAULT_SETTINGS: Settings = {
  level: 'captain',
  placement: 'automatic',
  turnRule: 'hit-again',
  brief: false,
  sounds: true,
  spelling: false,
};
