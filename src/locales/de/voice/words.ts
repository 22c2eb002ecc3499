import type { Level } from '../../../rules/level';
import type { Result } from '../../../rules/fleet';
import { phrasesOf, sayAs } from '../../phrases';
import type { Party } from '../../sentences/parts';

/** Marked, because digits before a full stop are an ordinal in German: "B4." would be "B vierte". */
export function numeral(value: number): string {
  return sayAs('cardinal', String(value));
}

export const { number, letter, spoken, list, squareList, spelledChoice, span, lineName, along, runs } = phrasesOf({
  numbers: ['null', 'eins', 'zwei', 'drei', 'vier', 'fünf', 'sechs', 'sieben', 'acht', 'neun', 'zehn'],
  spellingAlphabet: ['Anton', 'Berta', 'Cäsar', 'Dora', 'Emil', 'Friedrich', 'Gustav', 'Heinrich', 'Ida', 'Julius'],
  numeral,
  conjunctions: { and: () => 'und', or: () => 'oder' },
  range: (from, to) => `${from} bis ${to}`,
});

export const LEVEL: Readonly<Record<Level, string>> = { cadet: 'Kadett', captain: 'Kapitän', admiral: 'Admiral' };

export const RANK: Readonly<Record<Level, string>> = {
  cadet: 'Leutnant',
  captain: 'Fregattenkapitän',
  admiral: 'Kommodore',
};

export const RESULT: Readonly<Record<Result, string>> = { miss: 'Wasser', hit: 'ein Treffer', sunk: 'versenkt' };

export const LINE = { row: 'Reihe', column: 'Spalte' } as const;

export const COLOUR = { red: 'Rot', blue: 'Blau', green: 'Grün', gold: 'Gold' } as const;

/** "Dein Gegenüber" is neuter, and so suits any opponent. */
export const HAS: Readonly<Record<Party, string>> = {
  you: 'Du hast',
  alexa: 'Ich habe',
  person: 'Dein Gegenüber hat',
  red: 'Rot hat',
  blue: 'Blau hat',
};

/** Alexa says these with feeling in de-DE. */
type Speechcon =
  | 'Ahoi'
  | 'Au weia'
  | 'Autsch'
  | 'Bravo'
  | 'Donnerwetter'
  | 'Hurra'
  | 'Juhu'
  | 'Kopf hoch'
  | 'Oje'
  | 'Puh'
  | 'Schachmatt'
  | 'Sieh an';

export function exclaim(word: Speechcon, mark = '!'): string {
  return sayAs('interjection', word + mark);
}
