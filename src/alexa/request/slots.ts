import type { Heard } from '../../dialog/input/heard';
import { expand, type Grammar, type Synonyms } from '../../locales/grammar';
import { type Choices, NUMBER_TYPE, SLOT_TYPES, type SlotName } from '../../locales/intents';
import { parseSquare } from '../../rules/notation';
import { CLASSIC } from '../../rules/rule-sets';

/** A longer slot value is not read at all. */
export const MAX_SLOT_LENGTH = 200;

/** The words as heard, and the slot values that Alexa took them for. */
interface Value {
  readonly text: string;
  readonly ids: readonly string[];
}

/** What one slot held. It may be a list of several values. */
interface Content extends Value {
  readonly values: readonly Value[];
}

export type Slots<Name extends SlotName = SlotName> = Readonly<Partial<Record<Name, Content>>>;

/** Real envelopes stray from Amazon's types, so nothing about their shape is taken on trust. */
export function field(object: unknown, ...path: readonly string[]): unknown {
  return path.reduce<unknown>(
    (value, key) => (typeof value === 'object' && value !== null ? Reflect.get(value, key) : undefined),
    object,
  );
}

function list(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}

/** The slots of an intent that hold anything. */
export function slotsOf(intent: unknown, names: readonly SlotName[]): Slots {
  const contents = names.map((name) => [name, contentOf(field(intent, 'slots', name))] as const);
  return Object.fromEntries(contents.filter(([, content]) => content));
}

function contentOf(slot: unknown): Content | undefined {
  const slotValue = field(slot, 'slotValue');
  const values = [[slot], [slotValue], list(field(slotValue, 'values'))]
    .map((form) => form.map((one) => ({ text: textOf(one), ids: idsOf(one) })))
    .find((form) => form.some(({ text, ids }) => text !== '' || ids.length > 0));
  if (!values) return undefined;
  const text = values.map((value) => value.text).join(' ');
  if (text.length > MAX_SLOT_LENGTH) return { text: '', ids: [], values: [] };
  return { text, ids: [...new Set(values.flatMap(({ ids }) => ids))], values };
}

function textOf(slot: unknown): string {
  const value = field(slot, 'value');
  return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
}

function idsOf(slot: unknown): readonly string[] {
  return list(field(slot, 'resolutions', 'resolutionsPerAuthority'))
    .filter((resolution) => field(resolution, 'status', 'code') === 'ER_SUCCESS_MATCH')
    .flatMap((resolution) => list(field(resolution, 'values')))
    .map((match) => field(match, 'value', 'id') ?? field(match, 'value', 'name'))
    .filter((id): id is string => typeof id === 'string' && id.length <= MAX_SLOT_LENGTH);
}

/** What some slots say together about a square. Alexa's matching is fuzzy, so it gives no more than a loose square. */
export function heardIn(grammar: Grammar, ...contents: readonly (Content | undefined)[]): Heard {
  const values = contents.flatMap((content) => content?.values ?? []);
  const words = values.map(({ text }) => text).join(' ');
  const clear = heardClearly(grammar, words);
  if (clear) return clear;
  const matched = values.flatMap(({ text, ids }) => (grammar.hear(text) || ids.length === 0 ? text : ids)).join(' ');
  const heard = matched.length <= MAX_SLOT_LENGTH ? grammar.hear(matched, 1) : undefined;
  return heard?.kind === 'square' ? { ...heard, doubt: 'loose' } : (heard ?? { kind: 'nothing' });
}

function heardClearly(grammar: Grammar, words: string): Heard | undefined {
  // Most shots arrive as a letter and digits. A cold start is spared indexing the vocabulary for those.
  const square = parseSquare(words.replace(/^(\D) /, '$1'));
  return square === undefined ? grammar.hear(words) : { kind: 'square', square };
}

/** Whether a slot's own words are of its type, whatever Alexa matched them to. */
export function isClear(grammar: Grammar, name: SlotName, { text }: Content): boolean {
  const type = SLOT_TYPES[name];
  if (type === 'REQUEST') return false;
  if (type === NUMBER_TYPE) return text === '?' || grammar.digits(text) !== undefined;
  return (
    (type === 'SQUARE' || type === 'COLUMN' ? heardClearly(grammar, text) : listedChoice(grammar, type, text)) !==
    undefined
  );
}

type ChoiceSlot = { [Name in SlotName]: (typeof SLOT_TYPES)[Name] extends keyof Choices ? Name : never }[SlotName];
type ChoiceIn<Name extends ChoiceSlot> = Choices[(typeof SLOT_TYPES)[Name]];

/** A model that is already deployed may still know a ship by its classic length. */
const RELEASED_IDS = new Map(CLASSIC.fleet.map(({ kind, length }) => [String(length), kind]));

/** The value that a slot names: by its words if they are listed, else by Alexa's match if she has just one. */
export function choiceIn<Name extends ChoiceSlot>(
  grammar: Grammar,
  slots: Slots<NoInfer<Name>>,
  name: Name,
): ChoiceIn<Name> | undefined {
  const content = slots[name];
  if (!content) return undefined;
  const values: Readonly<Record<string, Synonyms>> = grammar.choices[SLOT_TYPES[name]];
  const matched = content.ids.map((id) => RELEASED_IDS.get(id) ?? id).filter((id) => Object.hasOwn(values, id));
  const id = listedChoice(grammar, SLOT_TYPES[name], content.text);
  return (id ?? (matched.length === 1 ? matched[0] : undefined)) as ChoiceIn<Name> | undefined;
}

/** The id of the value that has just these words. */
export function listedChoice(grammar: Grammar, type: keyof Choices, text: string): string | undefined {
  return idsByPhrase(grammar, grammar.choices[type]).get(grammar.words(text).join(' '));
}

const phrasebooks = new WeakMap<object, ReadonlyMap<string, string>>();

function idsByPhrase(grammar: Grammar, values: Readonly<Record<string, Synonyms>>): ReadonlyMap<string, string> {
  const phrasebook =
    phrasebooks.get(values) ??
    new Map(
      Object.entries(values).flatMap(([id, wordings]) =>
        wordings.flatMap(expand).map((phrase) => [grammar.words(phrase).join(' '), id]),
      ),
    );
  phrasebooks.set(values, phrasebook);
  return phrasebook;
}
