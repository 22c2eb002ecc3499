import type { Request } from 'ask-sdk-model';
import type { Command } from '../dialog/command';
import type { Heard } from '../dialog/heard';
import { type IntentName, INTENTS, isIntentName, type SlotOf } from '../locales/catalogue';
import type { Ears } from '../locales/ears';
import { parseSquare } from '../rules/notation';
import { SHIP_SIZES, type ShipSize } from '../rules/ship';
import { columnOf, rowOf, squareAt } from '../rules/square';
import { matcherFor } from './matcher';
import { choiceIn, field, heardIn, MAX_SLOT_LENGTH, type Slots, slotsOf } from './slots';

const MAX_CODE_DIGITS = 20;
const FALLBACK: Command = { kind: 'fallback' };

/** Undefined for a request that is no turn of the player's, such as the end of a session. */
export function decode(request: Request, ears: Ears): Command | undefined {
  switch (field(request, 'type')) {
    case 'LaunchRequest':
      return { kind: 'launch' };
    case 'IntentRequest':
      return spoken(field(request, 'intent'), ears);
    case 'Alexa.Presentation.APL.UserEvent':
      return tapped(field(request, 'arguments'));
    default:
      return undefined;
  }
}

function tapped(args: unknown): Command {
  const [action, value, stamp] = Array.isArray(args) ? (args as unknown[]) : [];
  if (typeof value !== 'string' || typeof stamp !== 'string' || stamp.length > MAX_SLOT_LENGTH) {
    return { kind: 'resume' };
  }
  const square = parseSquare(value);
  if (action === 'fire' && square !== undefined) return { kind: 'fire', heard: { kind: 'square', square }, stamp };
  if (action === 'answer' && (value === 'miss' || value === 'hit' || value === 'sunk')) {
    return { kind: 'answer', result: value, stamp };
  }
  return { kind: 'resume' };
}

function spoken(intent: unknown, ears: Ears): Command {
  const name = field(intent, 'name');
  if (!isIntentName(name)) return FALLBACK;
  const slots = slotsOf(intent, INTENTS[name]);
  const command = commandOf(name, slots, ears);
  const [only, ...others] = Object.values(slots);
  if (!only || others.length > 0 || isSettled(command)) return command;

  // A sample that is nothing but a slot attracts speech meant for other intents, so the words get a second hearing.
  const second = matcherFor(ears)(only.text);
  if (!isIntentName(second.name) || second.name === name) return command;
  const meant = commandOf(second.name, slotsOf(second, INTENTS[second.name]), ears);
  const isVague = meant.kind === 'fallback' || (meant.kind === 'fire' && !isSettled(meant));
  return isVague ? command : meant;
}

/** Whether a command made clear sense of its slots. */
function isSettled(command: Command): boolean {
  if (command.kind === 'set') return Object.keys(command.settings).length > 0;
  if (command.kind === 'join') return command.digits !== '';
  if (command.kind === 'read-line') return command.heard.kind !== 'nothing';
  return 'heard' in command && command.heard ? command.heard.kind === 'square' : command.kind !== 'fallback';
}

function commandOf(name: IntentName, slots: Slots, ears: Ears): Command {
  const meaning: Meaning<IntentName> = MEANINGS[name];
  return typeof meaning === 'function' ? meaning(slots, ears) : meaning;
}

type Meaning<Name extends IntentName> = Command | ((slots: Slots<SlotOf<Name>>, ears: Ears) => Command);

