import type { SlotName } from '../../../locales/intents';
import { allSamples, groupBy, isSlot, perGrammar, type Sample } from './samples';

/** Samples that begin alike share a node. */
export interface Node {
  readonly followsWord: boolean;
  /** The sample that ends here. */
  readonly sample: Sample | undefined;
  /** The slots that may come next. */
  readonly slots: readonly SlotName[];
  /** The node after a word, or after a slot in braces. */
  after(token: string): Node | undefined;
}

/** Nodes are grown on first use. An utterance visits few, and growing them all would slow a cold start. */
function nodeOf(samples: readonly Sample[], depth: number, followsWord: boolean): Node {
  const branches = groupBy(samples, ({ tokens }) => tokens[depth] ?? '');
  const ending = branches.get('');
  const grown = new Map<string, Node>();
  return {
    followsWord,
    sample: ending?.find(({ isInModel }) => isInModel) ?? ending?.[0],
    slots: [...branches.keys()].filter(isSlot).map((token) => token.slice(1, -1) as SlotName),
    after(token) {
      const further = token === '' ? undefined : branches.get(token);
      if (further && !grown.has(token)) grown.set(token, nodeOf(further, depth + 1, !isSlot(token)));
      return grown.get(token);
    },
  };
}

export const treeOf = perGrammar((grammar) => nodeOf(allSamples(grammar), 0, false));
