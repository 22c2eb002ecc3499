import type { PlayerColour } from '../game/player';
import type { Placement, Settings } from '../game/settings';
import type { Result } from '../rules/fleet';
import type { Level } from '../rules/level';
import type { Quarter } from '../rules/regions';
import type { RuleSetName } from '../rules/rule-sets';
import type { Direction } from '../rules/square';
import type { Side } from '../rules/view';
import type { ShipName } from './command';
import type { Heard } from './heard';
import type { Evidence } from './policy';

// prettier-ignore
export const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth', 'ninth', 'tenth'] as const;

/** The slot types that offer a handful of choices, each with the ids of its values. */
export interface Choices {
  SHIP: ShipName;
  DIRECTION: Direction;
  RESULT: Result;
  /** A result in its barest words. "Sorry, hit" corrects an answer, but "sorry, you missed" gives one. */
  CORRECTION: Result;
  LEVEL: Level;
  BOARD: Placement;
  RULE_SET: RuleSetName;
  TURNS: Settings['turnRule'];
  WHOSE: Side;
  QUARTER: Quarter;
  COLOUR: PlayerColour;
  ORDINAL: (typeof ORDINALS)[number] | 'last';
  SUPERLATIVE: 'best' | 'worst';
  FEATURE: 'sounds' | 'spelling' | 'tips' | 'brief' | 'guided';
}

/** A COLUMN is a letter, a ROW is a number, and an NTH_ROW is "third row". A NUMBER is its digits. */
type Values = Choices & Record<'SQUARE' | 'COLUMN' | 'ROW' | 'NTH_ROW', Heard> & { NUMBER: string };

export type SlotType = keyof Values;

/**
 * Alexa requires a slot name to have the same type in every intent. She does not say which sample she matched, so a
 * slot's name may stand for the words that lead to it: "below {below}".
 */
export const SLOT_TYPES = {
  square: 'SQUARE',
  end: 'SQUARE',
  wrong: 'SQUARE',
  above: 'SQUARE',
  below: 'SQUARE',
  column: 'COLUMN',
  spelt: 'COLUMN',
  row: 'ROW',
  nth: 'NTH_ROW',
  distance: 'NUMBER',
  code: 'NUMBER',
  shot: 'NUMBER',
  ordinal: 'ORDINAL',
  superlative: 'SUPERLATIVE',
  mission: 'NUMBER',
  ship: 'SHIP',
  turned: 'SHIP',
  direction: 'DIRECTION',
  step: 'DIRECTION',
  result: 'RESULT',
  correction: 'CORRECTION',
  earlier: 'CORRECTION',
  level: 'LEVEL',
  board: 'BOARD',
  rules: 'RULE_SET',
  turns: 'TURNS',
  whose: 'WHOSE',
  quarter: 'QUARTER',
  colour: 'COLOUR',
  feature: 'FEATURE',
} as const satisfies Record<string, SlotType>;

export type SlotName = keyof typeof SLOT_TYPES;

/** What the slots of one request held. */
export type Details<Name extends SlotName = SlotName> = { readonly [N in Name]?: Values[(typeof SLOT_TYPES)[N]] };

export interface SlotValue {
  readonly value: Values[SlotType];
  readonly evidence: Evidence;
}
