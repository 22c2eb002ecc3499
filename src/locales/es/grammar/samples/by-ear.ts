import type { Samples } from '../../../../hearing/grammar';
import { AT_THE, IF, I_CANNOT_FOLLOW, LINE, TELL_ME, TO_FIRE } from '../parts';

const AREA = `(en la ${LINE}|{quarter})`;
const BESIDE = '(junto a|al lado de|alrededor de|cerca de)';

export const byEar = {
  DirectionIntent: [
    '[dispara|tira|prueba|ponlo|ahora] {direction}',
    '(una|uno|una más|una casilla|la de) {step}',
    '({distance} [casillas] {direction}|{direction} {distance})',
    '[una|{distance}] {direction} de {square}',
    '[justo] (encima de {above}|debajo de {below})',
    '(junto a|al lado de) {square}',
    '[dispara a] [la] esquina [de] {quarter}',
    '~(sigue|seguimos|sigo|continúa|más|otra|justo|vamos|voy|disparo|tiro|pruebo|intenta|la que sigue|la de la|la casilla de [la]) {direction}',
    '~(dispara|tira|prueba|la de|la que está|justo) ({direction} de {square}|encima de {above}|debajo de {below})',
    '~((dispara|tira|prueba) (una|uno|una más|la de) {step}|(tira|prueba|dispara) (en|a) la esquina [de] {quarter}|cerca de {square})',
    `~[${TO_FIRE}|dispara|tira|prueba|probemos|dale|tírale|voy|vamos] [a|en|con] [(la|el) de [la]|(la|el) que (está|sigue)|(la|el) casilla de|la de al lado] [justo|de justo] {direction}`,
    `~[${TO_FIRE}|dispara|tira|prueba|dale|tírale|muévete] (una|uno|otra) [casilla] [más] {step}`,
    '~{direction} (del|de mi|de la) (último [disparo|acierto]|acierto|tocado|anterior|última)',
    '~({direction}|(una|uno) {step}) de (esa|ese|ahí|donde (di|acerté))',
    '~(recórrete|recorre|muévete|córrete|vete|pásate) [una|uno|una casilla] {step}',
    `~[${TO_FIRE}|dispara|tira|prueba|dale] [justo] {direction} de (esa|ese|ahí|la anterior|la última)`,
  ],
  KeepGoingIntent: [
    '(sigue|síguele|continúa|seguir|sigo|sigamos) (por ahí|así|en esa dirección|la línea|por (ese|el mismo) lado|derecho|recto)',
    '[en] [la] misma dirección',
    '~[(sigue|seguir|sigo|sigamos|seguimos) [yendo|tirando|disparando]|ve|(otra|otro) [más]|una más|dale|dispara|la siguiente] (en|por|con|hacia|para) ((esa|la misma) (línea|dirección)|(ese|el mismo) (lado|camino|sentido|rumbo))',
    '~(sigue|seguir|sigo|sigamos|seguimos|dale) (por ahí|igual|de frente|todo (recto|derecho)|en línea [recta])',
    '~(síguete [derecho|de frente|por ahí]|[por ahí] la que sigue en (la|esa) línea|por ahí la que sigue|todo (derecho|recto))',
  ],
  OtherWayIntent: [
    '[prueba|dispara] [por|hacia|para|en] (el otro (lado|extremo)|la otra (dirección|punta))',
    '(al otro lado|del otro lado|al revés|[en] (sentido contrario|dirección contraria))',
    `~[${TO_FIRE}|prueba|probemos|dispara|dale|vamos|voy|sigue|vuelve|vete|ve] [por|hacia|para|en|a] (el (lado|sentido|extremo) (contrario|opuesto)|la dirección (contraria|opuesta)|el otro (lado|extremo|sentido)|la otra (dirección|punta|parte)|al (otro lado|lado contrario))`,
    '~(cambia de (lado|dirección|sentido)|date la vuelta)',
    '~(vete|ve|vamos|voy|pásate|dispara|tira|prueba) al otro (extremo|sentido)',
  ],
  'AMAZON.NextIntent': ['(siguiente|la siguiente|siguiente (fila|columna)|sigue leyendo)'],
  FirstIntent: ['(la primera|el primero|la primera opción)'],
  SecondIntent: ['(la segunda|el segundo|la segunda opción)'],
  LastIntent: ['(la última|el último)'],
  AroundIntent: [
    `qué (hay|queda) [libre] ${BESIDE} {square}`,
    'qué (hay|queda) [libre] alrededor',
    '~qué [casillas] [me] (hay|queda|quedan|tengo) [libre|libres] (alrededor|cerca|al lado|a los lados) [de (ahí|mi acierto)]',
  ],
  AdviceIntent: [
    '(debería|me conviene|me recomiendas) [probar|disparar a|tirar a] {square}',
    '(qué (te parece|opinas de) {square}|{square} es buena idea|es buena idea {square})',
    '[y|qué pasa|qué pasaría|qué tal] si (disparo|tiro|pruebo) [a|en] {square}',
    `~(qué casillas (hay|quedan) [libres] ${BESIDE} {square}|(vale la pena|es buena idea|crees que debería|debo) (probar|disparar|tirar) [a|en] {square}|{square} es [un] buen (tiro|disparo))`,
    '~((será|sería|es) (buena|bueno|buena opción|buen tiro) [la] {square}|(crees que|te parece que) [hay algo en] {square}|cómo ves [la] {square})',
    `~[y|qué pasa|qué pasaría|qué tal|qué te parece|cómo ves] ${IF} [le] (disparo|tiro|pruebo|voy) ${AT_THE} {square}`,
    `~((tirarías|dispararías|probarías)|(tiene sentido|(merece|vale) la pena|[me] conviene|[me] (recomiendas|aconsejas)|(es|sería) buena idea|(está|estará|estaría) bien|debería) ${TO_FIRE}) ${AT_THE} {square}`,
    '~((puede|podría) haber|cabe|habrá) (algo|un barco) en {square}',
  ],
  OpenSquaresIntent: [
    `(qué queda [libre]|casillas libres) ${AREA}`,
    '(casillas libres|qué casillas (quedan|están libres|quedan libres|me faltan))',
    `~(qué (casillas (quedan [libres]|están libres|me faltan)|me (queda|falta)|hay libre)|queda algo) ${AREA}`,
    '~dónde (no he (disparado|tirado)|me falta (disparar|tirar))',
    `~${TELL_ME} (qué|cuáles|cuántas) casillas (no he (probado|usado|dicho|tocado|disparado)|[me] quedan [libres|por (probar|disparar)|sin (probar|disparar)])`,
  ],
  DamageIntent: [
    'cómo (está|va|están|van) {whose} {ship}',
    'está (tocado|dañado|hundido) {whose} {ship}',
    '~(sigue (vivo|a flote) {whose} {ship}|{whose} {ship} sigue (vivo|a flote)|ya hundí {whose} {ship})',
  ],
  SituationIntent: [
    '(dónde están mis aciertos|(cuál es|describe) la situación|(hazme|dame) un resumen)',
    '(dónde (te di|te he dado|acerté|fue mi [último] acierto)|qué barco (tengo|está) tocado|hay algún barco tocado)',
    `~${TELL_ME} (dónde|en (qué|cuál) casilla) [(era|fue|es) que] [te|le] (di|he dado|había dado|acerté|pegué|atiné|toqué|he tocado)`,
  ],
  LargestGapIntent: [
    '[dónde está|cuál es] el (hueco|espacio) más grande',
    '(dónde (hay|queda) más (espacio|sitio|lugar)|qué zona está más (libre|vacía))',
  ],
  RecapIntent: [
    '(dónde (estábamos|nos quedamos|lo dejamos|me quedé)|por dónde (íbamos|iba)|en qué (íbamos|estábamos|nos quedamos)|ponme al día|perdí el hilo|ya me perdí)',
    `~${TELL_ME} (dónde|en qué|por dónde|cómo) (nos (quedamos|habíamos quedado)|íbamos|estábamos|lo (dejamos|habíamos dejado))`,
  ],
  SlowerIntent: [
    '[habla|hablar|dilo|ve] más (despacio|despacito|lento)',
    '(despacio|(hablas|vas) (muy|demasiado) (rápido|deprisa)|no hables tan (rápido|deprisa))',
    '~((hablas|vas) rapidísimo|(hables|hablas|habla) despacio|no (te sigo|me da tiempo)|bájale a la velocidad|con [más] calma)',
    '~(no (corras tanto|(hables|vayas) tan (rápido|deprisa)) [al hablar]|(ir|decirlo|dímelo|habla) (más despacio|menos rápido)|habla [más] despacio)',
    `~(hablas|vas|estás (hablando|yendo)) (muy|demasiado) (rápido|deprisa) [[y] ${I_CANNOT_FOLLOW}]`,
    `~[habla|ve] más despacio ${I_CANNOT_FOLLOW}`,
  ],
  FasterIntent: [
    '[habla|hablar] más (rápido|deprisa)',
    '(hablas|vas) (muy|demasiado) (lento|despacio)',
    '~((hablas|vas) lentísimo|date prisa|apúrate|acelera)',
    '~((ve|ir|dilo|habla) más (rápido|deprisa|rapidito)|no hables tan despacio|qué lenta eres)',
  ],
  TipsOffIntent: ['(no más|basta de|no me des [más]|deja de darme) consejos'],
  ByEarIntent: [
    '(no (veo|puedo ver) (la pantalla|el tablero)|no tengo pantalla|no veo [nada])',
    '(soy (ciego|ciega|invidente)|estoy (conduciendo|manejando)|jugar de oído|solo audio)',
  ],
  GuideOnIntent: [
    '(guíame|oriéntame|sé mi guía|ve guiándome)',
    '~(guiarme|que me guíes|me guías|dime siempre las casillas libres)',
  ],
  GuideOffIntent: [
    '(deja de guiarme|[ya] no me guíes [más])',
    '~(para de guiarme|no me digas [más] [las] casillas libres)',
  ],
  ByEyeIntent: ['([ya] (veo|puedo ver) (la pantalla|el tablero)|[sí] tengo pantalla)'],
} satisfies Partial<Samples>;
