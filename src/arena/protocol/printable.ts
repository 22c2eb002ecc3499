import { stripVTControlCharacters } from 'node:util';

/**
 * A stranger's text as one short line that cannot move a terminal's cursor or reorder the text around it.
 * The zero-width joiner stays, because emoji and some scripts are spelt with it.
 */
export function printable(text: string, longest: number): string {
  const line = stripVTControlCharacters(text)
    .replace(/\s/g, ' ')
    .replace(/(?!\u200d)[\p{Cc}\p{Cf}]/gu, '')
    .replace(/ +/g, ' ');
  const characters = Array.from(line.trim());
  return (characters.length > longest ? [...characters.slice(0, longest - 1), '…'] : characters).join('');
}

export function quoted(text: string): string {
  return `"${printable(text, 40)}"`;
}
