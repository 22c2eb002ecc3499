import type { Grammar } from '../../locales/grammar';
import type { LanguageModel } from './interaction-model';

type Intent = LanguageModel['intents'][number];

/** Samples that begin alike share a node. */
export interface Node {
  readonly followsWord: boolean;
  /** The intent of a sample that ends here. */
  readonly intent: Intent | undefined;
  /** The slots that may come next. */
  readonly slots: readonly Intent['slots'][number][];
  /** The node after a word, or after a slot in braces. */
  after(token: string): Node | undefined;
}

/** What is left of some samples of one intent, each ending in a space. */
interface Tails {
  readonly intent: Intent;
  readonly tails: readonly string[];
}

/** Nodes are grown on first use. An utterance visits few, and growing them all would slow a cold start. */
function nodeOf(rests: readonly Tails[], followsWord: boolean): Node {
  const grown = new Map<string, Node>();
  const slots = rests.flatMap(({ intent, tails }) =>
    intent.slots.filter(({ name }) => tails.some((tail) => tail.startsWith(`{${name}}`))),
  );
  return {
    followsWord,
    intent: rests.find(({ tails }) => tails.includes(''))?.intent,
    slots: [...new Map(slots.map((slot) => [slot.name, slot])).values()],
    after(token) {
      if (grown.has(token)) return grown.get(token);
      const start = `${token} `;
      const further = rests
        .map(({ intent, tails }) => ({
          intent,
          tails: tails.filter((tail) => tail.startsWith(start)).map((tail) => tail.slice(start.length)),
        }))
        .filter(({ tails }) => tails.length > 0);
      if (further.length > 0) grown.set(token, nodeOf(further, !token.startsWith('{')));
      return grown.get(token);
    },
  };
}

export function treeOf(model: LanguageModel, language: Pick<Grammar, 'words'>): Node {
  // Only a word with a mark in it, such as "I'll", is heard otherwise than it is written.
  const asHeard = (sample: string): string =>
    /[^a-z {}]/.test(sample) ? sample.replace(/\w*[^\w {}]\S*/g, (word) => language.words(word).join(' ')) : sample;
  return nodeOf(
    model.intents.map((intent) => ({ intent, tails: intent.samples.map((sample) => `${asHeard(sample)} `) })),
    false,
  );
}
