import { tokensIn } from '../../src/alexa/model/router';
import { type LanguageModel, NUMBER_TYPE } from '../../src/alexa/model/types';

// A model spells billions of sentences, so its intents are intersected as automata and never listed.

type Node = { id: number; next: Map<string, Node>; intents: Set<string> };

/** Where a sentence has got to: a node of the samples and, inside a slot, a node of that slot's values. */
type Place = { sample: Node; value?: Node };

/** One sentence for each place where two intents spell the same words, with any values of their slots. */
export function conflictsIn({ intents, types }: LanguageModel, numberWords: ReadonlyMap<string, number>) {
  let count = 0;
  const newNode = (): Node => ({ id: count++, next: new Map(), intents: new Set() });
  const keys = new Map<string, string[]>();
  const keysOf = (text: string) =>
    keys.get(text) ??
    keys
      .set(
        text,
        tokensIn(text).map(({ key }) => `${numberWords.get(key) ?? key}`),
      )
      .get(text)!;
  function add(root: Node, path: readonly string[], label: string) {
    const last = path.reduce((node, key) => node.next.get(key) ?? node.next.set(key, newNode()).get(key)!, root);
    last.intents.add(label);
  }

  const values = new Map<string, Node>();
  for (const { name, values: listed } of types) {
    values.set(`{${name}}`, newNode());
    for (const phrase of listed.flatMap((one) => [one.name.value, ...one.name.synonyms]))
      add(values.get(`{${name}}`)!, keysOf(phrase), name);
  }
  // Amazon's number type takes any run of numbers.
  const [number, more] = [newNode(), newNode()];
  more.intents.add(NUMBER_TYPE);
  for (const value of new Set(numberWords.values())) for (const node of [number, more]) node.next.set(`${value}`, more);
  values.set(`{${NUMBER_TYPE}}`, number);

  const root = newNode();
  for (const { name, slots, samples } of intents) {
    const typed = (word: string) => slots.find((slot) => word === `{${slot.name}}`)?.type;
    const spelling = (sample: string) =>
      sample.split(' ').flatMap((word) => (typed(word) ? `{${typed(word)}}` : keysOf(word)));
    for (const sample of samples) add(root, spelling(sample), name);
  }

  const nameOf = ({ sample, value }: Place) => `${sample.id}.${value?.id}`;
  const known = new Map<string, Map<string, Place[]>>();
  /** The places that each word leads to. */
  function stepsFrom(place: Place) {
    if (known.has(nameOf(place))) return known.get(nameOf(place))!;
    const steps = new Map<string, Place[]>();
    const step = (word: string, to: Place) => steps.set(word, [...(steps.get(word) ?? []), to]);
    const inSlot = (sample: Node, from: Node) => {
      for (const [word, value] of from.next) {
        if (value.next.size > 0) step(word, { sample, value });
        if (value.intents.size > 0) step(word, { sample });
      }
    };
    if (place.value) inSlot(place.sample, place.value);
    else
      for (const [key, sample] of place.sample.next)
        if (values.has(key)) inSlot(sample, values.get(key)!);
        else step(key, { sample });
    return known.set(nameOf(place), steps).get(nameOf(place))!;
  }

  const conflicts: string[] = [];
  const pairs = new Map<string, [Place, Place, string]>([['', [{ sample: root }, { sample: root }, '']]]);
  for (const [one, other, said] of pairs.values()) {
    const spelling = new Set([...one.sample.intents, ...other.sample.intents]);
    const bothEnd = [one, other].every(({ sample, value }) => !value && sample.intents.size > 0);
    if (bothEnd && spelling.size > 1) conflicts.push(`${[...spelling].sort().join(' and ')}:${said}`);
    for (const [word, places] of stepsFrom(one))
      for (const next of places)
        for (const otherNext of stepsFrom(other).get(word) ?? []) {
          const name = [nameOf(next), nameOf(otherNext)].sort().join();
          if (!pairs.has(name)) pairs.set(name, [next, otherNext, `${said} ${word}`]);
        }
  }
  return conflicts;
}
