import type { Texts } from '../locale';
import { germanListing } from './listing';
import { germanPage } from './page';

export const germanTexts: Texts = {
  listing: germanListing,
  page: germanPage,
  terminal: { card: 'Karte', closed: 'Der Skill ist beendet. Mit "öffnen" geht es weiter, mit Strg-D hörst du auf.' },
};
