import type { HeardCommand } from '../../dialog/input/command';
import type { Heard } from '../../dialog/input/heard';
import type { Settings } from '../../game/settings';
import type { Grammar } from '../../locales/grammar';
import { wordIndexOf } from '../../locales/hearing/word-index';
import type { IntentName, SlotOf } from '../../locales/intents';
import { columnOf, rowOf, squareAt } from '../../rules/square';
import { type Team, TEAMS } from '../../rules/view';
import { choiceIn, heardIn, listedChoice, type Slots } from './slots';

const MAX_CODE_DIGITS = 20;
export const FALLBACK: HeardCommand = { kind: 'fallback' };

/** What an intent and its slots ask for. */
export function commandOf(name: IntentName, slots: Slots, grammar: Grammar): HeardCommand {
  const meaning: Meaning<IntentName> = MEANINGS[name];
  return typeof meaning === 'function' ? meaning(slots, grammar) : meaning;
}

type Meaning<Name extends IntentName> = HeardCommand | ((slots: Slots<SlotOf<Name>>, grammar: Grammar) => HeardCommand);

const MEANINGS: { readonly [Name in IntentName]: Meaning<Name> } = {
  StartNewGameIntent: (slots, grammar) => ({ kind: 'start', settings: settingsIn(slots, grammar) }),
  FireIntent: fire,
  MeantIntent: ({ square, wrong }, grammar) => {
    if (square) return { kind: 'meant', heard: heardIn(grammar, square) };
    return heardIn(grammar, wrong).kind === 'square' ? { kind: 'misheard' } : FALLBACK;
  },

  AnswerIntent: (slots, grammar) => {
    const result = choiceIn(grammar, slots, 'result');
    const heard = slots.square && heardIn(grammar, slots.square);
    // "Hit B4" is a way to fire, but "you hit B4" only reports a shot.
    const mayEcho = heard && !listedChoice(grammar, 'CORRECTION', slots.result?.text ?? '') ? true : undefined;
    return result
      ? { kind: 'answer', result, ...known({ ship: choiceIn(grammar, slots, 'ship'), heard, mayEcho }) }
      : FALLBACK;
  },
  MissAndFireIntent: ({ square }, grammar) =>
    square ? { kind: 'no', isMiss: true, heard: heardIn(grammar, square) } : { kind: 'no', isMiss: true },
  CorrectAnswerIntent: correct,

  PlaceShipIntent: place,
  DirectionIntent: aim,
  // Its slot is read by a second hearing.
  RequestIntent: FALLBACK,
  AboutSquareIntent: ({ around, advice }, grammar) =>
    advice
      ? { kind: 'advise', heard: heardIn(grammar, advice) }
      : { kind: 'around', ...known({ heard: around && heardIn(grammar, around) }) },
  OpenSquaresIntent: (slots, grammar) => ({
    kind: 'open-squares',
    ...known({
      heard: (slots.row ?? slots.column) && heardIn(grammar, slots.row, slots.column),
      quarter: choiceIn(grammar, slots, 'quarter'),
    }),
  }),
  ReviewIntent: (slots, grammar) => ({ kind: 'review', ...known({ team: teamIn(slots, grammar) }) }),
  DamageIntent: (slots, grammar) => {
    const ship = choiceIn(grammar, slots, 'ship');
    return ship ? { kind: 'damage', whose: choiceIn(grammar, slots, 'whose') ?? 'you', ship } : FALLBACK;
  },
  MoveShipIntent: move,
  TakeBackIntent: (slots, grammar) => {
    const ship = choiceIn(grammar, slots, 'ship');
    // A ship that was named but not understood must not pass for "the last one".
    const isNamed = slots.square ?? (ship === undefined ? slots.ship : undefined);
    return { kind: 'take-back', ...known({ ship, heard: isNamed && heardIn(grammar, isNamed) }) };
  },

  RulesIntent: { kind: 'rules' },
  ShipsLeftIntent: { kind: 'ships-left' },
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
    ...known({ shooter: teamIn(slots, grammar) }),
  }),
  ShowFleetIntent: (slots, grammar) => ({
    kind: 'fleet',
    whose: choiceIn(grammar, slots, 'whose') ?? 'you',
    ...known({ ship: choiceIn(grammar, slots, 'ship') }),
  }),

  SetLevelIntent: (slots, grammar) => {
    const settings = settingsIn(slots, grammar);
    // "Play chess" is no request for the menu of levels.
    return slots.level && !settings.level ? FALLBACK : { kind: 'set', settings };
  },
  TurnIntent: (slots, grammar) => {
    const feature = choiceIn(grammar, slots, slots.on ? 'on' : 'off');
    return feature ? { kind: 'set', settings: { [feature]: slots.on !== undefined } } : FALLBACK;
  },

  TwoPlayersIntent: (slots, grammar) => ({ kind: 'together', settings: settingsIn(slots, grammar) }),
  SwitchPlayerIntent: (slots, grammar) => {
    const colour = choiceIn(grammar, slots, 'colour');
    return slots.colour && !colour
      ? { kind: 'unavailable', feature: 'names' }
      : { kind: 'switch-player', ...known({ colour }) };
  },
  InviteIntent: (slots, grammar) => ({ kind: 'invite', settings: settingsIn(slots, grammar) }),
  JoinIntent: ({ code }, grammar) => join(grammar.digits(code?.text ?? '') ?? ''),
  FindOpponentIntent: (slots, grammar) => ({ kind: 'find-opponent', settings: settingsIn(slots, grammar) }),
};

