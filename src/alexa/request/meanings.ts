import type { HeardCommand, MissingFeature, Topic } from '../../dialog/input/command';
import type { Heard } from '../../dialog/input/heard';
import type { Settings } from '../../game/settings';
import type { Grammar } from '../../locales/grammar';
import type { Choices, IntentName, SlotOf } from '../../locales/intents';
import { columnOf, rowOf, squareAt } from '../../rules/square';
import { TEAMS } from '../../rules/view';
import { choiceIn, heardIn, type Slots } from './slots';

const MAX_CODE_DIGITS = 20;
export const FALLBACK: HeardCommand = { kind: 'fallback' };

/** What an intent and its slots ask for. */
export function commandOf(name: IntentName, slots: Slots, grammar: Grammar): HeardCommand {
  const meaning: Meaning<IntentName> = MEANINGS[name];
  return typeof meaning === 'function' ? meaning(slots, grammar) : meaning;
}

type Meaning<Name extends IntentName> = HeardCommand | ((slots: Slots<SlotOf<Name>>, grammar: Grammar) => HeardCommand);

const explain = (topic: Topic): HeardCommand => ({ kind: 'explain', topic });
const missing = (feature: MissingFeature): HeardCommand => ({ kind: 'unavailable', feature });

const REQUESTS: Readonly<Record<Choices['REQUEST'], HeardCommand>> = {
  someone: { kind: 'someone' },
  who: { kind: 'who-is-playing' },
  daily: { kind: 'daily' },
  deadline: { kind: 'deadline' },
  situation: { kind: 'situation' },
  'largest-gap': { kind: 'largest-gap' },
  recap: { kind: 'recap' },
  next: { kind: 'next' },
  'keep-going': { kind: 'keep-going' },
  'other-way': { kind: 'keep-going', reverse: true },
  recite: { kind: 'recite' },
  slipped: { kind: 'unsure', command: { kind: 'recite' } },
  slower: { kind: 'adjust', setting: 'pace', by: -1 },
  faster: { kind: 'adjust', setting: 'pace', by: 1 },
  'tips-on': { kind: 'set', settings: { tips: true } },
  'tips-off': { kind: 'set', settings: { tips: false } },
  'by-ear': { kind: 'set', settings: { byEar: true } },
  'by-eye': { kind: 'set', settings: { byEar: false } },
  first: { kind: 'pick', index: 0 },
  second: { kind: 'pick', index: 1 },
  'play-again': { kind: 'start', settings: {}, again: true },
  axes: explain('axes'),
  turns: explain('turns'),
  cheating: explain('cheating'),
  modes: explain('modes'),
  levels: explain('levels'),
  paper: explain('paper'),
  'ruled-out': explain('ruled-out'),
  radar: missing('radar'),
  weapons: missing('weapons'),
  'custom-rules': missing('custom-rules'),
  skipping: missing('skipping'),
  redo: missing('redo'),
  names: missing('names'),
  messages: missing('messages'),
  leaderboard: missing('leaderboard'),
  music: missing('music'),
  timer: missing('timer'),
};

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

  StartNewGameIntent: (slots, grammar) => ({ kind: 'start', settings: settingsIn(slots, grammar) }),
  ResumeIntent: { kind: 'resume' },
  FireIntent: fire,
  UndoIntent: { kind: 'undo' },
  MisheardIntent: { kind: 'misheard' },
  MeantIntent: ({ square, wrong }, grammar) => {
    if (square) return { kind: 'meant', heard: heardIn(grammar, square) };
    return heardIn(grammar, wrong).kind === 'square' ? { kind: 'misheard' } : FALLBACK;
  },
  ThinkIntent: { kind: 'think' },
  ChatIntent: { kind: 'chat' },
  GiveUpIntent: { kind: 'give-up' },

  PlayOnPaperIntent: { kind: 'choose-placement', placement: 'paper' },
  AnswerIntent: (slots, grammar) => {
    const result = choiceIn(grammar, slots, 'result');
    const details = known({
      ship: choiceIn(grammar, slots, 'ship'),
      heard: slots.square && heardIn(grammar, slots.square),
    });
    return result ? { kind: 'answer', result, ...details } : FALLBACK;
  },
  MissAndFireIntent: ({ square }, grammar) => {
    const heard = heardIn(grammar, square);
    return heard.kind === 'nothing' ? FALLBACK : { kind: 'answer', result: 'miss', heard };
  },
  CorrectAnswerIntent: (slots, grammar) => {
    const ship = choiceIn(grammar, slots, 'ship');
    const result = choiceIn(grammar, slots, 'result') ?? choiceIn(grammar, slots, 'correction') ?? (ship && 'hit');
    // A square that was lost on the way must not pass for "the last answer".
    const heard = (slots.square ?? slots.result) && heardIn(grammar, slots.square);
    return result ? { kind: 'correct', ...known({ heard }), result, ...known({ ship }) } : FALLBACK;
  },

  PlaceAloudIntent: { kind: 'choose-placement', placement: 'aloud' },
  PlaceForMeIntent: { kind: 'choose-placement', placement: 'automatic' },
  PlaceShipIntent: place,
  DirectionIntent: (slots, grammar) => {
    const direction = choiceIn(grammar, slots, 'direction');
    const distance = Number(slots.row?.text) || undefined;
    return direction
      ? { kind: 'direction', direction, ...known({ distance, heard: slots.square && heardIn(grammar, slots.square) }) }
      : FALLBACK;
  },
  RequestIntent: (slots, grammar) => {
    const request = choiceIn(grammar, slots, 'request');
    return request ? REQUESTS[request] : FALLBACK;
  },
  AboutSquareIntent: (slots, grammar) => {
    const query = choiceIn(grammar, slots, 'query');
    const kinds = { around: 'around', advise: 'advise', wrong: 'correct', beside: 'direction' } as const;
    return query ? { kind: kinds[query], heard: heardIn(grammar, slots.square) } : FALLBACK;
  },
  OpenSquaresIntent: (slots, grammar) => ({
    kind: 'open-squares',
    ...known({
      heard: (slots.row ?? slots.column) && heardIn(grammar, slots.row, slots.column),
      quarter: choiceIn(grammar, slots, 'quarter'),
    }),
  }),
  CornerIntent: (slots, grammar) => {
    const corner = choiceIn(grammar, slots, 'quarter');
    return corner ? { kind: 'corner', corner } : FALLBACK;
  },
  DamageIntent: (slots, grammar) => {
    const ship = choiceIn(grammar, slots, 'ship');
    return ship ? { kind: 'damage', whose: choiceIn(grammar, slots, 'whose') ?? 'you', ship } : FALLBACK;
  },
  MoveShipIntent: (slots, grammar) => ({
    ...place(slots, grammar),
    moves: true,
    ...known({ from: slots.wrong && heardIn(grammar, slots.wrong) }),
  }),
  TakeBackIntent: (slots, grammar) => {
    const ship = choiceIn(grammar, slots, 'ship');
    // A ship that was named but not understood must not pass for "the last one".
    const isNamed = slots.square ?? (ship === undefined ? slots.ship : undefined);
    return { kind: 'take-back', ...known({ ship, heard: isNamed && heardIn(grammar, isNamed) }) };
  },
  PlaceRestIntent: { kind: 'place-rest' },
  ShuffleIntent: { kind: 'shuffle' },
  SameFleetIntent: { kind: 'same-fleet' },

  ShowStatusIntent: { kind: 'status' },
  RulesIntent: { kind: 'rules' },
  HintIntent: { kind: 'hint' },
  ShipsLeftIntent: { kind: 'ships-left' },
  LastShotsIntent: { kind: 'last-shots' },
  ConfirmSquareIntent: { kind: 'repeat' },
  LookIntent: (slots, grammar) => ({
    kind: 'look',
    heard: heardIn(grammar, slots.square),
    ...known({ whose: choiceIn(grammar, slots, 'whose') }),
  }),
  LookAtOwnIntent: ({ square }, grammar) => ({ kind: 'look', heard: heardIn(grammar, square), whose: 'you' }),
  ReadLineIntent: readLine,
  ReadBoardIntent: (slots, grammar) => ({
    kind: 'read-board',
    whose: choiceIn(grammar, slots, 'whose') ?? 'opponent',
    ...known({ shooter: TEAMS.find((team) => team === choiceIn(grammar, slots, 'colour')) }),
  }),
  ReadOwnBoardIntent: { kind: 'read-board', whose: 'you' },
  ShowFleetIntent: (slots, grammar) => ({
    kind: 'fleet',
    whose: choiceIn(grammar, slots, 'whose') ?? 'you',
    ...known({ ship: choiceIn(grammar, slots, 'ship') }),
  }),
  RecordIntent: { kind: 'record' },

  SettingsIntent: { kind: 'settings' },
  SetLevelIntent: (slots, grammar) => ({ kind: 'set', settings: settingsIn(slots, grammar) }),
  EasierIntent: { kind: 'adjust', setting: 'level', by: -1 },
  HarderIntent: { kind: 'adjust', setting: 'level', by: 1 },
  BriefRepliesIntent: { kind: 'set', settings: { brief: true } },
  FullRepliesIntent: { kind: 'set', settings: { brief: false } },
  SoundsOnIntent: { kind: 'set', settings: { sounds: true } },
  SoundsOffIntent: { kind: 'set', settings: { sounds: false } },
  SpellingOnIntent: { kind: 'set', settings: { spelling: true } },
  SpellingOffIntent: { kind: 'set', settings: { spelling: false } },
  TakeTurnsIntent: { kind: 'set', settings: { turnRule: 'alternate' } },
  HitShootsAgainIntent: { kind: 'set', settings: { turnRule: 'hit-again' } },
  DeleteDataIntent: { kind: 'erase' },

  TwoPlayersIntent: (slots, grammar) => ({ kind: 'together', settings: settingsIn(slots, grammar) }),
  SwitchPlayerIntent: (slots, grammar) => {
    const colour = choiceIn(grammar, slots, 'colour');
    return slots.colour && !colour ? missing('names') : { kind: 'switch-player', ...known({ colour }) };
  },
  InviteIntent: (slots, grammar) => ({ kind: 'invite', settings: settingsIn(slots, grammar) }),
  JoinIntent: ({ code }, grammar) => join(grammar.digits(code?.text ?? '') ?? ''),
  FindOpponentIntent: (slots, grammar) => ({ kind: 'find-opponent', settings: settingsIn(slots, grammar) }),
  CheckIntent: { kind: 'check' },
  AlertsIntent: { kind: 'alerts' },
  RematchIntent: { kind: 'rematch' },
  ResignMatchIntent: { kind: 'resign' },
  CancelInvitationIntent: { kind: 'cancel-invitation' },
  SwitchGamesIntent: { kind: 'switch' },
  SwitchToMatchIntent: { kind: 'switch', to: 'match' },
  SwitchToAlexaIntent: { kind: 'switch', to: 'alexa' },
};

