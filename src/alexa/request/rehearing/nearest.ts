import type { Grammar } from '../../../locales/grammar';
import { listed } from '../../../locales/hearing/words';
import { SLOT_TYPES, type SlotName } from '../../../locales/intents';
import { courtesiesOf, type SampleFit } from './fit';
import { allSamples, isSlot, type Owner, perGrammar, remembered, type Sample } from './samples';
import { type FillingAt, spanFinder } from './spans';

// Matches a sentence that no sample spells out to the samples that share its telling words.

/** A word weighs more the fewer requests use it, up to 1. */
const WEIGHT = { minor: 0.12, commonest: 0.35, unknown: 0.55, square: 0.6, choice: 0.5 };

/** How much of a sample's weight must be in the sentence, and of the sentence's in the sample. */
const LEAST = { ofSample: 0.72, ofSentence: 0.4, weight: 0.6 };

export interface NearFit extends SampleFit {
  /** The two differ only by padding, courtesies, and words that mean the same. */
  readonly isWhole: boolean;
  readonly score: number;
}

const indexOf = perGrammar((grammar) => {
  const { padding, minorWords, sameWords, endings } = grammar.phrasebook();
  const firsts = new Map(sameWords.map(listed).flatMap((group) => group.map((word) => [word, group[0] ?? word])));
  const same = (word: string): string => firsts.get(word) ?? word;
  const ending = new RegExp(`(?<=...)(${listed(endings).join('|')})$`);
  const stem = remembered((word) => same(same(word).replace(ending, '')).replace(ending, ''));
  const owners = new Map<string, Set<Owner>>();
  for (const { owner, tokens } of allSamples(grammar))
    for (const token of tokens) owners.set(stem(token), (owners.get(stem(token)) ?? new Set<Owner>()).add(owner));
  const minor = new Set(listed(`${padding} ${minorWords}`));
  const weight = remembered((word) => {
    const users = owners.get(stem(word))?.size;
    if (minor.has(word)) return WEIGHT.minor;
    return users === undefined ? WEIGHT.unknown : Math.max(WEIGHT.commonest, 1 - Math.log(users) / 5);
  });
  return { same, stem, weight, owners, padding: new Set(listed(padding)) };
});

export function isKnown(word: string, grammar: Grammar): boolean {
  const { owners, stem } = indexOf(grammar);
  return owners.has(stem(word));
}

/** The samples that a sentence may mean, likeliest first. */
export function nearest(words: readonly string[], grammar: Grammar): readonly NearFit[] {
  const { stem, weight } = indexOf(grammar);
  const spans = spanFinder(words, grammar);
  const stems = words.map(stem);
  const isCourtesy = courtesyMarks(words, grammar);
  const weights = words.map((word, at) => (isCourtesy[at] ? WEIGHT.minor : weight(word)));

  /** Turns most samples away cheaply: too few of their own words are anywhere in the sentence. */
  function mayBeNear({ tokens }: Sample): boolean {
    let [found, all] = [0, 0];
    for (const token of tokens) {
      const one = isSlot(token) ? WEIGHT.square : weight(token);
      all += one;
      if (isSlot(token) || stems.includes(stem(token))) found += one;
    }
    return (
      found >= all * LEAST.ofSample && (tokens.every(isSlot) || tokens.some((token) => stems.includes(stem(token))))
    );
  }

  function compared(sample: Sample): NearFit | undefined {
    if (!mayBeNear(sample)) return undefined;
    const fillings: FillingAt[] = [];
    /** The token of the sample that each word of the sentence stands for. */
    const tokenAt = Array<number | undefined>(words.length).fill(undefined);
    for (const [place, token] of sample.tokens.entries()) {
      if (!isSlot(token)) continue;
      const isFree = ({ start, end }: FillingAt): boolean =>
        tokenAt.slice(start, end).every((one) => one === undefined);
      const span = spans(token.slice(1, -1) as SlotName).find(isFree);
      if (!span) return undefined;
      fillings.push(span);
      tokenAt.fill(place, span.start, span.end);
    }
    // A sentence with a square in it is about that square.
    if (spans('square').some(({ start }) => tokenAt[start] === undefined)) return undefined;

    let shared = fillings.reduce(
      (sum, { name }) => sum + WEIGHT[SLOT_TYPES[name] === 'SQUARE' ? 'square' : 'choice'],
      0,
    );
    const missing: string[] = [];
    for (const [place, token] of sample.tokens.entries()) {
      if (isSlot(token)) continue;
      const at = stems.findIndex((one, index) => one === stem(token) && tokenAt[index] === undefined);
      if (at < 0) missing.push(token);
      else [tokenAt[at], shared] = [place, shared + Math.min(weight(token), weight(words[at] ?? ''))];
    }
    const lacking = missing.reduce((sum, word) => sum + weight(word), 0);
    const extra = weights.reduce((sum, one, at) => sum + (tokenAt[at] === undefined ? one : 0), 0);
    const isNear =
      shared >= LEAST.weight &&
      shared / (shared + lacking) >= LEAST.ofSample &&
      shared / (shared + extra) >= LEAST.ofSentence;
    if (!isNear) return undefined;
    const order = tokenAt.filter((place) => place !== undefined);
    const swaps = order.filter((place, index) => place < (order[index - 1] ?? 0)).length;
    const isWhole = swaps === 0 && differsByPadding(sample, missing, tokenAt);
    return { sample, fillings, isWhole, score: shared - lacking - extra - swaps * WEIGHT.minor };
  }

  function differsByPadding(
    sample: Sample,
    missing: readonly string[],
    tokenAt: readonly (number | undefined)[],
  ): boolean {
    const { same, padding } = indexOf(grammar);
    const isSaid = (word: string, at: number): boolean => {
      const token = sample.tokens[tokenAt[at] ?? -1];
      if (token === undefined) return isCourtesy[at] === true || padding.has(word);
      return isSlot(token) || same(token) === same(word);
    };
    return missing.every((word) => padding.has(word)) && words.every(isSaid);
  }

  return allSamples(grammar)
    .flatMap((sample) => compared(sample) ?? [])
    .sort((one, other) => Number(other.isWhole) - Number(one.isWhole) || other.score - one.score);
}

/** Whether each word belongs to a courtesy at either end. */
function courtesyMarks(words: readonly string[], grammar: Grammar): readonly boolean[] {
  const { before, after } = courtesiesOf(grammar);
  let [start, end] = [0, words.length];
  while (before.lengthAt(words, start) > 0) start += before.lengthAt(words, start);
  for (let at = end - 1; at > start; at--) if (after.lengthsAt(words, at).includes(end - at)) end = at;
  return words.map((_, at) => at < start || at >= end);
}
