import { expand } from '../grammar';
import type { Patterns, Vocabulary, WordList } from '../vocabulary';

/** Without letter case, accents or apostrophes. */
function folded(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/['‘’`\p{M}\p{Cf}\0]/gu, '')
    .replaceAll('ß', 'ss');
}

export function listed(words: WordList): readonly string[] {
  return folded(words).match(/\S+/g) ?? [];
}

export function wordsIn(said: string, { ordinalEndings, rangeWord, rewrites = [] }: Vocabulary): readonly string[] {
  const text = rewrites.reduce((sofar, [pattern, by]) => sofar.replace(pattern, by), said.normalize().toLowerCase());
  // Most text is plain already, and thousands of phrases pass through here for a second hearing.
  if (/^[a-z]+( [a-z]+)*$/.test(text)) return text.split(' ');
  const plain = folded(text)
    .replace(/(?<=\d)[a-z]+\b/g, (ending) => (listed(ordinalEndings).includes(ending) ? '' : ending))
    // A1-A4 is how a ship is written.
    .replace(/(?<=[a-z] ?\d{1,2}) ?\p{Pd} ?(?=[a-z] ?\d)/gu, () => ` ${folded(rangeWord)} `);
  return plain.match(/\p{L}+|\d+/gu) ?? [];
}

/** Finds any of some phrases among words. */
export class PhraseSet {
  private readonly phrases: ReadonlySet<string>;
  private readonly longest: number;

  constructor(patterns: Patterns) {
    const phrases = patterns.flatMap(expand).map(listed);
    this.phrases = new Set(phrases.map((words) => words.join(' ')));
    this.longest = Math.max(0, ...phrases.map(({ length }) => length));
  }

  /** The length of each phrase that starts at `start`, longest first. */
  lengthsAt(words: readonly string[], start: number): readonly number[] {
    const lengths: number[] = [];
    for (let length = Math.min(this.longest, words.length - start); length > 0; length--)
      if (this.phrases.has(words.slice(start, start + length).join(' '))) lengths.push(length);
    return lengths;
  }

  /** The length of the longest phrase that starts at `start`, or 0. */
  lengthAt(words: readonly string[], start: number): number {
    return this.lengthsAt(words, start)[0] ?? 0;
  }

  isIn(words: readonly string[]): boolean {
    return words.some((_, index) => this.lengthAt(words, index) > 0);
  }

  /** The words before, between and after the phrases. */
  split(words: readonly string[]): readonly (readonly string[])[] {
    const parts: string[][] = [[]];
    for (let index = 0; index < words.length;) {
      const length = this.lengthAt(words, index);
      if (length > 0) parts.push([]);
      else parts.at(-1)?.push(words[index] ?? '');
      index += length || 1;
    }
    return parts;
  }
}

/** What is left for the skill of a line said to the device. Undefined if the line only opens the skill. */
export function invocationRemover(name: string, vocabulary: Vocabulary): (line: string) => string | undefined {
  const named = (patterns: Patterns): PhraseSet => new PhraseSet(patterns.map((one) => one.replaceAll('{name}', name)));
  const { invocation } = vocabulary;
  const [wakeWords, launches, leadIns] = [
    named(invocation.wakeWords),
    named(invocation.launches),
    named(invocation.leadIns),
  ];
  return (line) => {
    const all = wordsIn(line, vocabulary);
    const woken = wakeWords.lengthAt(all, 0);
    const said = woken < all.length ? all.slice(woken) : all;
    if (said.length > 0 && launches.lengthAt(said, 0) === said.length) return undefined;
    return said.slice(leadIns.lengthsAt(said, 0).find((length) => length < said.length)).join(' ');
  };
}
