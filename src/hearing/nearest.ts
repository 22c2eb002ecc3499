import type { Grammar } from './grammar';
import { compiled, type Filling, wordListsOf } from './match';
import { type Patterns, slotIn, type PatternStep } from './patterns';
import type { Reading } from './policy';
import { type IntentName, readingOf } from './requests';
import { markersOf, type Utterance } from './utterance';
import { type Details, SLOT_TYPES, type SlotName, type SlotType } from './slots';
import { cached, listed } from './words';

// The one fuzzy step: it finds the sample that shares the most telling words with a sentence, in any order.

/** A sample's word weighs more the fewer requests use it, from `commonest` up to 1. */
const WEIGHT = { minor: 0.12, commonest: 0.35, unknown: 0.7, choice: 0.6, halfSquare: 0.6, square: 2 };

/** What a word gains by following the one before it in both the sample and the sentence. */
const IN_A_ROW = 0.25;

/** A near match shares this much weight, which is this much of the sample's and of the sentence's. */
const LEAST = { weight: 0.6, ofSample: 0.75, ofSentence: 0.65 };

/** The most weight that a sample may have and the sentence lack. It keeps the search short. */
const MOST_LACKING = 0.6;

const indexOf = cached((grammar: Grammar) => {
  const { padding, synonym } = wordListsOf(grammar);
  const graph = compiled<IntentName>(grammar.samples, grammar);
  const ending = new RegExp(`(?<=...)(${listed(grammar.endings).join('|')})$`);
  const stem = (word: string): string => synonym(synonym(word).replace(ending, '')).replace(ending, '');
  const users = new Map<string, Set<string>>();
  const stems = new Map<string, string>();
  const choices = Object.values<Readonly<Record<string, Patterns>>>(grammar.choices).flatMap((values) =>
    Object.entries(values),
  );
  for (const [intent, patterns] of [...Object.entries(grammar.samples), ...choices])
    for (const word of listed(patterns.join(' ').replace(/\{\w+\}|[()[\]|~.]/g, ' '))) {
      if (!stems.has(word)) stems.set(word, stem(word));
      users.set(stems.get(word) ?? '', (users.get(stems.get(word) ?? '') ?? new Set<string>()).add(intent));
    }
  const minor = new Set([...padding, ...listed(grammar.minorWords)]);
  const weigh = (word: string): number => {
    const count = users.get(stem(word))?.size;
    if (minor.has(word)) return WEIGHT.minor;
    return count === undefined ? WEIGHT.unknown : Math.max(WEIGHT.commonest, 1 - Math.log(count) / 5);
  };
  const known = new Map([...stems].map(([word, stemmed]) => [word, { stem: stemmed, weight: weigh(word) }]));
  return { graph, about: (word: string) => known.get(word) ?? { stem: stem(word), weight: weigh(word) } };
});

/** A word or a slot value somewhere in the sentence. `places` has a bit for each of its words. */
interface Span {
  readonly start: number;
  readonly end: number;
  readonly places: number;
  readonly weight: number;
  readonly value?: Filling['value'];
}

interface Overlap {
  /** A bit for each word of the sentence that the sample accounts for. */
  readonly places: number;
  readonly shared: number;
  readonly lacking: number;
  readonly details: Details;
  /** The word of the sentence that the sample opens with. */
  readonly first?: number;
  /** Where the words that were found last stop. */
  readonly end: number;
}

