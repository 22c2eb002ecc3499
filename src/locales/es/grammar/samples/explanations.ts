import type { Samples } from '../../../grammar';

const USE = '[usa|usar|hay|tengo|lanza]';

export const explanations = {
  'explain:axes': [
    '(las letras|los números) (son|van) (filas o columnas|las filas|las columnas|arriba o al lado|en horizontal o en vertical)',
    '(dónde van (las letras|los números)|qué va primero|va primero la letra|cómo es el tablero|hasta qué letra llega|cuáles son las (filas|columnas))',
  ],
  'explain:turns': [
    'por qué (repites|repito|vuelves a (tirar|disparar)|(tiras|disparas) (otra vez|dos veces)|te toca otra vez)',
    '(cómo (funcionan|van) los turnos|cuántos (disparos|tiros) tengo|qué (es una salva|son las salvas)|(tiraste|disparaste) dos veces)',
  ],
  'explain:cheating': [
    '((haces|estás haciendo|hiciste|has hecho|no hagas|eso es) (trampa|trampas)|[eres una] tramposa)',
    '((ves|puedes ver|estás viendo|estás mirando) (mis barcos|mi tablero)|sabes dónde están mis barcos|cómo (lo sabías|supiste)|mueves tus barcos)',
  ],
  'explain:modes': [
    '(qué [otros] (modos|modos de juego|juegos|tipos de partida) (hay|tienes)|modos de juego|a qué podemos jugar|qué más (puedes|sabes) hacer)',
  ],
  'explain:levels': [
    '((qué|cuántos) niveles (hay|tienes)|cuáles son los niveles|cuál es el nivel más (fácil|difícil))',
  ],
  'explain:paper': ['(cómo (se juega|juego) en papel|(qué es|cómo funciona) el modo papel|necesito papel)'],
  'explain:ruled-out': [
    '(qué significa (descartada|descartado)|por qué está descartada|por qué no puedo (disparar|tirar) ahí)',
  ],
  'unavailable:radar': [`${USE} [el|un] (radar|sonar)`, '(escanea la zona|manda un dron)'],
  'unavailable:weapons': [
    `${USE} ([una] bomba (nuclear|atómica)|[un] ataque aéreo|armas especiales|minas|[un] escudo)`,
    'repara mi barco',
  ],
  'unavailable:custom-rules': [
    '([un] tablero más grande|(cambia|cambiar) el tamaño del tablero|(añade|agrega|pon) más barcos|mis propias reglas|barcos en diagonal)',
  ],
  'unavailable:skipping': ['(paso|paso [de|mi] turno|(pasar|saltar|salta) (mi|el|este) turno)'],
  'unavailable:redo': ['(rehacer|rehaz) [el disparo|la jugada]'],
  'unavailable:names': ['((cambia|cambiar|recuerda) mi nombre|me llamo|mi nombre es|ponerles nombre a mis barcos)'],
  'unavailable:removing-players': [
    '(quita|quitar|borra|borrar|elimina|eliminar) ([a] un jugador|(a|al|al jugador) (rojo|azul|verde|dorado))',
  ],
  'unavailable:messages': [
    '((manda|mándale|envía|envíale) un mensaje [a mi rival]|(dile algo a|hablar con) mi (rival|amigo|amiga))',
  ],
  'unavailable:leaderboard': [
    '[hay|muestra la] (clasificación|tabla de posiciones)',
    '([hay] ranking|quién es el mejor jugador)',
  ],
  'unavailable:music': [
    '((pon|quita) [la] música|(pon|canta) una canción|(cambia|cambiar) (de|tu) voz|habla como [un] pirata)',
  ],
  'unavailable:timer': ['(pon un (temporizador|cronómetro|límite de tiempo)|[modo] contrarreloj|hay límite de tiempo)'],
  'unavailable:other-games': [
    '[jugar|jugar al|jugar a las] (ajedrez|damas|cartas|ahorcado|tres en raya|buscaminas|dominó|parchís|lotería)',
  ],
} satisfies Partial<Samples>;
