import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { languageModelOf } from '../../src/alexa/model/interaction-model';
import { expand } from '../../src/hearing/patterns';
import { readSquare } from '../../src/hearing/squares';
import { wordsIn } from '../../src/hearing/words';
import { englishGrammar } from '../../src/locales/en/grammar';
import { formatSquare } from '../../src/rules/notation';
import { ALL_SQUARES } from '../../src/rules/square';
import { said, sent, slot } from './readings';
import { LOCALES } from '../support/languages';

// The fixture and the words below are model-labelled examples, not recordings.
const EXAMPLES = readFileSync(join(__dirname, 'fixtures/squares.tsv'), 'utf8')
  .trim()
  .split('\n')
  .slice(1)
  .map((line) => line.split('\t'));

const MEANINGS = {
  'ask: A4 or H4': /^fire A4\/H4$/,
  'ask: A3 or I3': /^fire A3\/I3$/,
  'ask: which one': /^fire B4\/C5$/,
  'ask: which number': /^fire B\?$/,
  'ask: which letter': /^fire \?7$/,
  'ask: a square': /^fallback$/,
  'refuse: off the board': /^fire off-board$/,
  'the answer no': /^no$/,
};

test.each(EXAMPLES)('"%s" means %s', (heard, means) => {
  const expected = MEANINGS[means] ?? new RegExp(`^fire ${means}$`);
  expect(sent('FireIntent', { square: heard })).toMatch(expected);
  if (heard !== 'no') expect(said(`fire at ${heard}`)).toMatch(expected);
  if (heard !== 'pizza') expect(said(heard)).toMatch(expected);
});

const list = (words: string) => words.split(' ');
const NATO = list('alpha bravo charlie delta echo foxtrot golf hotel india juliet');
const WARTIME = list('able baker charlie dog easy fox george harry item jig');
const POLICE = list('adam boy charles david edward frank george henry ida john');
const LETTER_SOUNDS = list('eh bee sea dee ee eff gee aitch eye jay');
const NUMBERS = list('one two three four five six seven eight nine ten');
const NUMBER_SOUNDS = list('won too tree for fife sicks seven ate niner tin');
const ORDINALS = list('first second third fourth fifth sixth seventh eighth ninth tenth');

const BOARD = [...'abcdefghij'].flatMap((l, c) =>
  NUMBERS.map((_, r) => ({ l, n: r + 1, c, r, name: `${l.toUpperCase()}${r + 1}` })),
);
type Form = (square: (typeof BOARD)[number]) => string;

const FORMS: Record<string, Form> = {
  joined: ({ name }) => name,
  'with a period': ({ l, n }) => `${l}. ${n}.`,
  hyphenated: ({ l, n }) => `${l}-${n}`,
  'number word': ({ l, r }) => `${l} ${NUMBERS[r]}`,
  'digit by digit': ({ l, r }) => `${l} ${r === 9 ? 'one zero' : NUMBERS[r]}`,
  NATO: ({ c, n }) => `${NATO[c]} ${n}`,
  // "Easy one" is everyday speech, and is asked about.
  wartime: ({ c, r, name }) => `${WARTIME[c]} ${name === 'E1' ? 1 : NUMBERS[r]}`,
  police: ({ c, n }) => `${POLICE[c]} ${n}`,
  'letter sound-alike': ({ c, n }) => `${LETTER_SOUNDS[c]} ${n}`,
  // So is "I won".
  'number sound-alike': ({ l, r, name }) => `${l} ${name === 'I1' ? 'wan' : NUMBER_SOUNDS[r]}`,
  'both sound-alikes': ({ c, r }) => `${LETTER_SOUNDS[c]} ${NUMBER_SOUNDS[r]}`,
  reversed: ({ l, n }) => `${n} ${l}`,
  'reversed in words': ({ c, r }) => `${NUMBERS[r]} ${NATO[c]}`,
  'named parts': ({ l, n }) => `column ${l} row ${n}`,
  'named parts reversed': ({ l, r }) => `row ${NUMBERS[r]} column ${l}`,
  ordinal: ({ l, r }) => `${ORDINALS[r]} row column ${l}`,
  spelled: ({ l, c, n }) => `${l} as in ${NATO[c]} ${n}`,
  'spelled with for': ({ l, c, n }) => `${l} for ${POLICE[c]} ${n}`,
  filler: ({ l, n }) => `um the square ${l} ${n} please`,
  stammered: ({ l, n }) => `${l} ${l} ${n}`,
  corrected: ({ name }) => `c 3 no ${name}`,
  'number corrected': ({ l, n }) => `${l} 3 sorry ${n}`,
};