/** Undefined for a far match. */
export function nearest(sentence: Utterance): Reading | undefined {
  const { graph, about } = indexOf(sentence.grammar);
  const { negations } = markersOf(sentence.grammar);
  const said = sentence.words.map((word, at) => ({
    ...about(word),
    ...(sentence.isCourtesy[at] && { weight: WEIGHT.minor }),
  }));
  const wordSpans = new Map<string, readonly Span[]>();
  for (const [start, { stem, weight }] of said.entries())
    wordSpans.set(stem, [...(wordSpans.get(stem) ?? []), { start, end: start + 1, places: 1 << start, weight }]);
  const spans = new Map<SlotType, readonly Span[]>();
  const spansOf = (type: SlotType): readonly Span[] =>
    spans.get(type) ?? spans.set(type, spansIn(sentence, type)).get(type) ?? [];
  const squares = spansOf('SQUARE').filter(({ weight }) => weight === WEIGHT.square);
  let best: { readonly reading: Reading; readonly score: number } | undefined;

  function consider(intent: IntentName, { places, shared, lacking, details, first }: Overlap): void {
    const isOwn = (at: number): boolean => (places & (1 << at)) !== 0;
    const extra = said.reduce((sum, { weight }, at) => sum + (isOwn(at) ? 0 : weight), 0);
    const score = shared - lacking - extra;
    if (shared < LEAST.weight || shared / (shared + lacking) < LEAST.ofSample) return;
    // Half a square is a shot only beside one odd word, as in "danger five".
    const isHalfShot = intent === 'FireIntent' && squares.length === 0 && Object.keys(details).length > 0;
    if (isHalfShot ? said.length > 2 || extra <= WEIGHT.minor : shared / (shared + extra) < LEAST.ofSentence) return;
    if (best && score <= best.score) return;
    // A sentence with a square in it is about that square.
    if (squares.some((square) => !(square.places & places))) return;
    const isLook = intent === 'FireIntent' && sentence.questionAt !== undefined;
    const reading = readingOf(isLook ? 'LookIntent' : intent, details, 'near');
    // Talk around a square is no correction, unless all the words of one lead to it.
    const isLedTo = lacking === 0 && squares.every(({ start }) => first === undefined || first < start);
    if (!reading || (reading.command.kind === 'meant' && !isLedTo)) return;
    // "Did I hit" has the words of "I did hit". A "not" that leads to a word left over is about that word.
    const isUsedAlike = (at: number): boolean => {
      const isAboutNext = negations.lengthAt(sentence.words, at) > 0 && (said[at + 1]?.weight ?? 0) > WEIGHT.minor;
      return at === sentence.questionAt ? at === first : isOwn(at) && (!isAboutNext || isOwn(at + 1));
    };
    if (sentence.allows(reading, isUsedAlike)) best = { reading, score };
  }

  /** Many phrases of one pattern lead to the same place with the same words found. Only the closest goes on. */
  const leastLacking = new Map<readonly PatternStep<IntentName>[], Map<number, number>>();

  function follow(steps: readonly PatternStep<IntentName>[], sofar: Overlap): void {
    const { places, shared, lacking, details } = sofar;
    const tried = leastLacking.get(steps) ?? new Map<number, number>();
    if ((tried.get(places) ?? Infinity) <= lacking) return;
    leastLacking.set(steps, tried.set(places, lacking));
    for (const step of steps) {
      if (step.token === undefined) {
        consider(step.label, sofar);
        continue;
      }
      const slot = slotIn(step.token) as SlotName | undefined;
      const { stem, weight } = about(step.token);
      const free = (slot ? spansOf(SLOT_TYPES[slot]) : (wordSpans.get(stem) ?? [])).filter(
        (one) => !(one.places & places),
      );
      const span = free.find(({ start }) => start >= sofar.end) ?? free[0];
      if (span)
        follow(step.next, {
          lacking,
          places: places | span.places,
          shared:
            shared +
            (slot ? span.weight : Math.min(weight, span.weight)) +
            (places && span.start === sofar.end ? IN_A_ROW : 0),
          details: slot ? { ...details, [slot]: span.value } : details,
          first: places || lacking ? sofar.first : span.start,
          end: span.end,
        });
      else if (!slot && lacking + weight <= MOST_LACKING && negations.lengthAt([step.token], 0) === 0)
        follow(step.next, { ...sofar, lacking: lacking + weight });
    }
  }

  follow(graph, { places: 0, shared: 0, lacking: 0, details: {}, end: 0 });
  return best?.reading;
}

/** The sure values of a type in a sentence, in order. Of those that overlap, the weightiest is kept. */
function spansIn(sentence: Utterance, type: SlotType): readonly Span[] {
  const all = sentence.words.flatMap((_, start) =>
    sentence
      .fillingsAt(type, start)
      .filter(({ evidence }) => evidence === 'sure')
      .map((filling) => {
        const length = filling.end - start;
        return {
          ...filling,
          start,
          places: (2 ** length - 1) << start,
          weight: weightOf(type, filling, length, sentence),
        };
      }),
  );
  const kept: Span[] = [];
  for (const span of all.toSorted(
    (one, other) => other.weight - one.weight || one.end - one.start - (other.end - other.start),
  ))
    if (span.weight > 0 && !kept.some(({ places }) => places & span.places)) kept.push(span);
  return kept.sort((one, other) => one.end - other.end);
}

function weightOf(type: SlotType, { value, end }: Filling, length: number, { words, grammar }: Utterance): number {
  const weights = words.slice(end - length, end).map((word) => indexOf(grammar).about(word).weight);
  const sum = weights.reduce((total, weight) => total + weight);
  if (typeof value === 'string')
    return weights.every((weight) => weight === WEIGHT.minor) ? sum : Math.max(WEIGHT.choice, sum);
  // "A" and "I" are words far more often than they are letters, unless a number follows.
  if (/^\D$/.test(words[end - 1] ?? '') && weights.at(-1) === WEIGHT.minor) return 0;
  if (value.kind === 'square') return WEIGHT.square;
  const isHalf = value.kind === 'column' || value.kind === 'row';
  return isHalf && (type !== 'SQUARE' || words.length === 2) ? WEIGHT.halfSquare : 0;
}
