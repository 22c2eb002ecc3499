import type { Rank } from '../../../game/record';
import type { Result } from '../../../rules/fleet';
import type { Level } from '../../../rules/level';
import type { Span } from '../../../rules/regions';
import type { PlayerColour } from '../../../game/player';
import type { SpeechContext } from '../../wording';
import { phrasesOf, sayAs } from '../../phrases';
import type { Party, ShipCount, ShipNoun } from '../../sentences/parts';
import { spanishLabels } from '../labels';
import { capitalInBoth } from '../regions';

export const { number, letter, spoken, list, squareList, spelledChoice, span, lineName, along, runs } = phrasesOf({
  numbers: ['cero', 'uno', 'dos', 'tres', 'cuatro', 'cinco', 'seis', 'siete', 'ocho', 'nueve', 'diez'],
  spellingAlphabet: [
    '{Antonio|América}',
    '{Barcelona|Brasil}',
    '{Carmen|Colombia}',
    '{Dolores|Durango}',
    '{Enrique|Ecuador}',
    'Francia',
    '{Granada|Guatemala}',
    'Hotel',
    'Italia',
    '{José|Jalisco}',
  ],
  numeral: String,
  // Each changes before its own sound, and the H of "Hotel" is silent.
  conjunctions: { and: (next) => (/^i/i.test(next) ? 'e' : 'y'), or: (next) => (/^(h?o|8)/i.test(next) ? 'u' : 'o') },
  // With "a", the range from A to C would be heard as two letters A.
  range: (from, to) => `${from} hasta ${to}`,
});

/** "en B4", or "desde B4 hasta B7". */
export function lying(place: Span, context: SpeechContext): string {
  return `${place[0] === place[1] ? 'en' : 'desde'} ${span(place, context)}`;
}

export const LEVEL: Readonly<Record<Level, string>> = { cadet: 'Cadete', captain: 'Capitán', admiral: 'Almirante' };

export const RANK: Readonly<Record<Rank, string>> = {
  lieutenant: 'teniente',
  commander: 'comandante',
  commodore: 'comodoro',
};

export const RESULT: Readonly<Record<Result, string>> = { miss: 'agua', hit: 'tocado', sunk: 'hundido' };

export const COLOUR: Readonly<Record<PlayerColour, string>> = {
  red: 'Rojo',
  blue: 'Azul',
  green: 'Verde',
  gold: 'Dorado',
};

export const LINE = { row: 'fila', column: 'columna' } as const;

/** All are masculine. */
export const SHIP: Readonly<Record<ShipNoun, string>> = { ...spanishLabels.ships, ship: 'barco' };

export const SHIPS: Readonly<Record<ShipNoun, string>> = {
  carrier: 'portaaviones',
  battleship: 'acorazados',
  cruiser: 'cruceros',
  destroyer: 'destructores',
  submarine: 'submarinos',
  ship: 'barcos',
};

/** A verb for "yo", for "tú" and for anyone else. */
export type Verb = readonly [first: string, second: string, third: string];

export function conjugated(party: Party, [first, second, third]: Verb): string {
  return party === 'alexa' ? first : party === 'you' ? second : third;
}

export const SUBJECT: Readonly<Record<Party, string>> = {
  you: 'Tú',
  alexa: 'Yo',
  person: 'Tu rival',
  red: COLOUR.red,
  blue: COLOUR.blue,
};

/** A sentence about `party`, from its verb on. The verb alone says "yo" or "tú". */
export function withSubject(party: Party, predicate: string): string {
  return party === 'alexa' || party === 'you' ? capitalInBoth(predicate) : `${SUBJECT[party]} ${predicate}`;
}

/** "mi crucero", "tus barcos", "la flota de Rojo". The article tells the noun's number. */
export function owned(owner: Party, noun: string, article: 'el' | 'la' | 'los' = 'el'): string {
  if (owner === 'red' || owner === 'blue') return `${article} ${noun} de ${COLOUR[owner]}`;
  return `${conjugated(owner, ['mi', 'tu', 'su'])}${article === 'los' ? 's' : ''} ${noun}`;
}

/** Before a masculine noun. */
export function ordinal(value: number): string {
  return ['primer', 'segundo', 'tercer', 'cuarto', 'quinto'][value - 1] ?? 'siguiente';
}

export function numberOrNone(value: number): string {
  return value === 0 ? 'ninguno' : number(value);
}

const TENS = ['treinta', 'cuarenta', 'cincuenta', 'sesenta', 'setenta', 'ochenta', 'noventa'];

/** A number that ends in "uno" agrees with its noun, which a speech engine cannot be trusted to do with digits. */
function agreeing(count: number, isFeminine: boolean): string {
  const one = isFeminine ? 'una' : 'un';
  if (count === 1) return one;
  if (count === 21) return isFeminine ? 'veintiuna' : 'veintiún';
  const tens = count % 10 === 1 && TENS[(count - 31) / 10];
  return tens ? `${tens} y ${one}` : number(count);
}

const FEMININE = ['casilla', 'cifra', 'derrota', 'hora', 'partida', 'persona', 'respuesta', 'victoria'] as const;
type Countable = (typeof FEMININE)[number] | 'barco' | 'día' | 'disparo' | 'minuto' | 'reto';

/** "un barco", "una casilla", "veintiún disparos". */
export function howMany(count: number, noun: Countable): string {
  const isFeminine = FEMININE.some((feminine) => feminine === noun);
  return `${agreeing(count, isFeminine)} ${plural(count, noun)}`;
}

/** For a noun or a participle that ends in a vowel. */
export function plural(count: number, word: string): string {
  return count === 1 ? word : `${word}s`;
}

/** "un acorazado, dos cruceros y un submarino". */
export function shipList(ships: readonly ShipCount[]): string {
  return (
    list(ships.map(({ kind, count }) => (count === 1 ? `un ${SHIP[kind]}` : `${number(count)} ${SHIPS[kind]}`))) ||
    'cero barcos'
  );
}

/** Alexa says these with feeling in Spain, Mexico and the United States alike. */
type Speechcon = 'Ajá' | 'Auch' | 'Ay' | 'Ay ay ay' | 'Bravo' | 'Buena suerte' | 'Diablos' | 'Felicidades' | 'Hurra';

export function exclaim(word: Speechcon): string {
  return `¡${sayAs('interjection', word)}!`;
}
