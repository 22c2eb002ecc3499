import type { Samples } from '../../../grammar';

const TELL = '(dime|dame|muestra|muéstrame|enséñame|ver)';
const READ = '(lee|léeme|describe)';
const LINE = '(fila {row}|columna {column})';
const I_FIRED = '(disparé|tiré|he disparado|he tirado)';
const YOU_FIRED = '(disparaste|tiraste|has disparado|has tirado)';

export const questions = {
  status: [
    `[${TELL}|cuál es|cómo va] [el] (marcador|estado|estado de la partida)`,
    `[${TELL}] (el tablero|los tableros|el mapa)`,
    '(cómo (voy|vamos|va la partida|va el juego)|quién (va ganando|gana|ganó|ha ganado)|voy (ganando|perdiendo)|puntuación|tablero)',
    'cuántos (disparos|tiros|aciertos) llevo',
    'cuántos [barcos] (he hundido|hundí|llevo|me has hundido|he perdido)',
    '~(cómo va (la cosa|esto)|quién lleva (ventaja|la delantera)|ya gané|gané|vas ganando|cuánto vamos|te voy ganando|ya (terminó|se acabó) la partida)',
    '~(cómo (vamos|voy) de (puntos|barcos)|cómo (está|anda|va) la (batalla|cuenta|cosa)|quién (va|está) (ganando|perdiendo|primero|delante|adelante)|cuál es (el resultado|la puntuación|el puntaje)|puntaje|a cómo vamos|cuántos llevas)',
  ],
  RulesIntent: [
    '[dime|explica|explícame|lee|cuáles son] [las] (reglas|instrucciones)',
    '(cómo (se juega|juego|funciona|se gana|gano)|no sé jugar|enséñame a jugar|nunca he jugado|es mi primera vez|de qué (va|se trata))',
    '(cuánto mide|de qué tamaño es|cuántas casillas (tiene|ocupa)) (el tablero|[un] {ship})',
    '(cuántos barcos (hay|son)|qué barcos hay|cuántas (filas|columnas|casillas) hay|quién empieza)',
    '((se pueden tocar|pueden tocarse) los barcos|qué significa (agua|tocado|hundido)|cómo (coloco|pongo) (un barco|mis barcos))',
    '~(los barcos (se pueden tocar|pueden (tocarse|ir juntos|estar pegados))|no (me sé|conozco|recuerdo) las reglas|cuál es el objetivo|explícame [el juego|cómo se juega])',
    '~(no (me acuerdo [de]|recuerdo|sé) cómo (se juega|se jugaba|va|funciona|era)|esto cómo (va|funciona|se juega))',
    '~(de qué trata [el juego]|en qué consiste [el juego]|cómo es (el|este) juego|(recuérdame|explicarme|decirme) las reglas|soy (nuevo|nueva)|es la primera vez que juego)',
  ],
  hint: [
    '[dame|necesito] [una|otra] (pista|sugerencia|ayudita)',
    '[a] dónde (disparo|tiro|debería disparar|me recomiendas)',
    '(qué me (recomiendas|sugieres|aconsejas)|(elige|escoge|dispara|tira) (tú|por mí)|[dispara|tira] al azar|donde sea|cualquiera|sorpréndeme)',
    '(no sé|ni idea|no tengo [ni] idea|no sé dónde (tirar|disparar)|dame un consejo|échame una mano)',
    '~(me das una pista|alguna (pista|idea|sugerencia)|[tú] dónde (tirarías|dispararías)|qué harías [tú]|cuál es (el mejor (tiro|disparo)|la mejor casilla))',
    '~(ayúdame a (elegir|escoger|apuntar) [una casilla]|(recomiéndame|sugiéreme|dime) una casilla)',
    '~((me ayudas|ayúdame|ayudarme) con una pista|(dame|necesito) una mano|estoy (atascado|atascada|atorado|atorada)|no se me ocurre [nada]|no sé ni dónde (tirar|disparar)|dónde (puedo|podría|debo|me conviene) (tirar|disparar)|(pedir|usar) una pista)',
  ],
  ShipsLeftIntent: [
    '(qué|cuántos|cuáles) barcos [me|te] (quedan|faltan)',
    '((cuántos|cuáles) [me|te] (quedan|faltan)|qué [me|te] (queda|falta)|barcos restantes|qué barcos siguen a flote)',
    'cuántos {ship} [me|te] quedan',
    '~(qué|cuántos|cuáles) [barcos] me (falta|faltan|queda|quedan) [por] (hundir|colocar|poner|encontrar)',
    '~(cuántos barcos (tienes|tengo)|te queda [algún] {ship}|qué estoy buscando)',
    '~[dime] (qué|cuántos|cuáles) [barcos] (siguen|quedan|están|tienes|tengo) (vivos|a flote|en pie|sin hundir)',
    '~(cuánto me falta [para ganar]|cuál (me falta|te queda)|qué (barco|tamaño) (me falta|te queda|sigue|toca))',
  ],
  'last-shots': [
    '[dime|repite|cuáles fueron] [los|mis|tus] últimos (disparos|tiros)',
    '[cuál fue] (el|mi|tu) último (disparo|tiro)',
    '((dónde|a dónde) (disparé|tiré|disparaste|tiraste)|qué (pasó|ha pasado)|última jugada)',
    '~(acerté|le di|le he dado|fallé|dónde acabas de (disparar|tirar)|cuál fue (mi|tu|la) última (jugada|casilla))',
    '~(qué fue lo último que (dije|tiré)|qué acabo de (decir|tirar)|dónde (fue|cayó) (mi|tu) [último] (tiro|disparo)|qué (casilla|fue lo que) (dije|tiré))',
  ],
  ConfirmSquareIntent: ['(dijiste|has dicho|fue) {square}'],
  LookIntent: [
    'qué (hay|había|pasó) en {square} [(en|de) {whose} tablero]',
    '(mira|revisa|consulta) {square}',
    `ya (${I_FIRED}|dije|probé|he dicho|he probado) [a|en] {square}`,
    '(está libre {square}|{square} (está|sigue) libre)',
    `~[si] [ya] (${I_FIRED}|había (disparado|tirado|dicho)|probé|he probado|le tiré|le di) [a|en] [la] {square}`,
    '~({square} ya (la|lo) (usé|dije|he dicho|probé|tiré|había dicho)|qué (fue|era|salió en) {square}|ya salió [la] {square})',
  ],
  LookAtOwnIntent: [
    `[ya] ${YOU_FIRED} (a|en) {square}`,
    '(tengo (algo|un barco)|qué (dije|respondí|contesté)) en {square}',
  ],
  ReadLineIntent: [
    `(${READ}|qué hay en|dime) [la|{whose}] ${LINE}`,
    `[lee la] ${LINE} de {whose} tablero`,
    'lee {square}',
    `~(cómo (está|va) la|léeme la|qué hay en la) ${LINE} [de {whose} tablero]`,
  ],
  ReadBoardIntent: [
    `${READ} (el tablero [{whose}]|{whose} tablero)`,
    'dónde (ha disparado|ha tirado|disparó) {colour}',
    '(dónde he (disparado|tirado|acertado|fallado)|qué casillas (he probado|he dicho|llevo)|[lee] mis (disparos|tiros|aciertos))',
    '~(cómo (está|va) {whose} tablero|qué barcos [te] (he hundido|hundí))',
  ],
  'own-board': [
    '(dónde (has disparado|has tirado|me has dado)|informe de daños|cómo (están|van) mis barcos|qué barcos me (has hundido|hundiste)|cómo (está|va) mi flota)',
  ],
  ShowFleetIntent: [
    'dónde (están|estaban) ({whose} barcos|los barcos {whose})',
    `(${TELL}|${READ}) {whose} (barcos|flota)`,
    '[dónde está|dónde estaba] {whose} flota',
    'dónde (está|estaba|están|puse) [{whose}|los] {ship}',
    '~dónde (puse|pusiste|escondiste|tenías|tienes|tengo|quedaron) {whose} barcos',
    '~(dónde (tengo|puse|me pusiste|están) los barcos|cómo (quedaron|pusiste) mis barcos)',
  ],
  record: [
    `[${TELL}|cuál es] [mi|mis] (historial|récord|estadísticas|racha|mejor partida)`,
    'cuántas (partidas|veces) [te] (he ganado|he perdido|he jugado|gané)',
    '~(cuál es mi rango|qué rango tengo|cuántas victorias (tengo|llevo)|mis victorias)',
    '~(cuántas [partidas|veces] (llevo (ganadas|perdidas)|me has ganado|hemos jugado)|mis (resultados|marcas)|mi mejor (marca|puntuación))',
  ],
  ReviewIntent: [
    '((analiza|analizar|revisa|repasa) [mi|la] partida|análisis|(cómo|qué tal) (jugué|he jugado|lo hice|jugó {colour}))',
    '~(qué (hice|he hecho) mal|en qué (fallé|me equivoqué)|cómo puedo mejorar|qué (pude|podría) (hacer|haber hecho) mejor|tuve [mala|buena] suerte|qué nota me (pones|das)|jugué bien|(cómo|qué tal) lo he hecho)',
  ],
  'review-match': ['((analiza|repasa) (el|mi) duelo|cómo jugué el duelo)'],
  'review-challenge': ['((analiza|repasa) (el|mi) reto [del día]|cómo jugué el reto)'],
  progress: ['(estoy mejorando|voy mejorando|he mejorado|[cómo va] mi progreso|juego mejor que antes)'],
  learnt: [
    '(qué (has aprendido|aprendiste|sabes|recuerdas) (de|sobre) mí|qué has aprendido)',
    '(aprendes de mí|soy predecible|conoces mi estrategia|(recuerdas|te acuerdas de) (mis barcos|nuestras partidas)|cuáles son mis costumbres)',
  ],
} satisfies Partial<Samples>;
