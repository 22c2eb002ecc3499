import type { Samples } from '../../../../hearing/grammar';
import { IF, SHIPS, TELL_ME } from '../parts';

const USE = '[usa|usar|hay|tengo|lanza]';

export const explanations = {
  ExplainAxesIntent: [
    '(las letras|los números) (son|van) (filas o columnas|las filas|las columnas|arriba o al lado|en horizontal o en vertical)',
    '(dónde van (las letras|los números)|qué va primero|va primero la letra|cómo es el tablero|hasta qué letra llega|cuáles son las (filas|columnas))',
    `~${TELL_ME} ((qué|cuál) (digo|se dice|va) primero|primero [va|digo] la letra o el número) [la letra o el número]`,
  ],
  ExplainSizeIntent: [
    '((cuánto mide|de qué tamaño es|cuántas casillas tiene) el tablero|cuántas (filas|columnas|casillas) hay)',
    `~${TELL_ME} (hasta qué (número|fila|columna) (llega|va|hay)|(qué tan|cómo de) grande es|de cuánto (por cuánto es|es)|qué tamaño tiene|cuántas (filas|columnas) tiene) [el tablero]`,
  ],
  ExplainFleetIntent: [
    '(cuántos barcos (hay|son)|qué barcos hay)',
    `~${TELL_ME} (con cuántos barcos (se juega|jugamos|empezamos)|cuántos barcos (tiene cada (uno|jugador)|hay en total)|qué (tipos|clases) de barcos hay|cuáles son los barcos|de qué tamaño son los barcos)`,
  ],
  ExplainTouchingIntent: [
    '(se pueden tocar|pueden tocarse) los barcos',
    '~los barcos (se pueden tocar|pueden (tocarse|ir juntos|estar pegados))',
    '~[los barcos] [se] (pueden|puedo|se puede|vale) (estar|ir|poner|quedar) [los|dos] [barcos] (juntos|pegados|pegaditos|tocándose|uno (al lado del|junto al|pegado al) otro)',
  ],
  ExplainResultsIntent: [
    'qué significa (agua|tocado|hundido)',
    '~qué (significa|quiere decir|es eso de) (agua|tocado|hundido)',
    '~(cuál es la diferencia|qué diferencia hay) entre tocado y hundido',
  ],
  ExplainTurnsIntent: [
    'por qué (repites|repito|vuelves a (tirar|disparar)|(tiras|disparas) (otra vez|dos veces)|te toca otra vez)',
    '(cómo (funcionan|van) los turnos|cuántos (disparos|tiros) tengo|qué (es una salva|son las salvas)|(tiraste|disparaste) dos veces)',
    `~(${IF} (acierto|le doy|te doy) (repito|vuelvo a disparar|disparo otra vez)|por qué (sigues (tirando|disparando)|no me toca|me toca otra vez)|cuántas veces puedo disparar)`,
  ],
  ExplainCheatingIntent: [
    '((haces|estás haciendo|hiciste|has hecho|no hagas|eso es) (trampa|trampas)|[eres una] tramposa)',
    '((ves|puedes ver|estás viendo|estás mirando) (mis barcos|mi tablero)|sabes dónde están mis barcos|cómo (lo sabías|supiste)|mueves tus barcos)',
    `~[seguro que|a que] [me] (haces (trampa|trampas)|estás (haciendo (trampa|trampas)|espiando|(mirando|viendo) ${SHIPS})|(miras|ves|espías|has visto|viste) ${SHIPS})`,
    '~(qué tramposa [eres]|cómo sabes dónde (están mis barcos|estoy)|(moviste|has movido|estás moviendo) (tus|los) barcos)',
  ],
  ExplainModesIntent: [
    '(qué [otros] (modos|modos de juego|juegos|tipos de partida) (hay|tienes)|modos de juego|a qué podemos jugar|qué más (puedes|sabes) hacer)',
    '~((háblame|cuéntame) (de|sobre)|dime|explícame|cuáles son) los [otros|demás] (modos|juegos|tipos) [de juego]',
    '~(qué|cuántas|cuántos|hay) [otros|otras|más] (modos|formas|maneras|tipos|variantes) [de (juego|jugar)] [hay|tienes]',
    '~([a] qué (más|otra cosa|otros juegos) (se puede|puedo|podemos) jugar|qué opciones de juego (hay|tienes))',
  ],
  ExplainDifferenceIntent: [
    '(cuál es la diferencia|qué diferencia hay|en qué se diferencian)',
    '~(en qué (cambia|cambian|se (diferencia|distinguen))|qué (cambia|diferencia hay)|cuál es la diferencia) [(una|uno) de (otra|otro)|entre (ellos|ellas|los (modos|juegos)|una y otra)]',
  ],
  ExplainLevelsIntent: [
    '((qué|cuántos) niveles (hay|tienes)|cuáles son los niveles|cuál es el nivel más (fácil|difícil))',
    '~(qué (dificultades|niveles) (hay|tienes|puedo elegir)|explícame los niveles|qué diferencia hay entre los niveles)',
  ],
  ExplainPaperIntent: ['(cómo (se juega|juego) en papel|(qué es|cómo funciona) el modo papel|necesito papel)'],
  ExplainRuledOutIntent: [
    '(qué significa (descartada|descartado)|por qué está descartada|por qué no puedo (disparar|tirar) ahí)',
  ],
  RadarIntent: [`${USE} [el|un] (radar|sonar)`, '(escanea la zona|manda un dron)'],
  WeaponsIntent: [
    `${USE} ([una] bomba (nuclear|atómica)|[un] ataque aéreo|armas especiales|minas|[un] escudo)`,
    'repara mi barco',
  ],
  CustomRulesIntent: [
    '([un] tablero más grande|(cambia|cambiar) el tamaño del tablero|(añade|agrega|pon) más barcos|mis propias reglas|barcos en diagonal)',
  ],
  SkippingIntent: ['(paso|paso [de|mi] turno|(pasar|saltar|salta) (mi|el|este) turno)'],
  RedoIntent: ['(rehacer|rehaz) [el disparo|la jugada]'],
  NamesIntent: ['((cambia|cambiar|recuerda) mi nombre|me llamo|mi nombre es|ponerles nombre a mis barcos)'],
  RemovingPlayersIntent: [
    '(quita|quitar|borra|borrar|elimina|eliminar) ([a] un jugador|(a|al|al jugador) (rojo|azul|verde|dorado))',
  ],
  MessagesIntent: [
    '((manda|mándale|envía|envíale) un mensaje [a mi rival]|(dile algo a|hablar con) mi (rival|amigo|amiga))',
  ],
  LeaderboardIntent: [
    '[hay|muestra la] (clasificación|tabla de posiciones)',
    '([hay] ranking|quién es el mejor jugador)',
  ],
  MusicIntent: ['((pon|quita) [la] música|pon una canción|(cambia|cambiar) (de|tu) voz|habla como [un] pirata)'],
  TimerIntent: ['(pon un (temporizador|cronómetro|límite de tiempo)|[modo] contrarreloj|hay límite de tiempo)'],
  OtherGamesIntent: [
    '[jugar|jugar al|jugar a las] (ajedrez|damas|cartas|ahorcado|tres en raya|buscaminas|dominó|parchís|lotería)',
  ],
} satisfies Partial<Samples>;
