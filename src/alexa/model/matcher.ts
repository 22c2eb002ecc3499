import type { Intent, Slot, slu } from 'ask-sdk-model';
import { expand, type Grammar } from '../../locales/grammar';
import { NUMBER_TYPE } from '../../locales/intents';
import { type LanguageModel, languageModelOf, type TypeValue } from './interaction-model';
import { type Node, treeOf } from './sample-tree';

/** Stands in for Alexa's recogniser: finds the sample of the interaction model that fits an utterance best. */
export type Matcher = (utterance: string) => Intent;

/** A longer utterance matches nothing. */
const MAX_WORDS = 40;

/** So many words with no square among them are a sentence, and not a try at naming one. */
export const SENTENCE_WORDS = 4;

/** The fit with the lowest cost wins. Each is a cost per word; a word of the sample itself is free. */
const COST = { listed: 1, courtesy: 2, similar: 100, foreign: 250, noNumber: 750 };

interface Lexicon {
  readonly values: ReadonlyMap<string, readonly TypeValue[]>;
  /** The words of the values, for a type whose values are codes such as B4. */
  readonly codeWords?: ReadonlySet<string>;
}

interface Filling {
  readonly name: string;
  readonly value: string;
  readonly matches?: readonly TypeValue[];
  readonly cost: number;
}

interface SampleMatch {
  readonly intent: LanguageModel['intents'][number];
  readonly fillings: readonly Filling[];
  readonly cost: number;
}

const matchers = new WeakMap<Grammar, Matcher>();

/** Built on first use: a turn that names a plain square never needs it. */
export function matcherFor(grammar: Grammar): Matcher {
  const matcher = matchers.get(grammar) ?? createMatcher(languageModelOf(grammar), grammar);
  matchers.set(grammar, matcher);
  return matcher;
}

/** What Alexa knows of a language without being told by the model. */
type Language = Pick<Grammar, 'words' | 'digits' | 'hear' | 'courtesies'>;

function createMatcher(model: LanguageModel, language: Language): Matcher {
  const root = treeOf(model, language);
  const lexicons = new Map(model.types.map(({ name, values }) => [name, lexiconOf(values, language)]));
  const courtesies = (patterns: readonly string[]): readonly (readonly string[])[] =>
    patterns.flatMap(expand).map((phrase) => language.words(phrase));
  const [before, after] = [courtesies(language.courtesies.before), courtesies(language.courtesies.after)];

  /** A custom slot is no enum. It takes words like its values anywhere, and any words that a carrier phrase leads to. */
  function fill(name: string, type: string, words: readonly string[], carried: boolean): Filling | undefined {
    const value = words.join(' ');
    const costing = (each: number): number => each * words.length;
    if (type === NUMBER_TYPE) {
      const digits = language.digits(value);
      if (digits !== undefined) return { name, value: digits, cost: costing(COST.listed) };
      return carried ? { name, value: '?', cost: costing(COST.noNumber) } : undefined;
    }
    const lexicon = lexicons.get(type);
    const matches = lexicon?.values.get(value);
    if (matches) return { name, value, matches, cost: costing(COST.listed) };
    if (lexicon?.codeWords && namesSquare(words, lexicon.codeWords, language)) {
      return { name, value, matches: [], cost: costing(COST.similar) };
    }
    return carried ? { name, value, matches: [], cost: costing(COST.foreign) } : undefined;
  }

  return (utterance) => {
    const words = language.words(utterance);
    if (words.length > MAX_WORDS) return intentOf(undefined);
    const ends = skips(
      words.toReversed(),
      after.map((phrase) => phrase.toReversed()),
    ).map((n) => words.length - n);
    let best: SampleMatch | undefined;

    function walk(node: Node, at: number, fillings: readonly Filling[], cost: number): void {
      if (best && cost >= best.cost) return;
      const total = cost + (words.length - at) * COST.courtesy;
      if (node.intent && ends.includes(at) && (!best || total < best.cost)) {
        best = { intent: node.intent, fillings, cost: total };
      }
      const next = node.after(words[at] ?? '');
      if (next) walk(next, at + 1, fillings, cost);
      const led = node.followsWord && cost < COST.similar;
      for (const { name, type } of node.slots) {
        const slot = node.after(`{${name}}`);
        for (let end = at + 1; slot && end <= words.length; end++) {
          const last = slot.intent !== undefined && ends.includes(end);
          const beforeWord = slot.after(words[end] ?? '') !== undefined;
          if (!last && !beforeWord && slot.slots.length === 0) continue;
          const carried = led && (last || beforeWord);
          const filling = fill(name, type, words.slice(at, end), carried);
          if (filling) walk(slot, end, [...fillings, filling], cost + filling.cost);
        }
      }
    }

    for (const start of skips(words, before)) walk(root, start, [], start * COST.courtesy);
    return intentOf(best);
  };
}

