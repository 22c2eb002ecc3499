import type { Texts } from '../locale';
import { englishListing } from './listing';
import { englishPage } from './page';

export const englishTexts: Texts = {
  listing: englishListing,
  page: englishPage,
  terminal: { card: 'Card', closed: 'The skill has closed. Type "open" to go on, or press Ctrl-D to leave.' },
};
