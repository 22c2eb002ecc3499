import type { Opponent } from '../../../game/news';
import type { Level } from '../../../rules/level';
import { COLUMN_LETTERS } from '../../../rules/notation';
import { pick } from '../../../rules/random';
import { lengthOf, type Rules, typesOf } from '../../../rules/rule-sets';
import { countOf, type ShipKind } from '../../../rules/ship';
import { columnOf, rowOf, type Square } from '../../../rules/square';
import type { Side } from '../../../rules/view';
import type { Manner } from '../../voice';

const NUMBERS = 'zero one two three four five six seven eight nine ten'.split(' ');
const ORDINALS = 'first second third fourth fifth'.split(' ');
const SPELLING_ALPHABET = 'alpha bravo charlie delta echo foxtrot golf hotel india juliet'.split(' ');

export const LEVEL: Readonly<Record<Level, string>> = { cadet: 'Cadet', captain: 'Captain', admiral: 'Admiral' };

export function number(value: number): string {
  return NUMBERS[value] ?? String(value);
}

export function ordinal(value: number): string {
  return ORDINALS[value - 1] ?? 'next';
}

export function howMany(count: number, noun: string, plural = `${noun}s`): string {
  return `${count === 0 ? 'no' : number(count)} ${count === 1 ? noun : plural}`;
}

/** Marked as a character, or a lone A would be read as the article. */
export function letter(column: number, { spelling }: Manner): string {
  if (spelling) return SPELLING_ALPHABET[column] ?? '';
  return `<say-as interpret-as="characters">${COLUMN_LETTERS.charAt(column)}</say-as>`;
}

export function spoken(square: Square, manner: Manner): string {
  const row = rowOf(square) + 1;
  return letter(columnOf(square), manner) + (manner.spelling ? ` ${number(row)}` : String(row));
}

export function digitByDigit(code: string): string {
  return `<say-as interpret-as="digits">${code}</say-as>`;
}

export function list(items: readonly string[], conjunction = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1) ?? ''}`;
}

export function squareList(squares: readonly Square[], manner: Manner, conjunction = 'and'): string {
  return list(
    squares.map((square) => spoken(square, manner)),
    conjunction,
  );
}

/** "a battleship, two cruisers and a submarine". */
export function shipList(ships: readonly { readonly kind?: ShipKind }[], { rules }: Manner): string {
  return list(
    typesOf(rules.fleet).flatMap(({ kind }) => {
      const count = countOf(ships, kind);
      return count === 0 ? [] : count === 1 ? `a ${kind}` : howMany(count, kind);
    }),
  );
}

/** "three squares". */
export function shipLength(ship: ShipKind, { rules }: Manner): string {
  return howMany(lengthOf(rules, ship) ?? 0, 'square');
}

export function longestLength({ fleet }: Rules): number {
  return Math.max(...fleet.map(({ length }) => length));
}

export function lastLetter(size: number): string {
  return COLUMN_LETTERS.charAt(size - 1);
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The brief wording, or one of the full ones. */
export function vary({ brief, random }: Manner, short: string, ...full: readonly string[]): string {
  return brief ? short : pick(full, random);
}

const THEIRS: Readonly<Record<Opponent, string>> = {
  alexa: 'my',
  person: 'their',
  challenge: 'my',
  red: "Red's",
  blue: "Blue's",
};

export function theirs(opponent: Opponent = 'alexa'): string {
  return THEIRS[opponent];
}

/** Where two people are listening, "your" could be either. */
export function owner(whose: Side, { shown }: Manner): string {
  return whose === 'opponent' ? theirs(shown?.opponent) : shown?.view.team ? theirs(shown.view.team) : 'your';
}

/** Alexa says these with feeling in all five English locales. */
type Speechcon =
  | 'Ahoy'
  | 'Bravo'
  | 'Checkmate'
  | 'Good luck'
  | 'Gotcha'
  | 'Oh boy'
  | 'Oh dear'
  | 'Ouch'
  | 'Phew'
  | 'Well done'
  | 'Well well'
  | 'Woo hoo'
  | 'Wow'
  | 'Yippee';

export function exclaim(word: Speechcon, mark = '!'): string {
  return `<say-as interpret-as="interjection">${word}${mark}</say-as>`;
}
