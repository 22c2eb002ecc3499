import type { Samples } from '../../../../hearing/grammar';

export const voyage = {
  VoyageIntent: [
    '[empieza|empezar|comienza|comenzar|iniciar|jugar|continuar|continúa] (la travesía|el viaje)',
    '(travesía|(volver|vuelve) a la (travesía|misión)|(empieza|empezar|jugar) una misión|misiones)',
    '[empieza la|jugar la|la] misión [número] {mission}',
  ],
  NextMissionIntent: [
    '[la] (siguiente misión|próxima misión|misión siguiente)',
    '((saltar|salta) (esta|la) misión|otra misión)',
  ],
  RetryMissionIntent: ['((repetir|reiniciar|reinicia) (esta|la) misión|otro intento)'],
  VoyageProgressIntent: [
    '(dónde estoy|por dónde voy|cómo voy) en (la travesía|el viaje)',
    '(cuántas medallas tengo|mis medallas|[muestra|muéstrame] la carta náutica)',
    '~((en|por) qué misión (estoy|voy)|qué medallas tengo|cuántas misiones (hay|quedan))',
  ],
} satisfies Partial<Samples>;