function settingsIn(slots: Slots, grammar: Grammar): Partial<Settings> {
  return known({
    level: choiceIn(grammar, slots, 'level'),
    placement: choiceIn(grammar, slots, 'board'),
    ruleSet: choiceIn(grammar, slots, 'rules'),
    turnRule: choiceIn(grammar, slots, 'turns'),
  });
}

function teamIn(slots: Slots<'colour'>, grammar: Grammar): Team | undefined {
  return TEAMS.find((team) => team === choiceIn(grammar, slots, 'colour'));
}

function fire(slots: Slots<SlotOf<'FireIntent'>>, grammar: Grammar): HeardCommand {
  const { square, column, row } = slots;
  const heard = heardIn(grammar, square, column, row);
  if (slots.colour) return { kind: 'fire', heard, ...known({ team: teamIn(slots, grammar) }) };
  if (heard.kind !== 'off-board' && heard.kind !== 'nothing' && heard.kind !== 'choice') return { kind: 'fire', heard };
  // A long number is a game code. The longest that names a square is 810, which has two readings.
  const digits = grammar.digits([square, column, row].map((slot) => slot?.text ?? '').join(' ')) ?? '';
  const isCode = digits.length > 3 || (digits.length === 3 && heard.kind !== 'choice');
  return isCode ? join(digits) : { kind: 'fire', heard };
}

function correct(slots: Slots<SlotOf<'CorrectAnswerIntent'>>, grammar: Grammar): HeardCommand {
  if (slots.wrong) return { kind: 'correct', heard: heardIn(grammar, slots.wrong) };
  const ship = choiceIn(grammar, slots, 'ship');
  const result =
    choiceIn(grammar, slots, 'result') ?? choiceIn(grammar, slots, slots.earlier ? 'earlier' : 'correction');
  // A square that was lost on the way must not pass for "the last answer".
  const heard = (slots.square ?? slots.result) && heardIn(grammar, slots.square);
  const earlier = slots.earlier && true;
  return (result ?? ship) ? { kind: 'correct', ...known({ heard, result, ship, earlier }) } : FALLBACK;
}

function aim(slots: Slots<SlotOf<'DirectionIntent'>>, grammar: Grammar): HeardCommand {
  const corner = choiceIn(grammar, slots, 'quarter');
  if (corner) return { kind: 'corner', corner };
  const from = slots.square ?? slots.above ?? slots.below;
  const named = choiceIn(grammar, slots, slots.step ? 'step' : 'direction');
  const direction = slots.above ? 'up' : slots.below ? 'down' : named;
  const distance = slots.step ? 1 : Number(grammar.digits(slots.row?.text ?? '')) || undefined;
  if (!direction && (slots.direction ?? !from)) return FALLBACK;
  const isRemark =
    !from &&
    !distance &&
    wordIndexOf(grammar.vocabulary).words.remarks.has(grammar.words(slots.direction?.text ?? '').join(' '));
  return {
    kind: 'direction',
    ...known({ direction, distance, heard: from && heardIn(grammar, from), mayBeRemark: isRemark || undefined }),
  };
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

function move({ row, ...slots }: Slots<SlotOf<'MoveShipIntent'>>, grammar: Grammar): HeardCommand {
  const [turned, slide] = [choiceIn(grammar, slots, 'turned'), choiceIn(grammar, slots, 'step')];
  if (slots.turned && !turned) return FALLBACK;
  const distance = Number(grammar.digits(row?.text ?? '')) || undefined;
  const from = slots.wrong && heardIn(grammar, slots.wrong);
  return {
    ...place(slots, grammar),
    moves: true,
    ...known({ from, slide, distance, ship: turned, turns: turned && true }),
  };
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
