import type { Texts } from '../locale';
import { spanishListing } from './listing';
import { spanishPage } from './page';

const OPEN =
  '(abre|abrir|inicia|iniciar|empieza|lanza|juega [a]|jugar [a]|juguemos [a]|quiero jugar [a]|vamos a jugar [a])';

export const spanishTexts: Texts = {
  listing: spanishListing,
  page: spanishPage,
  terminal: { card: 'Tarjeta', closed: 'El juego se cerró. Escribe "abrir" para seguir, o pulsa Ctrl-D para salir.' },
  invocation: {
    wakeWords: ['[oye] alexa'],
    launches: [`[por favor] (abre|abrir|[${OPEN}] {name}) [por favor]`],
    leadIns: [`[por favor] ((pide|pídele|dile|pregunta|pregúntale) a|${OPEN}) {name} [y|para]`],
  },
};