describe.each(Object.entries(FORMS))('all 100 squares, %s', (_, form) => {
  const check = (hear: (words: string) => string, expected: (name: string) => string) =>
    expect(BOARD.map((square) => [form(square), hear(form(square))])).toEqual(
      BOARD.map((square) => [form(square), expected(square.name)]),
    );

  test.each([
    ['FireIntent', {}, 'square', 'fire #'],
    ['AnswerIntent', { result: 'miss' }, 'square', 'answer result=miss #'],
    ['CorrectAnswerIntent', { result: 'hit' }, 'square', 'correct # result=hit'],
    ['PlaceShipIntent', { end: 'j 10' }, 'square', 'place # J10'],
    ['PlaceShipIntent', { square: 'j 10' }, 'end', 'place J10 #'],
    ['TakeBackIntent', {}, 'square', 'take-back #'],
    ['LookIntent', {}, 'square', 'look #'],
  ])('raw in %s %j %s', (intent, others, name, expected) => {
    check(
      (words) => sent(intent, { ...others, [name]: words }),
      (square) => expected.replace('#', square),
    );
  });

  test.each([
    ['#', 'fire #'],
    ['miss, #', 'answer result=miss #'],
    ['# was a hit', 'correct # result=hit'],
    ['cruiser at # going down', 'place # ship=cruiser direction=down'],
    ['J10 to #', 'place J10 #'],
  ])('said as "%s"', (utterance, expected) => {
    check(
      (words) => said(utterance.replace('#', words)),
      (square) => expected.replace('#', square),
    );
  });
});

test('all 100 squares as a column and a row, raw or resolved', () => {
  for (const { l, n, c, r, name } of BOARD) {
    const ways = [
      { column: `${l}.`, row: `${n}` },
      { column: NATO[c], row: NUMBERS[r] },
      { column: LETTER_SOUNDS[c], row: NUMBER_SOUNDS[r] },
    ];
    expect(ways.map((slots) => sent('FireIntent', slots))).toEqual(ways.map(() => `fire ${name}`));
    const loose = [
      { column: slot('mumble', l.toUpperCase()), row: { value: `${n}` } },
      { square: slot('mumble', name) },
      { square: slot(undefined, name) },
    ];
    expect(loose.map((slots) => sent('FireIntent', slots))).toEqual(loose.map(() => `near fire ${name}`));
  }
});

test('every synonym in the model is heard as the squares that list it', () => {
  const squares = languageModelOf(englishGrammar).types.find(({ name }) => name === 'SQUARE')!.values;
  const synonyms = [...new Set(squares.flatMap(({ name }) => name.synonyms))];
  const listing = (synonym: string) =>
    squares.filter(({ name }) => name.synonyms.includes(synonym)).map(({ id }) => id);
  expect(synonyms.map((synonym) => [synonym, sent('FireIntent', { square: synonym })])).toEqual(
    synonyms.map((synonym) => [synonym, `fire ${listing(synonym).join('/')}`]),
  );
});

test.each([
  ['benign', 'B9'],
  ['bfour', 'B4'],
  ['b 4th', 'B4'],
  ['b one oh', 'B10'],
  ['ｂ４', 'B4'],
  ['eight as in hotel 4', 'H4'],
  ['i think i will go with i 5', 'I5'],
  ['b4 not b5', 'B4'],
  ['b4 i mean c5', 'C5'],
  ['b4 sorry c', 'C4'],
  ['eighteen', 'A10/H10'],
  ['810', 'A10/H10'],
  ['88', 'A8/H8'],
  ['eighty for', 'A4/H4'],
  ['b as in delta 6', 'B6/D6'],
  ['b or d 4', 'B4/D4'],
  ['b4 or 5', 'B4/B5'],
  ['a 1 2 a 4', 'A1/A4'],
  ['eight', '?8/A/H?'],
  ['row eight', '?8'],
  ['letter eight', 'A/H?'],
  ['aye', 'A/I?'],
  ['b twenty', 'off-board'],
  ['b twenty one', 'off-board'],
  ['b one one', 'off-board'],
  ['kilo 4', 'off-board'],
  ['canine', 'off-board'],
])('"%s" is heard as %s', (words, heard) => {
  expect(sent('FireIntent', { square: words })).toBe(`fire ${heard}`);
});

test.each([
  ['not b4', 'misheard'],
  ['b4 no', 'near fire B4'],
  ['pizza b4', 'near fire B4'],
])('"%s" is no sure shot, but %s', (words, reading) => {
  expect(sent('FireIntent', { square: words })).toBe(reading);
});

test.each(LOCALES)('a letter and digits, which skip the grammar of $tags, are what it would hear', ({ grammar }) => {
  const { vocabulary } = grammar;
  for (const square of ALL_SQUARES) {
    const written = formatSquare(square);
    for (const text of [written, written.toLowerCase().replace(/\D/, '$& ')]) {
      // Two words take the short cut, so a filler is added.
      const words = wordsIn(`${expand(vocabulary.fillers[0])[0]} ${text}`, vocabulary);
      expect([text, readSquare(words, vocabulary)?.value]).toEqual([text, { kind: 'square', square }]);
    }
  }
});
