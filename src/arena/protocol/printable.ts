import { stripVTControlCharacters } from 'node:util';

/**
 * A bot's text as one line that cannot move a terminal's cursor or reorder the text around it.
 * The zero-width joiner stays, because emoji and some scripts are spelt with it.
 */
export function withoutControls(text: string): string {
  return stripVTControlCharacters(text)
    .replace(/[^\S\t]/g, ' ')
    .replace(/(?![\t\u200d])[\p{Cc}\p{Cf}]/gu, '');
}

/** Without control characters, single-spaced, and cut to `longest` characters. */
export function printable(text: string, longest: number): string {
  const characters = Array.from(withoutControls(text).replace(/\s+/g, ' ').trim());
  return (characters.length > longest ? [...characters.slice(0, longest - 1), '…'] : characters).join('');
}

export function quoted(text: string): string {
  return `"${printable(text, 40)}"`;
}