function settingsIn(slots: Slots, grammar: Grammar): Partial<Settings> {
  return known({
    level: choiceIn(grammar, slots, 'level'),
    placement: choiceIn(grammar, slots, 'board'),
    ruleSet: choiceIn(grammar, slots, 'rules'),
    turnRule: choiceIn(grammar, slots, 'turns'),
  });
}

function fire({ square, column, row }: Slots<SlotOf<'FireIntent'>>, grammar: Grammar): HeardCommand {
  const heard = heardIn(grammar, square, column, row);
  if (heard.kind !== 'off-board' && heard.kind !== 'nothing' && heard.kind !== 'choice') return { kind: 'fire', heard };
  // A long number is a game code. The longest that names a square is 810, which has two readings.
  const digits = grammar.digits([square, column, row].map((slot) => slot?.text ?? '').join(' ')) ?? '';
  const isCode = digits.length > 3 || (digits.length === 3 && heard.kind !== 'choice');
  return isCode ? join(digits) : { kind: 'fire', heard };
}

function join(digits: string): HeardCommand {
  return { kind: 'join', digits: digits.slice(0, MAX_CODE_DIGITS) };
}

function readLine(slots: Slots<SlotOf<'ReadLineIntent'>>, grammar: Grammar): HeardCommand {
  const heard = heardIn(grammar, slots.square, slots.column, slots.row);
  const whose = known({ whose: choiceIn(grammar, slots, 'whose') });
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

function place(slots: Slots<SlotOf<'PlaceShipIntent'>>, grammar: Grammar): HeardCommand & { readonly kind: 'place' } {
  // The row belongs to the first end in "column C, rows 1 to 3", and to the other in "C1 to 3".
  const [firstRow, lastRow] = slots.column ? [slots.row] : [undefined, slots.row];
  const heard = heardIn(grammar, slots.square, slots.column, firstRow);
  const end = (slots.end ?? lastRow) && otherEnd(heard, heardIn(grammar, slots.end, lastRow));
  const details = known({
    end,
    ship: choiceIn(grammar, slots, 'ship'),
    direction: choiceIn(grammar, slots, 'direction'),
  });
  return { kind: 'place', heard, ...details };
}

/** "A1 to 4" and "A1 to D" leave out what the two ends share. "A1 to A" was cut off. */
function otherEnd(first: Heard, end: Heard): Heard {
  if (first.kind !== 'square') return end;
  const [column, ...otherColumns] = end.kind === 'column' ? end.columns : [];
  const inRow = column === undefined || otherColumns.length > 0 ? undefined : squareAt(column, rowOf(first.square));
  const square = end.kind === 'row' ? squareAt(columnOf(first.square), end.row) : inRow;
  return square === undefined || square === first.square ? end : { kind: 'square', square };
}

/** Drops the undefined fields, which would overwrite a setting when spread. */
function known<Fields extends object>(fields: Fields): Partial<Fields> {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Partial<Fields>;
}
