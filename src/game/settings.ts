import type { Battle } from '../rules/battle';
import type { Level } from '../rules/level';
import { type RuleSetName, rulesOf, type TurnRule } from '../rules/rule-sets';

/** Who places the player's ships: the skill, the player by voice, or the player on paper. */
export const PLACEMENTS = ['automatic', 'aloud', 'paper'] as const;
export type Placement = (typeof PLACEMENTS)[number];

export const PACES = [70, 85, 100, 115, 130] as const;

export interface Settings {
  readonly level: Level;
  readonly placement: Placement;
  readonly ruleSet: RuleSetName;
  /** `usual` leaves it to the rule set. */
  readonly turnRule: TurnRule | 'usual';
  readonly brief: boolean;
  readonly sounds: boolean;
  /** Letters are spoken in the spelling alphabet. */
  readonly spelling: boolean;
  readonly tips: boolean;
  /** Alexa's speed, as a percentage of her usual one. */
  readonly pace: (typeof PACES)[number];
  /** The player has said that they cannot see a screen or the app. */
  readonly byEar: boolean;
  /** Each call for a shot names open squares. Absent until the player has turned it on or off. */
  readonly guided?: boolean;
}

export const DEFAULT_SETTINGS: Settings = {
  level: 'captain',
  placement: 'automatic',
  ruleSet: 'classic',
  turnRule: 'usual',
  brief: false,
  sounds: true,
  spelling: false,
  tips: true,
  pace: 100,
  byEar: false,
};

/** What a battle is fought under. */
export type Terms = Pick<Battle, 'rules' | 'turnRule'>;

export function termsOf(settings: Pick<Settings, 'ruleSet' | 'turnRule'>, rules = rulesOf(settings)): Terms {
  return { rules, turnRule: settings.turnRule === 'usual' ? rules.turns : settings.turnRule };
}
