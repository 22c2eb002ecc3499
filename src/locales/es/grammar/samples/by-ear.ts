import type { Samples } from '../../../grammar';

const LINE = '(fila {row}|columna {column})';
const AREA = `(en la ${LINE}|{quarter})`;
const BESIDE = '(junto a|al lado de|alrededor de|cerca de)';

export const byEar = {
  DirectionIntent: [
    '[dispara|tira|prueba|ponlo|ahora] {direction}',
    '(una|uno|una más|una casilla|la de) {step}',
    '({row} [casillas] {direction}|{direction} {row})',
    '[una|{row}] {direction} de {square}',
    '[justo] (encima de {above}|debajo de {below})',
    '(junto a|al lado de) {square}',
    '[dispara a] [la] esquina [de] {quarter}',
    '~(sigue|seguimos|sigo|continúa|más|otra|justo|vamos|voy|disparo|tiro|pruebo|intenta|la que sigue|la de la|la casilla de [la]) {direction}',
    '~(dispara|tira|prueba|la de|la que está|justo) ({direction} de {square}|encima de {above}|debajo de {below})',
    '~((dispara|tira|prueba) (una|uno|una más|la de) {step}|(tira|prueba|dispara) (en|a) la esquina [de] {quarter}|cerca de {square})',
  ],
  'keep-going': [
    '(sigue|síguele|continúa|seguir|sigo|sigamos) (por ahí|así|en esa dirección|la línea|por (ese|el mismo) lado|derecho|recto)',
    '[en] [la] misma dirección',
  ],
  'other-way': [
    '[prueba|dispara] [por|hacia|para|en] (el otro (lado|extremo)|la otra (dirección|punta))',
    '(al otro lado|del otro lado|al revés|[en] (sentido contrario|dirección contraria))',
  ],
  next: ['(siguiente|la siguiente|siguiente (fila|columna)|sigue leyendo)'],
  first: ['(la primera|el primero|la primera opción)'],
  second: ['(la segunda|el segundo|la segunda opción)'],
  last: ['(la última|el último)'],
  AboutSquareIntent: [
    `qué (hay|queda) [libre] ${BESIDE} {around}`,
    'qué (hay|queda) [libre] alrededor',
    '(debería|me conviene|me recomiendas) [probar|disparar a|tirar a] {advice}',
    '(qué (te parece|opinas de) {advice}|{advice} es buena idea|es buena idea {advice})',
    // The "si" of a condition is heard as the "sí" that may stand before a shot.
    '[y|qué pasa|qué pasaría|qué tal] si (disparo|tiro|pruebo) [a|en] {advice}',
    `~(qué casillas (hay|quedan) [libres] ${BESIDE} {around}|(vale la pena|es buena idea|crees que debería|debo) (probar|disparar|tirar) [a|en] {advice}|{advice} es [un] buen (tiro|disparo))`,
    '~((será|sería|es) (buena|bueno|buena opción|buen tiro) [la] {advice}|(crees que|te parece que) [hay algo en] {advice}|cómo ves [la] {advice})',
  ],
  OpenSquaresIntent: [
    `(qué queda [libre]|casillas libres) ${AREA}`,
    '(casillas libres|qué casillas (quedan|están libres|quedan libres|me faltan))',
    `~(qué (casillas (quedan [libres]|están libres|me faltan)|me (queda|falta)|hay libre)|queda algo) ${AREA}`,
    '~dónde (no he (disparado|tirado)|me falta (disparar|tirar))',
  ],
  DamageIntent: [
    'cómo (está|va|están|van) {whose} {ship}',
    'está (tocado|dañado|hundido) {whose} {ship}',
    '~(sigue (vivo|a flote) {whose} {ship}|{whose} {ship} sigue (vivo|a flote)|ya hundí {whose} {ship})',
  ],
  situation: [
    '(dónde están mis aciertos|(cuál es|describe) la situación|(hazme|dame) un resumen)',
    '(dónde (te di|te he dado|acerté|fue mi [último] acierto)|qué barco (tengo|está) tocado|hay algún barco tocado)',
  ],
  'largest-gap': [
    '[dónde está|cuál es] el (hueco|espacio) más grande',
    '(dónde (hay|queda) más (espacio|sitio|lugar)|qué zona está más (libre|vacía))',
  ],
  recap: [
    '(dónde (estábamos|nos quedamos|lo dejamos|me quedé)|por dónde (íbamos|iba)|en qué (íbamos|estábamos|nos quedamos)|ponme al día|perdí el hilo|ya me perdí)',
  ],
  slower: [
    '[habla|hablar|dilo|ve] más (despacio|despacito|lento)',
    '(despacio|(hablas|vas) (muy|demasiado) (rápido|deprisa)|no hables tan (rápido|deprisa))',
    '~((hablas|vas) rapidísimo|(hables|hablas|habla) despacio|no (te sigo|me da tiempo)|bájale a la velocidad|con [más] calma)',
  ],
  faster: [
    '[habla|hablar] más (rápido|deprisa)',
    '(hablas|vas) (muy|demasiado) (lento|despacio)',
    '~((hablas|vas) lentísimo|date prisa|apúrate|acelera)',
  ],
  'tips-off': ['(no más|basta de|no me des [más]|deja de darme) consejos'],
  'by-ear': [
    '(no (veo|puedo ver) (la pantalla|el tablero)|no tengo pantalla|no veo [nada])',
    '(soy (ciego|ciega|invidente)|estoy (conduciendo|manejando)|jugar de oído|solo audio)',
  ],
  'by-eye': ['([ya] (veo|puedo ver) (la pantalla|el tablero)|[sí] tengo pantalla)'],
} satisfies Partial<Samples>;
