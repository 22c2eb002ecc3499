import type { Samples } from '../../../../hearing/grammar';
import { OFFSPRING } from '../parts';

const PLAY = '(jugar|juego|jugamos|juguemos|estoy jugando|estamos jugando)';
const BOX = '(juego de (mesa|verdad|la caja)|caja [del juego]|tablero de (verdad|plástico)|juego físico)';
const YEARS_OLD = '(cuatro|cinco|seis|siete|ocho|nueve|diez|4|5|6|7|8|9|10) años';
const CHILD = `[un|una|mi|mis|el|la|los] ((niño|niña|niños|niñas|peque|peques|hijos|nietos) [pequeño|pequeña|pequeños|de ${YEARS_OLD}]|${OFFSPRING} (pequeño|pequeña|(de|que tiene) ${YEARS_OLD}))`;

export const occasions = {
  BoardGameIntent: [
    '[el|tengo el|tenemos el|jugar al] juego de mesa',
    `~[tengo|tenemos|usar|${PLAY}] [aquí] [con|como|como en|al] [el|la|un|mi|nuestro] ${BOX} [aquí|delante|en casa|en la mesa]`,
    '~[una] partida (del|como el) juego de mesa',
  ],
  ShortGameIntent: [
    '[jugar] algo (corto|rápido)',
    '(no tengo mucho|tengo poco) tiempo',
    '~(no (tengo|tenemos) mucho|tenemos poco) tiempo',
    '~solo (tengo|tenemos) ((cinco|diez|5|10|unos) minutos|un rato)',
  ],
  ForChildIntent: [
    '(modo infantil|[un] juego infantil|algo para niños)',
    `~[tienes|hay] (algo|un juego|una partida) [fácil] para ${CHILD}`,
    `~(soy (un niño|una niña)|${CHILD} (quiere|quieren) jugar contigo)`,
  ],
  WithChildIntent: [
    '[jugar|juego] con (un niño|una niña|los niños|mis hijos)',
    `~[${PLAY}|estoy] (con|contra) ${CHILD}`,
    `(juego|estoy jugando) con mi ${OFFSPRING}`,
    `~mi (${OFFSPRING}|niño|niña) tiene ${YEARS_OLD}`,
  ],
} satisfies Partial<Samples>;
