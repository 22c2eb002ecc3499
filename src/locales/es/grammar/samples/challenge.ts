import type { Samples } from '../../../../hearing/grammar';

const NEXT_ONE = 'el (próximo|siguiente|nuevo) (reto|desafío)';

export const challenge = {
  ParIntent: [
    '(qué (es|significa|quiere decir)|cuál es|explícame) [el] par [de hoy]',
    '(cómo se calcula el par|de dónde sale el par|qué significa (bajo|sobre) par)',
  ],
  NextChallengeIntent: [
    `(cuándo (es|sale|empieza|llega)|a qué hora (es|sale)|cuánto falta para) ${NEXT_ONE}`,
    'cuándo (cambia el reto [del día]|(hay|habrá) (otro reto|un reto nuevo))',
  ],
} satisfies Partial<Samples>;
