import type { Delivered } from '../../hearing/delivered';

/** A longer slot value is not read at all. */
export const MAX_SLOT_LENGTH = 200;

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

/** What a slot of an intent holds, if anything. It may be a list of several values. */
export function deliveredIn(intent: unknown, name: string): Delivered | undefined {
  const slot = field(intent, 'slots', name);
  const slotValue = field(slot, 'slotValue');
  const values = [[slot], [slotValue], list(field(slotValue, 'values'))]
    .map((form) => form.map((one) => ({ text: textOf(one), ids: idsOf(one) })))
    .find((form) => form.some(({ text, ids }) => text !== '' || ids.length > 0));
  if (!values) return undefined;
  const text = values.map((value) => value.text).join(' ');
  if (text.length > MAX_SLOT_LENGTH) return { text: '', ids: [] };
  // Amazon's number type gives a question mark for what it did not catch.
  return text === '?' ? undefined : { text, ids: [...new Set(values.flatMap(({ ids }) => ids))] };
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
