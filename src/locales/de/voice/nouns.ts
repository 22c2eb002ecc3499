import type { Party, ShipCount, ShipNoun } from '../../sentences/parts';
import { list, number } from './words';

// Declension: a noun with its article, number or owner, in the case that the sentence asks for.

export type Case = 'nominative' | 'accusative' | 'dative';
type Gender = 'masculine' | 'feminine' | 'neuter';

export interface Noun {
  readonly gender: Gender;
  readonly one: string;
  readonly many: string;
}

const der = (one: string, many: string = one): Noun => ({ gender: 'masculine', one, many });
const die = (one: string, many: string): Noun => ({ gender: 'feminine', one, many });
const das = (one: string, many: string): Noun => ({ gender: 'neuter', one, many });

export const SHIP: Readonly<Record<ShipNoun, Noun>> = {
  carrier: der('Flugzeugträger'),
  battleship: das('Schlachtschiff', 'Schlachtschiffe'),
  cruiser: der('Kreuzer'),
  destroyer: der('Zerstörer'),
  submarine: das('U-Boot', 'U-Boote'),
  ship: das('Schiff', 'Schiffe'),
};

export const NOUN = {
  board: das('Spielfeld', 'Spielfelder'),
  challenge: die('Tagesaufgabe', 'Tagesaufgaben'),
  day: der('Tag', 'Tage'),
  digit: die('Ziffer', 'Ziffern'),
  fleet: die('Flotte', 'Flotten'),
  hour: die('Stunde', 'Stunden'),
  loss: die('Niederlage', 'Niederlagen'),
  minute: die('Minute', 'Minuten'),
  shot: der('Schuss', 'Schüsse'),
  square: das('Feld', 'Felder'),
  win: der('Sieg', 'Siege'),
} as const;

type Forms = Readonly<Record<Case, Readonly<Record<Gender | 'plural', string>>>>;

const ARTICLE: Forms = {
  nominative: { masculine: 'der', feminine: 'die', neuter: 'das', plural: 'die' },
  accusative: { masculine: 'den', feminine: 'die', neuter: 'das', plural: 'die' },
  dative: { masculine: 'dem', feminine: 'der', neuter: 'dem', plural: 'den' },
};

/** Of ein, kein, mein and dein. */
const ENDING: Forms = {
  nominative: { masculine: '', feminine: 'e', neuter: '', plural: 'e' },
  accusative: { masculine: 'en', feminine: 'e', neuter: '', plural: 'e' },
  dative: { masculine: 'em', feminine: 'er', neuter: 'em', plural: 'en' },
};

/** Of an adjective after der, die or das. */
const WEAK_ENDING: Forms = {
  nominative: { masculine: 'e', feminine: 'e', neuter: 'e', plural: 'en' },
  accusative: { masculine: 'en', feminine: 'e', neuter: 'e', plural: 'en' },
  dative: { masculine: 'en', feminine: 'en', neuter: 'en', plural: 'en' },
};

export function bare({ one, many }: Noun, count: number, inCase: Case = 'nominative'): string {
  if (count === 1) return one;
  return inCase === 'dative' && !many.endsWith('n') ? `${many}n` : many;
}

function formIn(forms: Forms, noun: Noun, inCase: Case, count: number): string {
  return forms[inCase][count === 1 ? noun.gender : 'plural'];
}

/** "einen Kreuzer", "kein U-Boot", "deine Zerstörer". */
export function declined(word: 'ein' | 'kein' | 'mein' | 'dein', noun: Noun, inCase: Case, count = 1): string {
  return `${word}${formIn(ENDING, noun, inCase, count)} ${bare(noun, count, inCase)}`;
}

/** "den Kreuzer", or with an adjective's stem "den zweiten Kreuzer". */
export function definite(noun: Noun, inCase: Case, adjective?: string, count = 1): string {
  const described = adjective ? `${adjective}${formIn(WEAK_ENDING, noun, inCase, count)} ` : '';
  return `${formIn(ARTICLE, noun, inCase, count)} ${described}${bare(noun, count, inCase)}`;
}

/** "meinen Kreuzer", "das rote U-Boot", "dem gegnerischen Spielfeld". */
export function owned(owner: Party, noun: Noun, inCase: Case, count = 1): string {
  if (owner === 'you' || owner === 'alexa') return declined(owner === 'you' ? 'dein' : 'mein', noun, inCase, count);
  return definite(noun, inCase, { person: 'gegnerisch', red: 'rot', blue: 'blau' }[owner], count);
}

/** "keine Siege", "einen Tag", "drei Feldern". */
export function howMany(count: number, noun: Noun, inCase: Case = 'nominative'): string {
  if (count > 1) return `${number(count)} ${bare(noun, count, inCase)}`;
  return declined(count === 1 ? 'ein' : 'kein', noun, inCase, count);
}

/** "ein Schlachtschiff, einen Kreuzer und zwei U-Boote". */
export function shipList(ships: readonly ShipCount[], inCase: Case): string {
  return list(ships.map(({ kind, count }) => howMany(count, SHIP[kind], inCase))) || howMany(0, SHIP.ship, inCase);
}

/** A number that stands for some ships: "keins", "einer", "zwei". */
export function soMany(count: number, { gender }: Noun = SHIP.ship): string {
  if (count > 1) return number(count);
  return `${count === 1 ? 'ein' : 'kein'}${gender === 'masculine' ? 'er' : 's'}`;
}

/** The stem, which `definite` declines. */
export function ordinal(value: number): string {
  return ['erst', 'zweit', 'dritt', 'viert', 'fünft'][value - 1] ?? 'nächst';
}
