import type { Doubt, Heard } from '../../dialog/input/heard';
import type { Square } from '../../rules/square';
import type { WordIndex } from './word-index';
import { asSquare, isNumeral, withNumerals } from './numbers';
import { corrected, heardOf, paired, type Part, type Reading } from './pairing';
import { withOrdinals, respelled, withoutIdioms, withoutPrepositions, withoutSpelling } from './respelling';

/** With more fillers than this, half a square and an odd word are a sentence: "I need to feed the cat". */
const MOST_FILLERS = 2;

/** What one stretch of words, between corrections, says. */
interface Clause {
  readonly readings: readonly Reading[];
  /** The square after a "not". */
  readonly excluded?: Heard;
  /** The letters and numbers as they were said, and the words that were neither. */
  readonly named: readonly string[];
  readonly odd: readonly string[];
  readonly fillers: number;
  readonly numbersItsColumn: boolean;
}

/**
 * What some words say about a square. Undefined unless they say nothing else: a question, or a correction of an earlier
 * utterance, is more than a square. Up to `oddWords` that mean nothing leave a half as it is, and a whole square loose.
 */
export function hearSquare(spoken: readonly string[], known: WordIndex, oddWords = 0): Heard | undefined {
  const { corrections, exclusions, fillers, negations, questions } = known.phrases;
  const { prepositions, pronouns, soundAlikes } = known.words;
  const respelt = respelled(spoken, known);
  const said = withoutSpelling(withOrdinals(respelt, known), known);
  if (said.length === 0 || questions.lengthAt(said, 0) > fillers.lengthAt(said, 0)) return undefined;
  const stretches = corrections.split(said);
  if (stretches.some((words) => exclusions.split(words).some((part) => negations.isIn(part)))) return NOTHING;

  const clauses = stretches.map((words) => clauseOf(words, known));
  const odd = clauses.flatMap((clause) => clause.odd);
  const [first] = clauses;
  if (!first || odd.length > oddWords || odd.some((word) => pronouns.has(word))) return undefined;
  const heard = heardOf(clauses.reduce<readonly Reading[]>((sofar, { readings }) => corrected(sofar, readings), []));
  if (heard.kind === 'nothing') return odd.length > 0 ? undefined : heard;
  if (first.readings.length === 0) return undefined;

  const named = clauses.flatMap((clause) => clause.named);
  const padding = clauses.reduce((sum, clause) => sum + clause.fillers, 0);
  const isGuess = respelt.length > spoken.length || named.some((word) => soundAlikes.has(word));
  // "A" and "I" are letters for certain only by themselves, or before digits.
  const isWord = (word: string, index: number): boolean =>
    /^\D$/.test(word) && !isNumeral(named[index + 1]) && (pronouns.has(word) || prepositions.has(word));
  const isHalf = !first.readings[0]?.whole;
  if ((isGuess || named.some(isWord)) && (odd.length > 0 || (isHalf && padding > 0))) return undefined;
  if (odd.length > 0 && (heard.kind === 'off-board' || (isHalf && padding > MOST_FILLERS))) return undefined;
  if (heard.kind !== 'square') return heard;
  // Amid other words, or back to front, a sound-alike is as likely to be talk: "the dog ate", "to be".
  const isOutOfPlace = padding > 0 || !known.columns.has(named[0] ?? '');
  const isLoose = odd.length > 0 || (isGuess && isOutOfPlace) || clauses.some((one) => one.numbersItsColumn);
  const doubt: Doubt | undefined = isLoose ? 'loose' : isGuess ? 'sound-alike' : undefined;
  const insteadOf =
    squareIn(clauses.at(-1)?.excluded) ?? squareIn(clauses.length > 1 ? heardOf(first.readings) : undefined);
  return { ...heard, ...(doubt && { doubt }), ...(insteadOf !== undefined && { insteadOf }) };
}

const NOTHING: Heard = { kind: 'nothing' };

function squareIn(heard: Heard | undefined): Square | undefined {
  return heard?.kind === 'square' ? heard.square : undefined;
}

function clauseOf(words: readonly string[], known: WordIndex): Clause {
  const [wanted = [], ...unwanted] = known.phrases.exclusions.split(words);
  const literal = withoutIdioms(wanted, known);
  const telling = known.phrases.fillers.split(literal).flat();
  // In "A or B4" the A is a letter after all.
  const spoken = literal.some((word) => known.words.alternatives.has(word))
    ? telling
    : withoutPrepositions(telling, known);
  const numbered = withTens(withNumerals(spoken, known), known);
  const parts = numbered.map((word, index) => partOf(word, numbered[index - 1] ?? '', known));
  const { columnWords, rowWords } = known.words;
  const odd = numbered.filter((word, index) => !parts[index] && !columnWords.has(word) && !rowWords.has(word));
  const ruledOut = unwanted.length > 0 ? clauseOf(unwanted.flat(), known) : undefined;
  const excluded = ruledOut && heardOf(ruledOut.readings);
  // "B4 not" is no shot, and in "not D5 B5" the second square is no part of what is ruled out.
  const isUnclear = ruledOut && (ruledOut.named.length > 2 || excluded?.kind === 'choice');
  return {
    readings: excluded?.kind === 'nothing' ? [] : paired(parts.filter((part) => part !== undefined)),
    excluded,
    named: spoken.filter((word) => !odd.includes(word) && !columnWords.has(word) && !rowWords.has(word)),
    odd: [...odd, ...(ruledOut?.odd ?? []), ...(isUnclear ? unwanted.flat() : [])],
    fillers: literal.length - telling.length,
    numbersItsColumn: numbered.some((word, index) => columnWords.has(word) && isNumeral(numbered[index + 1])),
  };
}

/** "One zero" is ten, and a lone 84 is a letter and a number. */
function withTens(numbered: readonly string[], known: WordIndex): readonly string[] {
  const joined = numbered
    .join(' ')
    .replace(/\b1 ([01])\b/g, '1$1')
    .match(/\S+/g);
  return (joined?.length === 1 ? asSquare(joined[0], known) : undefined) ?? joined ?? [];
}

function partOf(word: string, previous: string, { columns, words }: WordIndex): Part | undefined {
  const asLetter = columns.get(word);
  if (!isNumeral(word)) return asLetter && { columns: asLetter, rows: [] };
  const line = Number(word) - 1;
  if (words.columnWords.has(previous)) return { columns: asLetter ?? [line], rows: [] };
  return { columns: words.rowWords.has(previous) ? [] : (asLetter ?? []), rows: [line] };
}
