import type { HeardCommand } from '../../../dialog/input/command';
import type { Grammar } from '../../../locales/grammar';
import { wordIndexOf } from '../../../locales/hearing/word-index';
import { PhraseSet } from '../../../locales/hearing/words';
import { isIntentName, NUMBER_TYPE, SLOT_TYPES, type SlotName } from '../../../locales/intents';
import { commandFor } from '../../../locales/requests';
import { commandOf } from '../meanings';
import { listedChoice } from '../slots';
import { type Node, treeOf } from './sample-tree';
import { perGrammar, type Sample } from './samples';

/** The fit with the lowest cost wins. Each is a cost per word; a word of the sample itself is free. */
export const COST = { listed: 1, courtesy: 2, similar: 100, foreign: 250 };

export interface Filling {
  readonly name: SlotName;
  readonly text: string;
  readonly cost: number;
}

/** A sample, and the words that fill its slots. */
export interface SampleFit {
  readonly sample: Sample;
  readonly fillings: readonly Filling[];
}

export const courtesiesOf = perGrammar((grammar) => {
  const { before, wishes, after } = grammar.phrasebook().courtesies;
  return {
    before: new PhraseSet([...before, ...wishes]),
    openers: new PhraseSet(before),
    wishes: new PhraseSet(wishes),
    after: new PhraseSet(after),
  };
});

export function commandIn({ sample: { owner }, fillings }: SampleFit, grammar: Grammar): HeardCommand {
  if (!isIntentName(owner)) return commandFor(owner);
  const slots = fillings.map(({ name, text }) => [name, { text, ids: [], values: [{ text, ids: [] }] }] as const);
  return commandOf(owner, Object.fromEntries(slots), grammar);
}

/** What each word costs in a slot. Undefined if the words are not of its type. */
export function costIn(name: SlotName, words: readonly string[], grammar: Grammar): number | undefined {
  const [type, text] = [SLOT_TYPES[name], words.join(' ')];
  // A sound-alike is left to the square slot, which has both halves and can tell "he won" from E1.
  const isHalf = name === 'row' || name === 'column';
  if (isHalf && words.some((word) => wordIndexOf(grammar.vocabulary).words.soundAlikes.has(word))) return undefined;
  if (type === NUMBER_TYPE) return grammar.digits(text) === undefined ? undefined : COST.listed;
  if (type === 'REQUEST') return undefined;
  if (type !== 'SQUARE' && type !== 'COLUMN') return listedChoice(grammar, type, text) ? COST.listed : undefined;
  const heard = grammar.hear(text);
  if (type === 'COLUMN') return heard?.kind === 'column' && words.length === 1 ? COST.listed : undefined;
  if (!heard || heard.kind === 'nothing') return undefined;
  const isPlain = words.length <= 2 && (heard.kind === 'square' || (heard.kind === 'choice' && words.length === 2));
  return isPlain ? COST.listed : COST.similar;
}

/**
 * The sample that says just these words, courtesies aside. With `takesAnyWords`, a slot that a sample's own words
 * lead to is no enum, and takes whatever stands there.
 */
export function fitOf(words: readonly string[], grammar: Grammar, takesAnyWords = false): SampleFit | undefined {
  const fit = cheapestFit(words, grammar, takesAnyWords);
  return fit && isSafeFromCourtesies(fit, words, grammar) ? fit : undefined;
}

/** The same, even where the courtesies may have turned the words into talk. */
export function cheapestFit(words: readonly string[], grammar: Grammar, takesAnyWords = false): SampleFit | undefined {
  const { before, after } = courtesiesOf(grammar);
  const ends = new Set([words.length]);
  for (let at = words.length - 1; at > 0; at--)
    if (after.lengthsAt(words, at).some((length) => ends.has(at + length))) ends.add(at);
  let best: (SampleFit & { readonly cost: number }) | undefined;

  function walk(node: Node, at: number, fillings: readonly Filling[], cost: number): void {
    if (best && cost >= best.cost) return;
    const total = cost + (words.length - at) * COST.courtesy;
    if (node.sample && ends.has(at) && (!best || total < best.cost))
      best = { sample: node.sample, fillings, cost: total };
    const next = node.after(words[at] ?? '');
    if (next) walk(next, at + 1, fillings, cost);
    for (const name of node.slots) {
      const slot = node.after(`{${name}}`);
      for (let end = at + 1; slot && end <= words.length; end++) {
        const isBounded = (slot.sample !== undefined && ends.has(end)) || slot.after(words[end] ?? '') !== undefined;
        if (!isBounded && slot.slots.length === 0) continue;
        const said = words.slice(at, end);
        if (!isBounded && SLOT_TYPES[name] === 'SQUARE' && cutsSquare(said, words[end] ?? '', grammar)) continue;
        const isCarried = takesAnyWords && isBounded && node.followsWord && cost < COST.similar;
        const each = costIn(name, said, grammar) ?? (isCarried ? COST.foreign : undefined);
        if (each !== undefined)
          walk(slot, end, [...fillings, { name, text: said.join(' '), cost: each }], cost + each * said.length);
      }
    }
  }

  const starts = new Set([0]);
  for (const start of starts) {
    walk(treeOf(grammar), start, [], start * COST.courtesy);
    for (const length of before.lengthsAt(words, start)) starts.add(start + length);
  }
  return best;
}

/** Whether a sentence opens with something like "please" or "I want". */
export function isWish(words: readonly string[], grammar: Grammar): boolean {
  const { before, wishes } = courtesiesOf(grammar);
  const length = before.lengthAt(words, 0);
  return length > 0 && (wishes.lengthAt(words, 0) === length || isWish(words.slice(length), grammar));
}

/** "Up" and "easy" are commands alone, with a verb or with a "please". "Look up" and "so easy" are as likely talk. */
export function mayBeTalk(command: HeardCommand, words: readonly string[], grammar: Grammar): boolean {
  const isOneWord =
    (command.kind === 'direction' && !command.heard && !command.distance) ||
    (command.kind === 'set' && command.settings.level !== undefined);
  const { wishes, openers } = courtesiesOf(grammar);
  // Without its apostrophe, "we'll" is only "well".
  return isOneWord && !wishes.isIn(words.filter((word) => !openers.isIn([word])));
}

/** "Not B4" does not name B and then 4. */
function cutsSquare(said: readonly string[], next: string, grammar: Grammar): boolean {
  return grammar.hear(said.join(' '))?.kind === 'column' && grammar.digits(next) !== undefined;
}

/** "I want to" is a courtesy and "see one" sounds like C1, but together they are talk. */
function isSafeFromCourtesies(fit: SampleFit, words: readonly string[], grammar: Grammar): boolean {
  const { sample, fillings } = fit;
  if (sample.owner === 'AnswerIntent') return fillings.some(({ name }) => name === 'square') || !isWish(words, grammar);
  if (sample.tokens.length > fillings.length) return true;
  const said = fillings.map(({ text }) => text).join(' ');
  if (sample.owner !== 'FireIntent')
    return said === words.join(' ') || !mayBeTalk(commandIn(fit, grammar), words, grammar);
  const alone = grammar.hear(said);
  if (alone?.kind === 'square' && !alone.doubt) return true;
  return JSON.stringify(grammar.hear(words.join(' '))) === JSON.stringify(alone);
}
