import { englishGrammar } from '../../src/locales/en/grammar';
import { grammarOf } from '../../src/locales/hearing';
import type { Vocabulary } from '../../src/locales/vocabulary';
import { written } from '../alexa/hearing';

const names = (sure: string, soundAlikes = '') => ({ sure, soundAlikes, rare: '' });
const NUMBERS = 'cero uno dos tres cuatro cinco seis siete ocho nueve diez'.split(' ');

/** A scrap of Spanish, in which "a" and "de" are letters as well as prepositions. */
const vocabulary: Vocabulary = {
  letters: {
    ...{ A: names('ávila'), B: names('be', 've'), C: names('ce'), D: names('de'), E: names('españa') },
    ...{ F: names('efe'), G: names('ge'), H: names('hache'), I: names('italia'), J: names('jota') },
  },
  lettersOffBoard: 'ka eñe',
  misheardLetters: {},
  numbers: Object.fromEntries(NUMBERS.map((name, value) => [value, names(name)])) as Vocabulary['numbers'],
  largerNumbers: { dieciséis: 16, cuarenta: 40, cuatrocientos: 400, mil: 1000 },
  numberJoiners: 'y',
  repeats: { doble: 2 },
  zeroInCodes: '',
  ordinals: ['primera primer', 'segunda'],
  ordinalEndings: 'ª º',
  misspellings: { dedos: 'd 2' },
  idioms: [],
  prepositions: 'a de',
  alternatives: 'o',
  rangeWord: 'a',
  columnWords: 'columna',
  rowWords: 'fila',
  spellingLinks: { always: ['como en'], sometimes: ['de'] },
  fillers: ['(dispara|la|o|por favor)'],
  corrections: ['(no|perdón|digo)'],
  exclusions: ['en vez de'],
  negations: ['nunca'],
  questions: ['(qué|dónde)'],
  pronouns: 'tengo',
  remarks: '',
  rhymingLetters: ['BCDEG'],
  rhymingNumbers: [[2, 10]],
  invocation: { wakeWords: ['alexa'], launches: ['abre {name}'], leadIns: ['pídele a {name} que'] },
};

const grammar = grammarOf(vocabulary, englishGrammar.choices, englishGrammar.phrasebook);

test.each([
  ['hache ocho', 'H8'],
  ['Ávila tres', 'A3'],
  ['avila tres', 'A3'],
  ['a cuatro', 'A4'],
  ['de cuatro', 'D4'],
  ['dispara a be cuatro', 'B4'],
  ['dispara a la be cuatro', 'B4'],
  ['a o be cuatro', 'A4/B4'],
  ['a a cuatro', 'A4'],
  ['e de España dos', 'E2'],
  ['be cuatro, perdón, cinco', 'B5'],
  ['be cuatro a be seis', 'B4/B6'],
  ['segunda fila columna ce', 'C2'],
  ['dedos', 'D2'],
  ['jota', 'J?'],
  ['be dieciséis', 'off-board'],
  ['nunca be cuatro', 'nothing'],
])('with another vocabulary, "%s" is %s', (text, heard) => {
  expect(written({ kind: 'fire', heard: grammar.hear(text)! })).toBe(`fire ${heard}`);
});

test.each(['¿qué be cuatro?', 'perdón be cinco', 'tengo ocho', 'b four', 'fire b 4'])(
  '"%s" is more than a square',
  (text) => {
    expect(grammar.hear(text)).toBeUndefined();
  },
);

test('its numbers make codes, and its launch words are dropped', () => {
  expect(grammar.digits('cuatrocientos cuarenta y ocho mil dieciséis')).toBe('448016');
  expect(grammar.digits('cero doble dos')).toBe('022');
  expect(grammar.withoutInvocation('Alexa, pídele a batalla naval que dispara', 'batalla naval')).toBe('dispara');
  expect(grammar.withoutInvocation('abre Batalla Naval', 'batalla naval')).toBeUndefined();
});