function lexiconOf(typeValues: readonly TypeValue[], language: Language): Lexicon {
  const values = new Map<string, readonly TypeValue[]>();
  for (const value of typeValues) {
    const phrases = [value.name.value, ...value.name.synonyms].map((phrase) => language.words(phrase).join(' '));
    for (const phrase of new Set(phrases)) values.set(phrase, [...(values.get(phrase) ?? []), value]);
  }
  const areCodes = typeValues.every(({ name }) => /\d/.test(name.value));
  return { values, codeWords: areCodes ? new Set([...values.keys()].join(' ').split(' ')) : undefined };
}

/** Mostly letters, numbers and words of the type; or, around a letter and a number, a few other words. */
function resemblesCode(words: readonly string[], codeWords: ReadonlySet<string>, language: Language): boolean {
  const isNumber = (word: string): boolean => language.digits(word) !== undefined;
  const familiar = words.filter((word) => word.length === 1 || codeWords.has(word) || isNumber(word));
  const share = familiar.length / words.length;
  return share > 1 / 2 || (share >= 1 / 4 && familiar.some(isNumber) && (familiar.length > 1 || share === 1 / 2));
}

/** Many a sentence has an "I", a "one" or a "to" in it, and yet no part of a square. */
function namesSquare(words: readonly string[], codeWords: ReadonlySet<string>, language: Language): boolean {
  const text = words.join(' ');
  const kind = language.hear(text)?.kind ?? 'nothing';
  if (kind === 'square') return true;
  const isPart = kind === 'choice' || (kind !== 'nothing' && words.length < SENTENCE_WORDS);
  return (isPart || /\b[a-z] \d/.test(text)) && resemblesCode(words, codeWords, language);
}

/** The numbers of leading words that are all courtesies, from none upward. */
function skips(words: readonly string[], phrases: readonly (readonly string[])[]): readonly number[] {
  const counts = new Set([0]);
  for (const count of counts) {
    for (const phrase of phrases) {
      if (phrase.every((word, index) => words[count + index] === word)) counts.add(count + phrase.length);
    }
  }
  return [...counts];
}

function intentOf(fit: SampleMatch | undefined): Intent {
  if (!fit) return { name: 'AMAZON.FallbackIntent', confirmationStatus: 'NONE' };
  const slots = fit.intent.slots.map(({ name, type }) => {
    const filling = fit.fillings.find((one) => one.name === name);
    return [name, { name, confirmationStatus: 'NONE', ...(filling && contentOf(filling, type)) }] as const;
  });
  return {
    name: fit.intent.name,
    confirmationStatus: 'NONE',
    ...(slots.length > 0 && { slots: Object.fromEntries(slots) }),
  };
}

function contentOf({ value, matches }: Filling, type: string): Pick<Slot, 'value' | 'resolutions'> {
  if (!matches) return { value };
  const resolution = {
    authority: `amzn1.er-authority.echo-sdk.${type}`,
    status: { code: matches.length > 0 ? 'ER_SUCCESS_MATCH' : 'ER_SUCCESS_NO_MATCH' } as const,
    // Alexa leaves the key out when nothing matched, though Amazon's type requires it.
    ...(matches.length > 0 && { values: matches.map(({ id, name }) => ({ value: { id, name: name.value } })) }),
  };
  return { value, resolutions: { resolutionsPerAuthority: [resolution as slu.entityresolution.Resolution] } };
}
