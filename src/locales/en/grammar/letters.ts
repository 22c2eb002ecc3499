import { COLUMN_LETTERS } from '../../../rules/notation';
import { columnOf, rowOf, type Square } from '../../../rules/square';
import { NUMBER_WORDS } from './numbers';

/** Spelling alphabets (NATO, wartime, police and telephone), then sound-alikes. A word under two letters is asked about. */
const LETTER_WORDS: Readonly<Record<string, string>> = {
  a: 'alpha alfa able adam apple andrew    ay aye eh hey hay',
  b: 'bravo baker boy bob beta benjamin    be bee bea',
  c: 'charlie charley charles cat chicago  see sea cee si she',
  d: 'delta dog david denver               dee de',
  e: 'echo easy edward elephant egg        ee he',
  f: 'foxtrot fox frank freddie            ef eff if',
  g: 'golf george gamma girl               gee jee ji she',
  h: 'hotel henry harry house              aitch haitch age each edge',
  i: 'india item ida indigo isaac          eye aye ay hi high',
  j: 'juliet juliett john jig jack james   jay jae jai',
};

/** Picture-book and Indian spelling words. They are understood, but are too rare to list under every square. */
const RARE_LETTER_WORDS =
  'ant agra ball bear bombay car cow calcutta duck dinosaur delhi eagle england fish frog giraffe goat goa ' +
  'hat horse igloo ink jam jelly jug jaipur';

/** Everyday speech that is also a letter and a number. Only its first half is taken. */
export const IDIOMS: readonly string[] = [
  'easy one',
  'high five',
  'he won',
  'she won',
  'be free',
  'too easy',
  'too high',
];

const LETTERS_OFF_THE_BOARD =
  'kilo lima mike november oscar papa quebec romeo sierra tango uniform victor whiskey whisky xray yankee zulu ' +
  'kay el em en pee queue tee tea vee ex zed zee k l m n o p q r s t u v w x y z';

/** Words that a recogniser may write for a whole square. */
export const RUN_TOGETHER: ReadonlyMap<string, string> = new Map([
  ['asics', 'a 6'],
  ['before', 'b 4'],
  ['benign', 'b 9'],
  ['beaten', 'b 10'],
  ['seaton', 'c 10'],
  ['defy', 'd 5'],
  ['eaten', 'e 10'],
  ['eton', 'e 10'],
  ['iwan', 'i 1'],
  ['canine', 'k 9'],
]);

/** The columns that "eight" sounds like: A and H. */
export const EIGHT_AS_COLUMNS: readonly number[] = [0, 7];

const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';

export function columnOfInitial(word: string): number {
  return ALPHABET.indexOf(word.charAt(0));
}

function letterOf(column: number): string {
  return ALPHABET.charAt(column);
}

function wordsFor(column: number): readonly string[] {
  return LETTER_WORDS[letterOf(column)]?.split(/ +/) ?? [];
}

function rareWordsFor(column: number): readonly string[] {
  return RARE_LETTER_WORDS.split(' ').filter((word) => columnOfInitial(word) === column);
}

const COLUMNS = new Map<string, readonly number[]>(
  LETTERS_OFF_THE_BOARD.split(' ').map((word) => [word, [COLUMN_LETTERS.length]]),
);
for (let column = 0; column < COLUMN_LETTERS.length; column++) {
  for (const word of [letterOf(column), ...wordsFor(column), ...rareWordsFor(column)])
    COLUMNS.set(word, [...columnsMeantBy(word), column]);
}

/** The columns that a word may stand for. Any letter after J is the first column off the board. */
export function columnsMeantBy(word: string): readonly number[] {
  return COLUMNS.get(word) ?? [];
}

function namesOf(column: number): readonly string[] {
  return [`${letterOf(column)}.`, ...wordsFor(column)];
}

/** Without a number, "easy" is a level. */
export function columnSynonyms(column: number): readonly string[] {
  return [...namesOf(column), ...rareWordsFor(column)].filter((name) => name !== 'easy');
}

export function squareSynonyms(column: number, row: number): readonly string[] {
  const letter = letterOf(column);
  const [number, ...soundAlikes] = NUMBER_WORDS[row + 1] ?? [''];
  const names = [...namesOf(column), ...(EIGHT_AS_COLUMNS.includes(column) ? ['eight'] : [])];
  return [
    ...names.map((name) => `${name} ${number}`).filter((phrase) => !IDIOMS.includes(phrase)),
    ...soundAlikes.map((soundAlike) => `${letter}. ${soundAlike}`),
    ...[...RUN_TOGETHER].filter(([, square]) => square === `${letter} ${row + 1}`).map(([word]) => word),
  ];
}

const RHYMING_LETTERS = ['bcdeg', 'ahj', 'ai', 'fh'];
const RHYMING_NUMBERS = [
  [5, 9],
  [1, 9],
  [2, 10],
  [4, 5],
  [6, 7],
  [2, 3],
];

/** One half is the same, and the other is easily misheard. */
export function soundsAlike(one: Square, other: Square): boolean {
  const both = [one, other];
  if (rowOf(one) === rowOf(other))
    return RHYMING_LETTERS.some((letters) => both.every((square) => letters.includes(letterOf(columnOf(square)))));
  return (
    columnOf(one) === columnOf(other) &&
    RHYMING_NUMBERS.some((numbers) => both.every((square) => numbers.includes(rowOf(square) + 1)))
  );
}
