import type { Heard } from '../../../dialog/input/heard';
import { COLUMN_LETTERS } from '../../../rules/notation';
import { MAX_SIZE, squareAt } from '../../../rules/square';
import { columnOfInitial, columnsMeantBy, EIGHT_AS_COLUMNS, IDIOMS, RUN_TOGETHER } from './letters';
import { NUMBER_WORDS, ORDINALS, withNumerals } from './numbers';
import { words } from './words';

function anyOf(...phrases: readonly string[]): RegExp {
  return new RegExp(`\\b(?:${phrases.join('|')})\\b`, 'g');
}

/** Longer phrases come first, because they hold words that would otherwise pass for letters or numbers. */
const FILLER = anyOf(
  '(?:i |id )?(?:want|would like|like|am going|going|need|have) (?:to|for)',
  'i (?:will|shall|would|am|want|choose|pick|think|guess|say|fire|shoot|call|take|try|reckon)',
  '(?:go|aim|aiming|move|shoot|fire) (?:to|for)',
  '(?:can|could|may|shall) i|(?:lets|let me) see|for me|(?:this|that) one|one (?:shot|more)|thank you|a (?:shot|torpedo|missile|second)',
  // Before these, a word that sounds like a letter is only a word: "I do too" is not I2.
  '(?:a|i|he|she|if|be|see) (?:do|go|is|it|my|we|this|just|like|take|try|guess|shot|want)(?= )',
  'um+|uh+|uhm|erm?|hm+|ah+|(?<!(?:1|one) )oh|well|so|ok|okay|alright|yes|yeah|yep|please|thanks|alexa|now|then|next',
  'the|square|cell|position|coordinates?|grid|dash|hyphen|comma|dot|capital|and|or|at|on|in|of|with|it|its|is|my',
  'fire|firing|shoot|shooting|shot|attack|target|aim|try|go|guess|take|do|say|pick|choose|want|like|again|time|this',
  'how about|what about|maybe|perhaps|just|lets|let me|we|ill|id|im|gonna|wanna|instead|but',
);

const IDIOM = anyOf(...IDIOMS);

const CORRECTION = anyOf(
  'no|nope|sorry|oops|wait|actually|rather|correction',
  'i (?:mean|meant|said)|make (?:that|it)|(?:scratch|change) that(?: to)?',
);

const REFUSAL = anyOf('dont|do not|never|except|not$');

const NAMES_A_COLUMN = ['column', 'col', 'letter'];
const NAMES_A_ROW = ['row', 'roe', 'number', 'line'];

/** What one word, or a run of words of one kind, may stand for. Only "eight" has both columns and rows. */
interface Part {
  readonly columns: readonly number[];
  readonly rows: readonly number[];
}

export function hear(text: string): Heard | undefined {
  const said = withoutSpelling(words(text).map(pulledApart).map(counted).join(' '));
  if (said.search(REFUSAL) >= 0) return { kind: 'nothing' };
  let readings: readonly Reading[] = [];
  for (const clause of said.split(CORRECTION)) {
    const parts = partsOf(clause);
    if (!parts) return undefined;
    readings = corrected(readings, paired(runsOf(parts)));
  }
  return said === '' ? undefined : heardOf(readings);
}

/** "Before" and "bfour" become two words. "One" is left out, or "done" and "gone" would be squares. */
function pulledApart(word: string): string {
  const number = NUMBER_WORDS.slice(2).find(([name]) => word.endsWith(name))?.[0] ?? word;
  const letter = word.slice(0, -number.length);
  return RUN_TOGETHER.get(word) ?? (columnsMeantBy(letter).length > 0 ? `${letter} ${number}` : word);
}

/** An ordinal counts only beside what it counts. "A second" and "the first one" are no squares. */
function counted(word: string, index: number, spoken: readonly string[]): string {
  const place = ORDINALS.indexOf(word);
  if (place < 0) return word;
  const [before = '', after = ''] = [spoken[index - 1], spoken[index + 1]];
  if (NAMES_A_COLUMN.includes(after)) return (COLUMN_LETTERS[place] ?? 'k').toLowerCase();
  return NAMES_A_ROW.includes(after) || /^[b-hj]$/.test(before) ? `${place + 1}` : word;
}

/** "D as in dog" becomes "d". Where the two disagree, both letters stay. */
function withoutSpelling(said: string): string {
  return said.replace(/\b(\w+) (as in|like|for) ([a-z]{3,})\b/g, (whole, letter: string, link, example: string) => {
    const columns = /^(8|eight|ate)$/.test(letter) ? EIGHT_AS_COLUMNS : columnsMeantBy(letter);
    const agrees = columns.includes(columnOfInitial(example));
    if (link === 'as in') return agrees ? example.charAt(0) : `${letter} ${example.charAt(0)}`;
    // "F for fire" might spell, but "C for column" and "I like india" might not.
    return agrees && example.search(FILLER) < 0 && example.search(CORRECTION) < 0 ? example.charAt(0) : whole;
  });
}

