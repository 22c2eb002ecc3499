// Judges where Alexa sent an utterance by what the skill would do with it, whichever intent and slots she chose.
import { isDeepStrictEqual } from 'node:util';
import type { Request } from 'ask-sdk-model';
import { routerFor } from '../../alexa/model/interaction-model';
import { decode } from '../../alexa/request/decode';
import type { HeardCommand } from '../../hearing/command';
import type { Heard } from '../../hearing/heard';
import { NOT_UNDERSTOOD, type Reading, weakest } from '../../hearing/policy';
import { localeFor } from '../../locales';
import { formatSquare } from '../../rules/notation';
import { ALL_SQUARES, columnOf, rowOf, type Square } from '../../rules/square';

/** An intent as the skill would receive it, without any id of the skill's. */
export interface RoutedIntent {
  readonly name: string;
  readonly slots?: Readonly<Record<string, { readonly value?: string }>>;
}

export interface Routing {
  readonly locale: string;
  readonly utterance: string;
  readonly intent: RoutedIntent;
}

export interface Verdict {
  /** `question`: the player gets what they asked for, though they may have to confirm it or repeat a detail. */
  readonly outcome: 'right' | 'question' | 'lost' | 'wrong';
  readonly text: string;
}

/** The simulator's reading stands for what an utterance means. The tests hold it to the phrase pages. */
export function judge({ locale, utterance, intent }: Routing): Verdict {
  const meant = decoded(routerFor(localeFor(locale).grammar).route(utterance), locale);
  const got = decoded(intent, locale);
  const verdict = (outcome: Verdict['outcome'], text: string): Verdict => ({
    outcome,
    text: `"${utterance}" ${text} (${describeIntent(intent)})`,
  });
  if (got.evidence === 'far' || got.command.kind === 'fallback') return verdict('lost', 'is not understood');
  if (isSameCommand(got.command, meant.command)) {
    const isAsSure = weakest(got.evidence, meant.evidence) === meant.evidence;
    return isAsSure ? verdict('right', 'is understood') : verdict('question', 'is understood, but may need a yes');
  }
  if (asksForTheRest(got.command, meant.command)) return verdict('question', 'loses a detail, which Alexa asks for');
  return verdict('wrong', `leads to ${describeCommand(got.command)}, not ${describeCommand(meant.command)}`);
}

export function isFailure({ outcome }: Verdict): boolean {
  return outcome === 'lost' || outcome === 'wrong';
}

export function decoded(intent: RoutedIntent, locale: string): Reading {
  return decode({ type: 'IntentRequest', intent } as Request, localeFor(locale).grammar) ?? NOT_UNDERSTOOD;
}

export function isSameCommand(one: HeardCommand, other: HeardCommand): boolean {
  return differingFields(one, other).length === 0;
}

/** "B4" and "B4, not B5" are the same shot, so `insteadOf` does not count. */
function differingFields(one: HeardCommand, other: HeardCommand): readonly string[] {
  return Object.keys({ ...one, ...other }).filter(
    (field) => field !== 'insteadOf' && !isDeepStrictEqual(Reflect.get(one, field), Reflect.get(other, field)),
  );
}

/** Whether `got` only lacks details of `meant` that the dialog asks for. It would not ask for a new game's level. */
function asksForTheRest(got: HeardCommand, meant: HeardCommand): boolean {
  const isAskedFor = (field: string): boolean => {
    const part: unknown = Reflect.get(got, field);
    const whole: unknown = Reflect.get(meant, field);
    if (part === undefined) return askedIfMissing(got).includes(field);
    if (field === 'digits') return (whole as string).startsWith(part as string);
    if (field === 'settings') return got.kind === 'set' && 'level' in (whole as object) && isDeepStrictEqual(part, {});
    return (field === 'heard' || field === 'end') && whole !== undefined && isPartOf(part as Heard, whole as Heard);
  };
  return got.kind === meant.kind && differingFields(got, meant).every(isAskedFor);
}

function askedIfMissing(command: HeardCommand): readonly string[] {
  if (command.kind === 'answer') return ['ship', 'heard'];
  if (command.kind === 'correct' && command.heard) return ['result'];
  if (command.kind === 'direction' && command.heard) return ['direction'];
  return command.kind === 'place' && !command.moves ? ['end', 'direction'] : [];
}

/** "B", "four", "B4 or D4" and no square at all are each a part of B4. */
function isPartOf(part: Heard, whole: Heard): boolean {
  const squares = ALL_SQUARES.filter((square) => couldBe(whole, square));
  return squares.length > 0 && squares.every((square) => couldBe(part, square));
}

function couldBe(heard: Heard, square: Square): boolean {
  if (heard.kind === 'square') return heard.square === square;
  if (heard.kind === 'choice') return heard.squares.includes(square);
  if (heard.kind === 'column') return heard.columns.includes(columnOf(square));
  if (heard.kind === 'row') return heard.row === rowOf(square) || !!heard.orColumns?.includes(columnOf(square));
  return heard.kind === 'nothing';
}

export function describeIntent({ name, slots = {} }: RoutedIntent): string {
  return [name, ...Object.entries(slots).flatMap(([slot, { value }]) => (value ? `${slot} "${value}"` : []))].join(' ');
}

/** Such as `fire {"heard":"B4"}`. */
function describeCommand({ kind, ...details }: HeardCommand): string {
  const json = JSON.stringify(details, (_, value?: Heard) =>
    value?.kind === 'square' ? formatSquare(value.square) : value,
  );
  return json === '{}' ? kind : `${kind} ${json}`;
}
