import type { Request } from 'ask-sdk-model';
import { routerFor } from '../../src/alexa/model/interaction-model';
import { decode } from '../../src/alexa/request/decode';
import type { HeardCommand } from '../../src/hearing/command';
import type { Heard } from '../../src/hearing/heard';
import type { Reading } from '../../src/hearing/policy';
import { localeFor } from '../../src/locales';
import { COLUMN_LETTERS, formatSquare } from '../../src/rules/notation';

export function routed(utterance: string, language = 'en') {
  return routerFor(localeFor(language).grammar).route(utterance);
}

export function decodeIntent(intent: unknown, language = 'en') {
  return decode({ type: 'IntentRequest', intent } as Request, localeFor(language).grammar);
}

/** A slot as Alexa sends it: the words, and the ids of the values they matched. */
export function slot(value: unknown, ...ids: string[]) {
  const resolution =
    ids.length > 0
      ? { status: { code: 'ER_SUCCESS_MATCH' }, values: ids.map((id) => ({ value: { id, name: id } })) }
      : { status: { code: 'ER_SUCCESS_NO_MATCH' } };
  return { value, resolutions: { resolutionsPerAuthority: [resolution] } };
}

/** The reading of an intent with these slots, written short. A string is a raw value that matched nothing. */
export function sent(name: string, values: Record<string, unknown>, language = 'en') {
  const slots = Object.entries(values).map(([key, value]) => [key, typeof value === 'string' ? slot(value) : value]);
  return written(decodeIntent({ name, slots: Object.fromEntries(slots) }, language));
}

/** The reading of an utterance, by way of the interaction model, written short. */
export function said(utterance: string, language = 'en') {
  return written(decodeIntent(routed(utterance, language), language));
}

/** Such as `answer result=miss B4`. It is `near fire B4` where a near match makes Alexa ask first. */
export function written(reading: Reading | undefined): string {
  if (!reading) return 'none';
  const { kind, settings, ...fields } = reading.command as HeardCommand & { settings?: object };
  const details = Object.entries({ ...fields, ...settings })
    .filter(([key]) => key !== 'insteadOf' && key !== 'isNo')
    .map(([key, value]) => (['heard', 'end', 'from'].includes(key) ? writtenHeard(value as Heard) : `${key}=${value}`));
  return [...(reading.evidence === 'near' && reading.cost !== 'none' ? ['near'] : []), kind, ...details].join(' ');
}

export function writtenHeard(heard: Heard) {
  const letters = (columns: readonly number[]) => columns.map((column) => COLUMN_LETTERS[column]).join('/');
  if (heard.kind === 'square') return formatSquare(heard.square);
  if (heard.kind === 'choice') return heard.squares.map(formatSquare).join('/');
  if (heard.kind === 'column') return `${letters(heard.columns)}?`;
  if (heard.kind === 'row') return `?${heard.row + 1}${heard.orColumns ? `/${letters(heard.orColumns)}?` : ''}`;
  return heard.kind;
}