function partsOf(clause: string): readonly Part[] | undefined {
  const spoken = clause
    .replace(IDIOM, (idiom) => idiom.replace(/ .*/, ''))
    .replace(FILLER, ' ')
    .split(' ')
    .filter((word) => word !== '');
  const numbered = withNumerals(spoken.filter((_, index) => !joinsSquares(spoken, index)))
    .replace(/\b1 ([01])\b/g, '1$1')
    .replace(/\bnot \w+( \d+)?/g, '')
    // Before a whole square, "to" and "for" are no numbers, however they are written.
    .replace(/^[24] (?=[a-z]+ \d+$)/, '')
    // Without a letter, 84 is "eight four", and eighteen is "A ten".
    .replace(/^ *(?:8([1-9]|10)|18) *$/, (_, row: string | undefined) => `8 ${row ?? 10}`);
  const parts: Part[] = [];
  let previous = '';
  for (const word of numbered.match(/\S+/g) ?? []) {
    const part = partOf(word, previous);
    if (part) parts.push(part);
    else if (!NAMES_A_COLUMN.includes(word) && !NAMES_A_ROW.includes(word)) return undefined;
    previous = word;
  }
  return parts;
}

/** In "A1 to A4" the "to" is no two, however it is written. */
function joinsSquares(spoken: readonly string[], index: number): boolean {
  const [before = '', word = '', after] = [spoken[index - 1], spoken[index], spoken[index + 1]];
  if (after === undefined || index < 2 || !/^\d/.test(withNumerals([before]))) return false;
  return word === 'to' || (withNumerals([word]) === '2' && columnsMeantBy(after).length > 0);
}

function partOf(word: string, previous: string): Part | undefined {
  if (word === '8') {
    return {
      columns: NAMES_A_ROW.includes(previous) ? [] : EIGHT_AS_COLUMNS,
      rows: NAMES_A_COLUMN.includes(previous) ? [] : [7],
    };
  }
  if (/^\d+$/.test(word)) return { columns: [], rows: [Number(word) - 1] };
  const columns = columnsMeantBy(word);
  return columns.length > 0 ? { columns, rows: [] } : undefined;
}

/** Gathers letters into runs, and numbers into runs. An "eight" becomes whichever its square lacks. */
function runsOf(parts: readonly Part[]): readonly Part[] {
  if (parts.length === 1) return parts;
  const runs: Part[] = [];
  for (const [index, { columns, rows }] of parts.entries()) {
    const last = runs.at(-1);
    const unpaired = runs.length % 2 === 1 ? last : undefined;
    const eightIsLetter = unpaired ? unpaired.columns.length === 0 : (parts[index + 1]?.rows.length ?? 0) > 0;
    const isLetter = rows.length === 0 || (columns.length > 0 && eightIsLetter);
    const part = isLetter ? { columns, rows: [] } : { columns: [], rows };
    if (last && last.columns.length > 0 === isLetter) runs[runs.length - 1] = merged(last, part);
    else runs.push(part);
  }
  return runs;
}

function merged(one: Part, other: Part): Part {
  return {
    columns: [...new Set([...one.columns, ...other.columns])],
    rows: [...new Set([...one.rows, ...other.rows])],
  };
}

/** Letters with their numbers, in either order. A run left over shares the one before it: "B4 or C". */
function paired(runs: readonly Part[]): readonly Reading[] {
  return runs.flatMap((run, index) => {
    if (index % 2 === 1) return [];
    const partner = runs[index + 1] ?? runs[index - 1];
    return partner ? { ...merged(run, partner), whole: true } : { ...run, whole: false };
  });
}

/** `whole` is false for half a square. */
interface Reading extends Part {
  readonly whole: boolean;
}

/** A correction replaces what it names and keeps the rest: "B4, no, five" is B5. */
function corrected(earlier: readonly Reading[], later: readonly Reading[]): readonly Reading[] {
  const [[old], [half]] = [earlier, later];
  if (!old?.whole || !half || half.whole || earlier.length > 1) return later;
  return [half.rows.length > 0 ? { ...old, rows: half.rows } : { ...old, columns: half.columns }];
}

function heardOf(readings: readonly Reading[]): Heard {
  const [first] = readings;
  if (!first) return { kind: 'nothing' };
  const lines = readings.flatMap(({ columns, rows }) => [...columns, ...rows]);
  if (lines.some((line) => line < 0 || line >= MAX_SIZE)) return { kind: 'off-board' };
  if (!first.whole) return halfOf(first);
  const named = readings.flatMap(({ columns, rows }) =>
    columns.flatMap((column) => rows.flatMap((row) => squareAt(column, row) ?? [])),
  );
  const [square, ...others] = new Set(named);
  if (square === undefined) return { kind: 'nothing' };
  return others.length === 0 ? { kind: 'square', square } : { kind: 'choice', squares: [square, ...others] };
}

function halfOf({ columns, rows }: Part): Heard {
  const [row, ...otherRows] = rows;
  if (row === undefined) return { kind: 'column', columns };
  if (otherRows.length > 0) return { kind: 'nothing' };
  return columns.length > 0 ? { kind: 'row', row, orColumns: columns } : { kind: 'row', row };
}
