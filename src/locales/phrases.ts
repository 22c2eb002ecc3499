import { COLUMN_LETTERS } from '../rules/notation';
import type { Span } from '../rules/regions';
import type { Rules } from '../rules/rule-sets';
import { columnOf, rowOf, type Square } from '../rules/square';
import type { SpeechContext } from './wording';

// Pieces of speech that every language builds in the same way.

type Ten = readonly [string, string, string, string, string, string, string, string, string, string];
type Conjunction = 'and' | 'or';
type Line = 'row' | 'column';

/** The words that the pieces are made of. */
export interface Lexicon {
  /** From zero to ten. */
  readonly numbers: readonly [string, ...Ten];
  readonly spellingAlphabet: Ten;
  /** A number that is shown in digits. */
  readonly numeral: (value: number) => string;
  /** Given the item that follows it, which can change its form. */
  readonly conjunctions: Readonly<Record<Conjunction, (next: string) => string>>;
  readonly range: (from: string, to: string) => string;
}

export interface Phrases {
  readonly number: (value: number) => string;
  readonly letter: (column: number, context: SpeechContext) => string;
  readonly spoken: (square: Square, context: SpeechContext) => string;
  readonly list: (items: readonly string[], conjunction?: Conjunction) => string;
  readonly squareList: (squares: readonly Square[], context: SpeechContext, conjunction?: Conjunction) => string;
  /** "Bravo or delta". */
  readonly spelledChoice: (columns: readonly number[], context: SpeechContext) => string;
  /** "B4", or "B4 to B7". */
  readonly span: (span: Span, context: SpeechContext) => string;
  /** A row's number, or a column's letter. */
  readonly lineName: (line: Line, index: number, context: SpeechContext) => string;
  /** Where a square lies along its row or column. */
  readonly along: (line: Line, square: Square, context: SpeechContext) => string;
  /** "A to C, F, H to J", with pauses. */
  readonly runs: (line: Line, spans: readonly Span[], context: SpeechContext) => string;
}

/** Gives the listener time to take in what came before. */
export const PAUSE = '<break time="400ms"/>';

export function phrasesOf({ numbers, spellingAlphabet, numeral, conjunctions, range }: Lexicon): Phrases {
  const number: Phrases['number'] = (value) => numbers[value] ?? numeral(value);
  // Marked as a character, or a lone A would be read as a word.
  const letter: Phrases['letter'] = (column, { spelling }) =>
    spelling ? (spellingAlphabet[column] ?? '') : sayAs('characters', COLUMN_LETTERS.charAt(column));
  const spoken: Phrases['spoken'] = (square, context) =>
    letter(columnOf(square), context) +
    (context.spelling ? ` ${number(rowOf(square) + 1)}` : numeral(rowOf(square) + 1));
  const list: Phrases['list'] = (items, conjunction = 'and') => {
    const last = items.at(-1) ?? '';
    const joint = conjunctions[conjunction](withoutMarkup(last));
    return items.length < 2 ? last : `${items.slice(0, -1).join(', ')} ${joint} ${last}`;
  };
  const along: Phrases['along'] = (line, square, context) =>
    line === 'row' ? letter(columnOf(square), context) : number(rowOf(square) + 1);
  const ends = ([from, to]: Span, name: (square: Square) => string): string =>
    from === to ? name(from) : range(name(from), name(to));
  return {
    number,
    letter,
    spoken,
    list,
    along,
    squareList: (squares, context, conjunction) =>
      list(
        squares.map((square) => spoken(square, context)),
        conjunction,
      ),
    spelledChoice: (columns, context) =>
      list(
        columns.map((column) => letter(column, { ...context, spelling: true })),
        'or',
      ),
    span: (span, context) => ends(span, (square) => spoken(square, context)),
    lineName: (line, index, context) => (line === 'row' ? number(index + 1) : letter(index, context)),
    runs: (line, spans, context) =>
      spans.map((span) => ends(span, (square) => along(line, square, context))).join(`,${PAUSE} `),
  };
}

export function sayAs(kind: 'characters' | 'cardinal' | 'digits' | 'interjection', text: string): string {
  return `<say-as interpret-as="${kind}">${text}</say-as>`;
}

export function withoutMarkup(ssml: string): string {
  return ssml.replace(/<[^>]*>/g, '');
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function lastLetter(size: number): string {
  return COLUMN_LETTERS.charAt(size - 1);
}

export function longestLength({ fleet }: Rules): number {
  return Math.max(...fleet.map(({ length }) => length));
}
