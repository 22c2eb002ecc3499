import type { ShipName } from '../dialog/input/command';
import type { PlayerColour } from '../game/player';
import type { Placement, Settings } from '../game/settings';
import type { Result } from '../rules/fleet';
import type { Level } from '../rules/level';
import type { Quarter } from '../rules/regions';
import type { RuleSetName } from '../rules/rule-sets';
import type { Direction } from '../rules/square';
import type { Side } from '../rules/view';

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
  FEATURE: 'sounds' | 'spelling' | 'tips' | 'brief';
}

export const NUMBER_TYPE = 'AMAZON.NUMBER';

export type CustomType = keyof Choices | 'SQUARE' | 'COLUMN' | 'REQUEST';

/**
 * Alexa requires a slot name to have the same type in every intent. She does not say which sample she matched, so a
 * slot's name may stand for the words that lead to it: "below {below}", "turn off {off}".
 */
export const SLOT_TYPES = {
  square: 'SQUARE',
  end: 'SQUARE',
  wrong: 'SQUARE',
  above: 'SQUARE',
  below: 'SQUARE',
  around: 'SQUARE',
  advice: 'SQUARE',
  column: 'COLUMN',
  row: NUMBER_TYPE,
  code: NUMBER_TYPE,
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
  request: 'REQUEST',
  on: 'FEATURE',
  off: 'FEATURE',
} as const satisfies Record<string, CustomType | typeof NUMBER_TYPE>;

export type SlotName = keyof typeof SLOT_TYPES;

/** Every intent with slots, in the order that they are usually said. The others are in `requests.ts`. */
export const INTENTS = {
  StartNewGameIntent: ['level', 'board', 'rules', 'turns'],
  FireIntent: ['colour', 'square', 'column', 'row'],
  MeantIntent: ['square', 'wrong'],

  AnswerIntent: ['result', 'ship', 'square'],
  MissAndFireIntent: ['square'],
  CorrectAnswerIntent: ['square', 'result', 'correction', 'ship', 'wrong', 'earlier'],

  PlaceShipIntent: ['ship', 'square', 'end', 'column', 'row', 'direction'],
  DirectionIntent: ['row', 'direction', 'step', 'square', 'above', 'below', 'quarter'],
  TakeBackIntent: ['ship', 'square'],

  RulesIntent: ['ship'],
  ShipsLeftIntent: ['ship'],
  ConfirmSquareIntent: ['square'],
  LookIntent: ['square', 'whose'],
  LookAtOwnIntent: ['square'],
  ReadLineIntent: ['column', 'row', 'square', 'whose'],
  ReadBoardIntent: ['whose', 'colour'],
  ShowFleetIntent: ['whose', 'ship'],
  RequestIntent: ['request'],
  ReviewIntent: ['colour'],
  AboutSquareIntent: ['around', 'advice'],
  OpenSquaresIntent: ['row', 'column', 'quarter'],
  DamageIntent: ['whose', 'ship'],
  MoveShipIntent: ['ship', 'turned', 'wrong', 'square', 'end', 'direction', 'step', 'row'],

  TurnIntent: ['on', 'off'],
  SetLevelIntent: ['level', 'turns'],

  TwoPlayersIntent: ['rules', 'turns'],
  SwitchPlayerIntent: ['colour'],
  InviteIntent: ['rules', 'turns'],
  JoinIntent: ['code'],
  FindOpponentIntent: ['rules', 'turns'],
} as const satisfies Record<string, readonly SlotName[]>;

/**
 * The only samples without a word of their own that enter the model. Each one competes with "B4" on an Echo, so any
 * other that a language has is known only to a second hearing.
 */
export const SLOT_ONLY_SAMPLES: readonly string[] = [
  ...['{square}', '{column} {row}', '{column}', '{row}', '{direction}', '{level}'],
  ...['{result}', '{result} {square}', '{result} {ship}', '{result} {ship} {square}', '{square} {result}'],
  ...['{ship} {result}', '{ship} {result} {square}'],
  ...['{ship}', '{ship} {square}', '{ship} {square} {direction}', '{square} {direction}'],
];

export type IntentName = keyof typeof INTENTS;

export type SlotOf<Intent extends IntentName> = (typeof INTENTS)[Intent][number];

export function isIntentName(name: unknown): name is IntentName {
  return typeof name === 'string' && Object.hasOwn(INTENTS, name);
}
