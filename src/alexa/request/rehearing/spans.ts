import type { Grammar } from '../../../locales/grammar';
import { wordIndexOf } from '../../../locales/hearing/word-index';
import { NUMBER_TYPE, SLOT_TYPES, type SlotName } from '../../../locales/intents';
import { COST, costIn, type Filling } from './fit';

const LONGEST_FILLING = 4;

/** Some words of a sentence that could fill a slot. */
export interface FillingAt extends Filling {
  readonly start: number;
  readonly end: number;
}

/** Where a slot's words could be, longest first. Amid other words, only what is plainly said counts. */
export function spanFinder(words: readonly string[], grammar: Grammar): (name: SlotName) => readonly FillingAt[] {
  const { soundAlikes, columnWords, prepositions, pronouns } = wordIndexOf(grammar.vocabulary).words;
  const found = new Map<SlotName, FillingAt[]>();

  function isPlain(name: SlotName, start: number, said: readonly string[]): boolean {
    if (costIn(name, said, grammar) !== COST.listed) return false;
    const type = SLOT_TYPES[name];
    if (type === 'COLUMN') return columnWords.has(words[start - 1] ?? '');
    if (type !== 'SQUARE' && type !== NUMBER_TYPE) return true;
    if (said.some((word) => soundAlikes.has(word))) return false;
    if (type === NUMBER_TYPE) return true;
    const [letter = '', number = ''] = said;
    // "A one" and "I two" are talk unless they are written as a square.
    const isWord = prepositions.has(letter) || pronouns.has(letter);
    return grammar.digits(letter) === undefined && number !== '' && (!isWord || /^\d/.test(number));
  }

  return (name) => {
    const spans = found.get(name) ?? [];
    for (let length = LONGEST_FILLING; length > 0 && !found.has(name); length--) {
      for (let start = 0, end = length; end <= words.length; start++, end++) {
        const said = words.slice(start, end);
        if (isPlain(name, start, said)) spans.push({ name, text: said.join(' '), cost: COST.listed, start, end });
      }
    }
    found.set(name, spans);
    return spans;
  };
}
