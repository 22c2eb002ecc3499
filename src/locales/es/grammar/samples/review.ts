import type { Samples } from '../../../../hearing/grammar';

const SHOT = '(el|mi) ((tiro|disparo) [número] {shot}|({ordinal}|{superlative}) (tiro|disparo))';

export const reviewing = {
  ReviewSoloIntent: ['((analiza|repasa) ((mi|la) partida (contra ti|contigo)|nuestra partida)|cómo jugué contra ti)'],
  LuckIntent: ['(tuve|he tenido) [mala|buena] suerte'],
  ReviewShotIntent: [
    '[cuál (fue|ha sido)] mi {superlative} (disparo|tiro|jugada)',
    `(qué tal [fue|estuvo|ha estado]|cómo (fue|ha sido)|cómo estuvo|analiza) ${SHOT}`,
    `(fue bueno|estuvo bien) ${SHOT}`,
  ],
  WhyIntent: [
    '([y] por qué|cómo así|explícame por qué)',
    'por qué (fue un error|estuvo mal|era mejor)',
    `por qué (fue un error|estuvo mal) ${SHOT}`,
  ],
  BetterShotIntent: [
    `[tú] qué (habrías|hubieras) hecho [tú] [en mi lugar|en ${SHOT}]`,
    '(dónde (habrías|hubieras) (disparado|tirado) [tú]|qué (habría|hubiera) sido mejor)',
  ],
  NextMistakeIntent: ['([el] (siguiente|próximo) (error|fallo)|otro error|(hay|hubo) más errores)'],
} satisfies Partial<Samples>;
