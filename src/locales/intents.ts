import type { MissingFeature, ShipName, Topic } from '../dialog/input/command';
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
  QUERY: 'around' | 'advise' | 'wrong' | 'beside';
  REQUEST:
    | Topic
    | MissingFeature
    | 'situation'
    | 'largest-gap'
    | 'recap'
    | 'next'
    | 'keep-going'
    | 'other-way'
    | 'recite'
    | 'slipped'
    | 'slower'
    | 'faster'
    | 'tips-on'
    | 'tips-off'
    | 'by-ear'
    | 'by-eye'
    | 'first'
    | 'second'
    | 'play-again'
    | 'someone'
    | 'who'
    | 'daily'
    | 'deadline';
}

export const NUMBER_TYPE = 'AMAZON.NUMBER';

export type CustomType = keyof Choices | 'SQUARE' | 'COLUMN';

/** Alexa requires a slot name to have the same type in every intent. */
export const SLOT_TYPES = {
  square: 'SQUARE',
  end: 'SQUARE',
  wrong: 'SQUARE',
  column: 'COLUMN',
  row: NUMBER_TYPE,
  code: NUMBER_TYPE,
  ship: 'SHIP',
  direction: 'DIRECTION',
  result: 'RESULT',
  correction: 'CORRECTION',
  level: 'LEVEL',
  board: 'BOARD',
  rules: 'RULE_SET',
  turns: 'TURNS',
  whose: 'WHOSE',
  quarter: 'QUARTER',
  colour: 'COLOUR',
  request: 'REQUEST',
  query: 'QUERY',
} as const satisfies Record<string, CustomType | typeof NUMBER_TYPE>;

export type SlotName = keyof typeof SLOT_TYPES;

/** Every intent, with its slots. A language must give samples for each, and the decoder a command. */
export const INTENTS = {
  'AMAZON.StopIntent': [],
  'AMAZON.CancelIntent': [],
  'AMAZON.HelpIntent': [],
  'AMAZON.YesIntent': [],
  'AMAZON.NoIntent': [],
  'AMAZON.RepeatIntent': [],
  'AMAZON.PauseIntent': [],
  'AMAZON.ResumeIntent': [],
  'AMAZON.StartOverIntent': [],
  'AMAZON.NavigateHomeIntent': [],
  'AMAZON.FallbackIntent': [],

  StartNewGameIntent: ['level', 'board', 'rules', 'turns'],
  ResumeIntent: [],
  FireIntent: ['square', 'column', 'row'],
  UndoIntent: [],
  MisheardIntent: [],
  MeantIntent: ['square', 'wrong'],
  ThinkIntent: [],
  ChatIntent: [],
  GiveUpIntent: [],

  PlayOnPaperIntent: [],
  AnswerIntent: ['result', 'ship', 'square'],
  MissAndFireIntent: ['square'],
  CorrectAnswerIntent: ['square', 'result', 'ship', 'correction'],

  PlaceAloudIntent: [],
  PlaceForMeIntent: [],
  PlaceShipIntent: ['ship', 'square', 'end', 'column', 'row', 'direction'],
  DirectionIntent: ['direction', 'square', 'row'],
  TakeBackIntent: ['ship', 'square'],
  PlaceRestIntent: [],
  ShuffleIntent: [],
  SameFleetIntent: [],

  ShowStatusIntent: [],
  RulesIntent: ['ship'],
  HintIntent: [],
  ShipsLeftIntent: ['ship'],
  LastShotsIntent: [],
  ConfirmSquareIntent: ['square'],
  LookIntent: ['square', 'whose'],
  LookAtOwnIntent: ['square'],
  ReadLineIntent: ['column', 'row', 'square', 'whose'],
  ReadBoardIntent: ['whose', 'colour'],
  ReadOwnBoardIntent: [],
  ShowFleetIntent: ['whose', 'ship'],
  RecordIntent: [],
  RequestIntent: ['request'],
  AboutSquareIntent: ['query', 'square'],
  OpenSquaresIntent: ['row', 'column', 'quarter'],
  CornerIntent: ['quarter'],
  DamageIntent: ['whose', 'ship'],
  MoveShipIntent: ['ship', 'wrong', 'square', 'end', 'direction'],

  SettingsIntent: [],
  SetLevelIntent: ['level', 'turns'],
  EasierIntent: [],
  HarderIntent: [],
  BriefRepliesIntent: [],
  FullRepliesIntent: [],
  SoundsOnIntent: [],
  SoundsOffIntent: [],
  SpellingOnIntent: [],
  SpellingOffIntent: [],
  TakeTurnsIntent: [],
  HitShootsAgainIntent: [],
  DeleteDataIntent: [],

  TwoPlayersIntent: ['rules', 'turns'],
  SwitchPlayerIntent: ['colour'],
  InviteIntent: ['rules', 'turns'],
  JoinIntent: ['code'],
  FindOpponentIntent: ['rules', 'turns'],
  CheckIntent: [],
  AlertsIntent: [],
  RematchIntent: [],
  ResignMatchIntent: [],
  CancelInvitationIntent: [],
  SwitchGamesIntent: [],
  SwitchToMatchIntent: [],
  SwitchToAlexaIntent: [],
} as const satisfies Record<string, readonly SlotName[]>;

export type IntentName = keyof typeof INTENTS;

export type SlotOf<Intent extends IntentName> = (typeof INTENTS)[Intent][number];

export function isIntentName(name: unknown): name is IntentName {
  return typeof name === 'string' && Object.hasOwn(INTENTS, name);
}
