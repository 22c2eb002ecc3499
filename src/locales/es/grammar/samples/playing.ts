import type { Samples } from '../../../grammar';

const START = '(empieza|empezar|que empiece|inicia|iniciar|jugar|juguemos)';
const ANY_START =
  '(empieza|empezar|empecemos|empezamos|comienza|comenzar|inicia|iniciar|jugar|juega|juguemos|jugamos|echamos|echemos|echar|hagamos|hacer|pon|ponme|dame|vamos con)';
/** "Dispara a cuatro" is A4, with its two sounds run together. */
const AT = '[a|en|a la|al]';

export const playing = {
  StartNewGameIntent: [
    `[${START}] (nueva partida|partida nueva|una partida|una partida nueva|una nueva partida|un juego nuevo|nuevo juego) [{board}]`,
    '(empezar|empieza|empecemos|empezamos|comenzar|comienza|jugar|juguemos|a jugar|nueva|una nueva|juego nuevo)',
    `[${START} una|nueva|una] partida ({rules}|{level}|{turns}) [{board}]`,
    '[jugar|modo|juego|reglas|cambia a] {rules}',
    '[nueva] partida (en nivel|contra el) {level}',
    '[nueva] partida {rules} {turns}',
    `~[${ANY_START}] (partida|una [nueva] partida|la (partida|versión)|otra partida|un juego|una batalla) ({rules}|{level}|{turns}|{board})`,
    `~${ANY_START} ([una|la] (partida|batalla)|(un|el) juego|una (partidita|nueva)|a los (barcos|barquitos))`,
    `~[${ANY_START}] (una|la|otra|una de las|una [partida] que sea) ({rules}|{level})`,
    '~[jugar|empieza] [una] partida {rules} [en nivel|en|nivel|contra el] {level}',
    '~(sí|vale|bueno|órale) pero [en|en nivel|en modo|que sea] {level}',
    '~(una partidita|(otra|una) partida {board}|no (nueva partida|una nueva|partida nueva))',
  ],
  resume: [
    '(continuar|continúa|continuemos|continuamos|seguir|sigue|seguimos|sigamos|reanudar|reanuda) [la partida|el juego|jugando]',
    '(listo|lista|estoy (listo|lista)|ya está|ya volví|ya estoy|vamos|vamos allá|te toca|tu turno|empiezo yo)',
    '~((seguir|seguimos|sigamos|continuar|continúa|volver|vuelve) (con|a) (la|mi) partida|la (misma|de antes|anterior)|(seguir|seguimos|sigue) donde (lo dejamos|nos quedamos|estábamos)|síguele|le seguimos)',
  ],
  FireIntent: [
    '{square}',
    `(dispara|disparo|disparar|tira|tiro|ataca|ataco|apunta|fuego) ${AT} {square}`,
    '{colour} dispara a {square}',
    // Without its "que", "dispare" is spelled like the question "¿disparé?".
    'que (dispare|tire) (a|en) {square}',
    '(prueba|pruebo|probemos|voy|vamos) [con|con la|en] {square}',
    '(la|casilla|la casilla|elijo|qué tal|mi disparo es|mi tiro es) {square}',
    '[dispara a|disparo a] {column} {row}',
    '[dispara a la] (columna {column} fila {row}|fila {row} columna {column})',
    '[columna|letra|la letra|la] {column}',
    '[fila|número|el número] {row}',
    '(dispara|disparar|fuego|abre fuego|ataca)',
    '(hay|tienes) (algo|un barco) en {square}',
    '(lanza|manda) un (misil|torpedo) a {square}',
    `~(dispares|tires|ataques|échale|apúntale|le voy a (dar|tirar|disparar)|(lánzale|mándale|tírale|échale|ahí te va) uno|dispárale|tírale|dale|pégale|(le|te) (tiro|disparo|ataco)|le doy|tirar|atacar|bombardea|bombardeo|torpedo|misil|bomba|cañonazo) ${AT} {square}`,
    '~(lanza|lanzo|manda|mando|tira|tiro|suelta) (un|una) (misil|torpedo|bomba|cañonazo) (a|en|sobre) {square}',
    '~((vamos|voy|me voy) (a|a por|para|por)|me la juego (con|a|en)|me quedo con|me decido por|apuesto por|me arriesgo con|dame|ponme|estás en|seguro que estás en|tiene que ser|me toca|mi turno|yo digo|va|ahí va) [la] {square}',
  ],
  undo: [
    '(deshacer|deshaz|deshazlo|anula|anular|anúlalo)',
    '(deshacer|deshaz|anula|anular|retira|cancela) (mi|el|ese) [último] (disparo|tiro|movimiento)',
    '(deshacer|deshaz|anula) (eso|la [última] jugada|mi [última] (jugada|respuesta))',
    '~(retiro (eso|lo dicho)|(borra|quita) (mi|el|ese) [último] (disparo|tiro))',
    '~(echa|echar|vuelve) [para] atrás (la jugada|el tiro|el disparo)',
    '~((anula|deshaz|cancela) (ese|esa|el último|la última|lo último)|repetir (el|mi) (tiro|disparo))',
  ],
  misheard: [
    '[yo] no (dije|he dicho|quería|quise decir) eso',
    '(eso no es lo que (dije|he dicho|quería)|no (era|es) (esa|eso|ahí)|esa no [es|era]|casilla equivocada|está mal|eso está mal)',
    '[no] (me equivoqué|me he equivocado|me confundí|me he confundido) [de casilla]',
    '([me] (entendiste|has entendido|oíste|has oído|escuchaste) mal|no me (entendiste|has entendido)|te equivocaste|te has equivocado)',
    '(ups|atrás|vuelve atrás|regresa|fue un error)',
    '~(no (es|fue) lo que (dije|he dicho)|no (dije|he dicho|quería) (esa|ahí)|ahí no era|(lo dije|lo he dicho) mal|fue sin querer)',
  ],
  MeantIntent: [
    // Without its comma, "no, dije B4" is also "no dije B4". Either way B4 is not fired at twice.
    '[no|perdón|yo|te] (dije|he dicho|quise decir|quería decir) {square}',
    '(perdón|digo|mejor dicho|espera|no era|cámbialo a) {square}',
    '(dije|he dicho|era) {square} [y] no {wrong}',
    '~(dije|he dicho|era|quería) la {square} [y] no la {wrong}',
    'no [dije|era] {wrong} (sino|dije|era) {square}',
    '{wrong} no (dije|he dicho|era) {square}',
    '~(yo no (dije|he dicho) {wrong}|no (quería|es) {wrong})',
    '~(era|quería|me refería a|yo había dicho|te había dicho|lo que dije fue|cambia mi (disparo|tiro) a) [la] {square}',
    '~({square} (te dije|te he dicho|dije|he dicho|quise decir)|me equivoqué [era|quería] {square})',
  ],
  think: [
    '(déjame (pensar|ver|pensarlo)|estoy pensando|espera|espérame|espérate|aguanta|a ver|mmm|más tiempo|necesito (pensar|tiempo|más tiempo))',
    '[dame|espera|espérame] un (momento|momentito|segundo|minuto|segundito)',
    '(dame (tiempo|más tiempo|chance)|(espera|espérame|aguántame) tantito|no estoy (listo|lista)|ahora vuelvo)',
    '~(déjame (mirar|revisar|checar|apuntarlo|anotarlo|que piense|que lo piense)|deja (que piense|pienso|veo)|[lo] estoy (apuntando|anotando|mirando|dibujando|buscando)|sigo pensando|momento|permíteme|no tan rápido)',
    '~[un momento|espera|espérame] que (estoy (pensando|apuntando|mirando)|lo (pienso|apunto|anoto|miro|busco))',
    '~([dame|espera|necesito] (un minutito|un ratito|unos segundos|dos minutos)|pensar|pensarlo|déjame que lo (mire|apunte|anote|busque)|llaman a la puerta|están tocando la puerta)',
  ],
  'give-up': [
    '(me rindo|rendirse|rendirme|me quiero rendir|abandono|abandonar|me doy por (vencido|vencida)|tú ganas|tiro la toalla|bandera blanca)',
    `(abandono|abandonar|abandona|terminar|termina) (la partida|esta partida|el juego)`,
    '~(nos rendimos|me retiro|ya no puedo ganar|ya perdí|renuncio)',
    '~((tú|me) (ganaste|has ganado)|no puedo más|darme por (vencido|vencida))',
  ],
  'play-again': [
    '[jugar|juguemos|jugamos|echamos] (otra|otra partida|una más|otro juego)',
    '((jugar|juguemos|jugamos) (otra vez|de nuevo)|volver a jugar|otra ronda)',
    '~((va|vamos con|vamos por|dame|echemos|echar) (otra|una más|la siguiente partida)|otra más|la última y nos vamos)',
    '[al] mejor de tres',
  ],
  classic: ['clásica', 'clásico'],
  'five-ships': ['cinco barcos'],
  daily: [
    '[jugar|juega|hacer|empieza|dame|cuál es] [el] (reto|desafío) (del día|diario|de hoy)',
    '(el reto|jugar el reto|(volver|vuelve) al reto)',
  ],
} satisfies Partial<Samples>;