const MEANINGS: { readonly [Name in IntentName]: Meaning<Name> } = {
  'AMAZON.StopIntent': { kind: 'stop' },
  'AMAZON.CancelIntent': { kind: 'cancel' },
  'AMAZON.HelpIntent': { kind: 'help' },
  'AMAZON.YesIntent': { kind: 'yes' },
  'AMAZON.NoIntent': { kind: 'no' },
  'AMAZON.RepeatIntent': { kind: 'repeat' },
  'AMAZON.PauseIntent': { kind: 'pause' },
  'AMAZON.ResumeIntent': { kind: 'resume' },
  'AMAZON.StartOverIntent': { kind: 'start', settings: {} },
  'AMAZON.NavigateHomeIntent': { kind: 'stop' },
  'AMAZON.FallbackIntent': FALLBACK,

  StartNewGameIntent: (slots, ears) => ({
    kind: 'start',
    settings: known({ level: choiceIn(ears, slots, 'level'), board: choiceIn(ears, slots, 'board') }),
  }),
  ResumeIntent: { kind: 'resume' },
  FireIntent: fire,
  UndoIntent: { kind: 'undo' },
  ThinkIntent: { kind: 'think' },
  GiveUpIntent: { kind: 'give-up' },

  PlayOnPaperIntent: { kind: 'choose-board', board: 'paper' },
  AnswerIntent: (slots, ears) => {
    const result = choiceIn(ears, slots, 'result');
    const details = known({ size: sizeIn(slots, ears), heard: slots.square && heardIn(ears, slots.square) });
    return result ? { kind: 'answer', result, ...details } : FALLBACK;
  },
  CorrectAnswerIntent: (slots, ears) => {
    const result = choiceIn(ears, slots, 'result');
    return result ? { kind: 'correct', heard: heardIn(ears, slots.square), result } : FALLBACK;
  },

  PlaceAloudIntent: { kind: 'choose-board', board: 'aloud' },
  PlaceForMeIntent: { kind: 'choose-board', board: 'automatic' },
  PlaceShipIntent: (slots, ears) => {
    const heard = heardIn(ears, slots.square);
    const end = (slots.end ?? slots.row) && otherEnd(heard, heardIn(ears, slots.end, slots.row));
    const details = known({ end, size: sizeIn(slots, ears), direction: choiceIn(ears, slots, 'direction') });
    return { kind: 'place', heard, ...details };
  },
  DirectionIntent: (slots, ears) => {
    const direction = choiceIn(ears, slots, 'direction');
    return direction ? { kind: 'direction', direction } : FALLBACK;
  },
  TakeBackIntent: (slots, ears) => {
    const size = sizeIn(slots, ears);
    // A ship that was named but not understood must not pass for "the last one".
    const isNamed = slots.square ?? (size === undefined ? slots.ship : undefined);
    return { kind: 'take-back', ...known({ size, heard: isNamed && heardIn(ears, isNamed) }) };
  },
  PlaceRestIntent: { kind: 'place-rest' },
  ShuffleIntent: { kind: 'shuffle' },
  SameFleetIntent: { kind: 'same-fleet' },

  ShowStatusIntent: { kind: 'status' },
  RulesIntent: { kind: 'rules' },
  HintIntent: { kind: 'hint' },
  ShipsLeftIntent: { kind: 'ships-left' },
  LastShotsIntent: { kind: 'last-shots' },
  LookIntent: (slots, ears) => ({
    kind: 'look',
    heard: heardIn(ears, slots.square),
    ...known({ whose: choiceIn(ears, slots, 'whose') }),
  }),
  ReadLineIntent: readLine,
  ShowFleetIntent: (slots, ears) => ({ kind: 'fleet', whose: choiceIn(ears, slots, 'whose') ?? 'you' }),
  RecordIntent: { kind: 'record' },

  SettingsIntent: { kind: 'settings' },
  SetLevelIntent: (slots, ears) => ({ kind: 'set', settings: known({ level: choiceIn(ears, slots, 'level') }) }),
  BriefRepliesIntent: { kind: 'set', settings: { brief: true } },
  FullRepliesIntent: { kind: 'set', settings: { brief: false } },
  SoundsOnIntent: { kind: 'set', settings: { sounds: true } },
  SoundsOffIntent: { kind: 'set', settings: { sounds: false } },
  SpellingOnIntent: { kind: 'set', settings: { spelling: true } },
  SpellingOffIntent: { kind: 'set', settings: { spelling: false } },
  TakeTurnsIntent: { kind: 'set', settings: { turnRule: 'alternate' } },
  HitShootsAgainIntent: { kind: 'set', settings: { turnRule: 'hit-again' } },
  DeleteDataIntent: { kind: 'erase' },

  InviteIntent: { kind: 'invite' },
  JoinIntent: ({ code }, ears) => join(ears.digits(code?.text ?? '') ?? ''),
  FindOpponentIntent: { kind: 'find-opponent' },
  CheckIntent: { kind: 'check' },
  RematchIntent: { kind: 'rematch' },
  CancelInvitationIntent: { kind: 'cancel-invitation' },
  SwitchGamesIntent: { kind: 'switch' },
  SwitchToMatchIntent: { kind: 'switch', to: 'match' },
  SwitchToAlexaIntent: { kind: 'switch', to: 'alexa' },
};

function fire({ square, column, row }: Slots<SlotOf<'FireIntent'>>, ears: Ears): Command {
  const heard = heardIn(ears, square, column, row);
  if (heard.kind !== 'off-board' && heard.kind !== 'nothing' && heard.kind !== 'choice') return { kind: 'fire', heard };
  // A long number is a game code. The longest that names a square is 810, which has two readings.
  const digits = ears.digits([square, column, row].map((slot) => slot?.text ?? '').join(' ')) ?? '';
  const isCode = digits.length > 3 || (digits.length === 3 && heard.kind !== 'choice');
  return isCode ? join(digits) : { kind: 'fire', heard };
}

function join(digits: string): Command {
  return { kind: 'join', digits: digits.slice(0, MAX_CODE_DIGITS) };
}

function readLine(slots: Slots<SlotOf<'ReadLineIntent'>>, ears: Ears): Command {
  const heard = heardIn(ears, slots.square, slots.column, slots.row);
  const whose = known({ whose: choiceIn(ears, slots, 'whose') });
  if (heard.kind === 'square') return { kind: 'look', heard, ...whose };
  if (heard.kind !== 'row') return { kind: 'read-line', heard, ...whose };
  // The player said "row" or "column", which settles what "eight" is.
  const columns = slots.column && heard.orColumns;
  return {
    kind: 'read-line',
    heard: columns ? { kind: 'column', columns } : { kind: 'row', row: heard.row },
    ...whose,
  };
}

/** "A1 to 4" and "A1 to D" leave out what the two ends share. */
function otherEnd(first: Heard, end: Heard): Heard {
  if (first.kind !== 'square') return end;
  const [column, ...otherColumns] = end.kind === 'column' ? end.columns : [];
  const inRow = column === undefined || otherColumns.length > 0 ? undefined : squareAt(column, rowOf(first.square));
  const square = end.kind === 'row' ? squareAt(columnOf(first.square), end.row) : inRow;
  return square === undefined ? end : { kind: 'square', square };
}

function sizeIn(slots: Slots<'ship'>, ears: Ears): ShipSize | undefined {
  const id = choiceIn(ears, slots, 'ship');
  return SHIP_SIZES.find((size) => `${size}` === id);
}

/** Drops the undefined fields, which would overwrite a setting when spread. */
function known<Fields extends object>(fields: Fields): Partial<Fields> {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Partial<Fields>;
}
