import type { Result } from '../../../rules/fleet';
import type { Level } from '../../../rules/level';
import { phrasesOf, sayAs } from '../../phrases';
import type { Party, ShipCount } from '../../sentences/parts';

export const { number, letter, spoken, list, squareList, spelledChoice, span, lineName, along, runs } = phrasesOf({
  numbers: ['zero', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'],
  spellingAlphabet: ['alpha', 'bravo', 'charlie', 'delta', 'echo', 'foxtrot', 'golf', 'hotel', 'india', 'juliet'],
  numeral: String,
  conjunctions: { and: () => 'and', or: () => 'or' },
  range: (from, to) => `${from} to ${to}`,
});

export const LEVEL: Readonly<Record<Level, string>> = { cadet: 'Cadet', captain: 'Captain', admiral: 'Admiral' };

export const RESULT: Readonly<Record<Result, string>> = { miss: 'a miss', hit: 'a hit', sunk: 'sunk' };

export const SUBJECT: Readonly<Record<Party, string>> = {
  you: 'You',
  alexa: 'I',
  person: 'Your opponent',
  red: 'Red',
  blue: 'Blue',
};

export const WHOSE: Readonly<Record<Party, string>> = {
  you: 'your',
  alexa: 'my',
  person: 'their',
  red: "Red's",
  blue: "Blue's",
};

export function ordinal(value: number): string {
  return ['first', 'second', 'third', 'fourth', 'fifth'][value - 1] ?? 'next';
}

export function numberOrNone(value: number): string {
  return value === 0 ? 'none' : number(value);
}

export function howMany(count: number, noun: string, plural = `${noun}s`): string {
  return `${count === 0 ? 'no' : number(count)} ${count === 1 ? noun : plural}`;
}

/** "a battleship, two cruisers and a submarine". */
export function shipList(ships: readonly ShipCount[], article = 'a '): string {
  return list(ships.map(({ kind, count }) => (count === 1 ? article + kind : howMany(count, kind)))) || 'no ships';
}

/** Alexa says these with feeling in all five English locales. */
type Speechcon =
  | 'Ahoy'
  | 'Bravo'
  | 'Checkmate'
  | 'Good luck'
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
  return sayAs('interjection', word + mark);
}
