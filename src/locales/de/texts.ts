import type { Texts } from '../locale';
import { germanListing } from './listing';
import { germanPage } from './page';

const OPEN = '(öffne|starte|start|spiele|spiel|lade)';

export const germanTexts: Texts = {
  listing: germanListing,
  page: germanPage,
  terminal: { card: 'Karte', closed: 'Der Skill ist beendet. Mit "öffnen" geht es weiter, mit Strg-D hörst du auf.' },
  invocation: {
    wakeWords: ['[hey] alexa'],
    launches: [`[bitte] (öffne|öffnen|[${OPEN}] {name}|{name} (öffnen|starten|spielen)) [bitte]`],
    leadIns: [`[bitte] (frage|frag|sage|sag|${OPEN}) {name} [und|nach]`],
  },
};
