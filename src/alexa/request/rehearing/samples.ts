import { expand, type Grammar, type Samples } from '../../../locales/grammar';
import { SLOT_ONLY_SAMPLES } from '../../../locales/intents';

/** An intent or a request. */
export type Owner = keyof Samples;

export interface Sample {
  readonly owner: Owner;
  /** As the language spells it, with slots in braces. */
  readonly written: string;
  /** As it is heard. */
  readonly tokens: readonly string[];
  /** False for a wording that only a second hearing knows. */
  readonly isInModel: boolean;
}

export function isSlot(token: string): boolean {
  return token.startsWith('{');
}

/** Something that is worked out once for each grammar, on first use. */
export function perGrammar<Value>(create: (grammar: Grammar) => Value): (grammar: Grammar) => Value {
  const values = new WeakMap<Grammar, Value>();
  return (grammar) => {
    const value = values.get(grammar) ?? create(grammar);
    values.set(grammar, value);
    return value;
  };
}

/** Far more than the samples have, so that only players' stray words could fill it. */
const MOST_REMEMBERED = 10_000;

/** A few hundred words make up thousands of samples, so each is worked on once. */
export function remembered<Value>(valueOf: (word: string) => Value): (word: string) => Value {
  const values = new Map<string, Value>();
  return (word) => {
    const known = values.get(word);
    if (known !== undefined) return known;
    const value = valueOf(word);
    if (values.size < MOST_REMEMBERED) values.set(word, value);
    return value;
  };
}

const asHeard = perGrammar((grammar) => remembered((word) => grammar.words(word).join(' ')));

export function samplesOf(owner: Owner, grammar: Grammar): readonly Sample[] {
  const samples = new Map<string, Sample>();
  for (const pattern of grammar.phrasebook().samples[owner]) {
    const isListed = !pattern.startsWith('~');
    for (const written of expand(isListed ? pattern : pattern.slice(1))) {
      // Only a word with a mark in it, such as "I'll", is heard otherwise than it is written.
      const heard = /[^a-z {}]/.test(written) ? written.replace(/\S*[^a-z {}]\S*/g, asHeard(grammar)) : written;
      const tokens = heard.split(' ');
      const isInModel = isListed && (!tokens.every(isSlot) || SLOT_ONLY_SAMPLES.includes(written));
      if (isInModel || !samples.has(written)) samples.set(written, { owner, written, tokens, isInModel });
    }
  }
  return [...samples.values()];
}

export const allSamples = perGrammar((grammar): readonly Sample[] =>
  (Object.keys(grammar.phrasebook().samples) as Owner[]).flatMap((owner) => samplesOf(owner, grammar)),
);

/** Node 20 has no `Map.groupBy`. */
export function groupBy<Item, Key>(
  items: readonly Item[],
  keyOf: (item: Item) => Key,
): ReadonlyMap<Key, readonly Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}
