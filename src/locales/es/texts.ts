import type { Texts } from '../locale';
import { spanishListing } from './listing';
import { spanishPage } from './page';

export const spanishTexts: Texts = {
  listing: spanishListing,
  page: spanishPage,
  terminal: { card: 'Tarjeta', closed: 'El juego se cerró. Escribe "abrir" para seguir, o pulsa Ctrl-D para salir.' },
};
