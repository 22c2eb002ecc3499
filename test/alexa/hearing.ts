import type { Request } from 'ask-sdk-model';
import { matcherFor } from '../../src/alexa/model/matcher';
import { decode } from '../../src/alexa/request/decode';
import type { HeardCommand } from '../../src/dialog/input/command';
import type { Heard } from '../../src/dialog/input/heard';
import { englishGrammar } from '../../src/locales/en/grammar';
import { COLUMN_LETTERS, formatSquare } from '../../src/rules/notation';

export const match = matcherFor(englishGrammar);

export function decodeIntent(intent: unknown) {
  return decode({ type: 'IntentRequest', intent } as Request, englishGrammar);
}

/** A slot as Alexa sends it: the words, and the ids of the values they matched. */
export function slot(value: unknown, ...ids: string[]) {
  const resolution =
    ids.length > 0
      ? { status: { code: 'ER_SUCCESS_MATCH' }, values: ids.map((id) => ({ value: { id, name: id } })) }
      : { status: { code: 'ER_SUCCESS_NO_MATCH' } };
  return { value, resolutions: { resolutionsPerAuthority: [resolution] } };
}

/** The command for an intent with these slots, written short. A string is a raw value that matched nothing. */
export function sent(name: string, values: Record<string, unknown>) {
  const slots = Object.entries(values).map(([key, value]) => [key, typeof value === 'string' ? slot(value) : value]);
  return written(decodeIntent({ name, slots: Object.fromEntries(slots) }));
}

/** The command for an utterance, by way of the interaction model, written short. */
export function said(utterance: string) {
  return written(decodeIntent(match(utterance)));
}

/** Such as `answer result=miss B4`. A loose square is `~B4`. */
export function written(command: HeardCommand | undefined): string {
  if (!command) return 'none';
  if (command.kind === 'unsure') return `unsure ${written(command.command)}`;
  const { kind, settings, ...fields } = command as HeardCommand & { settings?: object };
  const details = Object.entries({ ...fields, ...settings })
    .filter(([key]) => key !== 'mayEcho' && key !== 'mayBeRemark')
    .map(([key, value]) => (key === 'heard' || key === 'end' ? writtenHeard(value as Heard) : `${key}=${value}`));
  return [kind, ...details].join(' ');
}

function writtenHeard(heard: Heard) {
  const letters = (columns: readonly number[]) => columns.map((column) => COLUMN_LETTERS[column]).join('/');
  if (heard.kind === 'square') return `${heard.doubt === 'loose' ? '~' : ''}${formatSquare(heard.square)}`;
  if (heard.kind === 'choice') return heard.squares.map(formatSquare).join('/');
  if (heard.kind === 'column') return `${letters(heard.columns)}?`;
  if (heard.kind === 'row') return `?${heard.row + 1}${heard.orColumns ? `/${letters(heard.orColumns)}?` : ''}`;
  return heard.kind;
}
