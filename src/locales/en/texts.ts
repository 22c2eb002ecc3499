import type { Texts } from '../locale';
import { englishListing } from './listing';
import { englishPage } from './page';

const OPEN = '(open|launch|start|play|run|load|begin|resume)';

export const englishTexts: Texts = {
  listing: englishListing,
  page: englishPage,
  terminal: { card: 'Card', closed: 'The skill has closed. Type "open" to go on, or press Ctrl-D to leave.' },
  invocation: {
    wakeWords: ['[hey] alexa'],
    launches: [`[please] (open|launch|[${OPEN}] {name}) [please]`],
    leadIns: [`[please] (ask|tell|${OPEN}) {name} [to|for|and|that|about]`],
  },
};
