import type { Vocabulary } from '../../vocabulary';

const FROM_ELEVEN =
  'once doce trece catorce quince dieciséis diecisiete dieciocho diecinueve veinte ' +
  'veintiuno veintidós veintitrés veinticuatro veinticinco veintiséis veintisiete veintiocho veintinueve';
const FROM_THIRTY = 'treinta cuarenta cincuenta sesenta setenta ochenta noventa';
const HUNDREDS =
  'ciento doscientos trescientos cuatrocientos quinientos seiscientos setecientos ochocientos novecientos';
const OPEN =
  '(abre|abrir|inicia|iniciar|empieza|lanza|juega [a]|jugar [a]|juguemos [a]|quiero jugar [a]|vamos a jugar [a])';

function numbered(names: string, first: number, step: number): Record<string, number> {
  return Object.fromEntries(names.split(' ').map((name, index) => [name, first + index * step]));
}

export const vocabulary: Vocabulary = {
  // The letter's name, then the telephone and NATO alphabets. The rare words are places, and from children's primers.
  letters: {
    A: { sure: 'alfa antonio', soundAlikes: 'ha ah', rare: 'alpha américa argentina alicante ávila ana árbol' },
    B: { sure: 'be barcelona bravo burro', soundAlikes: 've uve v', rare: 'beta bilbao burgos brasil bolivia' },
    C: { sure: 'ce carmen charlie', soundAlikes: 'se', rare: 'charli carlos cádiz colombia casa' },
    D: { sure: 'de dolores delta dedo', soundAlikes: '', rare: 'dinamarca daniel david durango dado' },
    E: { sure: 'enrique españa eco', soundAlikes: 'he eh', rare: 'echo ernesto ecuador elefante' },
    F: { sure: 'efe francia foxtrot', soundAlikes: 'fe', rare: 'fernando francisco foca' },
    G: { sure: 'ge granada golf gato', soundAlikes: 'je gue', rare: 'gonzález guatemala guadalajara gerona' },
    H: { sure: 'hache hotel historia', soundAlikes: 'ache', rare: 'huelva honduras hidalgo huevo' },
    I: { sure: 'italia inés india', soundAlikes: 'y', rare: 'isabel ignacio isla iglesia' },
    J: { sure: 'jota josé juliet', soundAlikes: 'gota', rare: 'julieta juliett juan jaén jalisco japón jirafa' },
  },
  lettersOffBoard: 'ka ele eme ene cu erre equis ye zeta kilo lima madrid',
  misheardLetters: { BD: 'p pe t' },
  numbers: {
    0: { sure: 'cero', soundAlikes: '' },
    1: { sure: 'uno', soundAlikes: '' },
    2: { sure: 'dos', soundAlikes: 'tos ii' },
    3: { sure: 'tres', soundAlikes: 'iii' },
    4: { sure: 'cuatro', soundAlikes: 'cuadro iv' },
    5: { sure: 'cinco', soundAlikes: 'sinco' },
    6: { sure: 'seis', soundAlikes: 'sei' },
    7: { sure: 'siete', soundAlikes: 'siente vii' },
    8: { sure: 'ocho', soundAlikes: 'viii' },
    9: { sure: 'nueve', soundAlikes: 'nieve ix' },
    10: { sure: 'diez', soundAlikes: 'dies' },
  },
  largerNumbers: {
    ...numbered(FROM_ELEVEN, 11, 1),
    ...numbered(FROM_THIRTY, 30, 10),
    ...numbered(HUNDREDS, 100, 100),
    cien: 100,
    mil: 1000,
  },
  numberJoiners: 'y',
  repeats: { doble: 2, triple: 3 },
  zeroInCodes: '',
  ordinals: 'primera segunda tercera cuarta quinta sexta séptima octava novena décima'.split(' '),
  ordinalEndings: 'ª º',
  misspellings: {
    ...Object.fromEntries(
      ['b', 'be'].flatMap((name) => ['grande', 'larga', 'alta'].map((kind) => [`${name} ${kind}`, 'b'])),
    ),
    'i latina': 'i',
    'fox trot': 'f',
    // "B5, no, B4" is a correction, but "B5 y no B4" rules B4 out.
    'y no': 'ni',
  },
  idioms: [
    '(el|barco|uno|mejor|somos|partida) de (uno|dos|tres|cuatro|cinco|diez)',
    '(de (uno en uno|dos en dos)|uno a uno|dos a dos|tres a tres)',
    '(uno|dos|tres) y (uno|dos|tres)',
  ],
  prepositions: 'a de e y ah eh',
  alternatives: 'o u',
  rangeWord: 'a',
  columnWords: 'columna letra',
  rowWords: 'fila número línea renglón',
  spellingLinks: { always: ['como en'], sometimes: ['(de|como)'] },
  fillers: [
    '[voy a|vamos a|quiero|puedo|me gustaría] (disparar|tirar|atacar|probar|intentar|apuntar)',
    '(dispara|disparo|dispárale|tira|tiro|tírale|ataca|ataco|ataquemos|disparemos|tiremos|fuego [sobre]|apunta|apunto|prueba|pruebo|probemos [suerte]|intento|intenta|intentemos|elijo|escojo|quiero|voy|vamos)',
    '(a ver [si (está|estás)]|a lo mejor|de nuevo|de acuerdo|ve a la|otra vez|esta vez|tal vez|qué tal|por favor|creo que|me voy)',
    '(em|ehm|mm|mmm|um|este|pues|bueno|vale|venga|dale|órale|ándale|sale|ok|okey|sí|ahora|entonces|quizá|quizás|porfa|gracias|alexa)',
    '(la|el|al|de la|en|con|por|o|u|yo|casilla|celda|posición|coordenada|guion|coma|mayúscula|mi [siguiente|próximo] (disparo|tiro|jugada) [es|va])',
  ],
  corrections: [
    '([pues] no|perdón|perdona|digo|mejor|mejor dicho|más bien|espera|uy|ups|corrijo|o sea|sino|quise decir|quería decir|quiero decir)',
  ],
  exclusions: ['(en vez de|en lugar de|ni)'],
  // "No" may be a word to itself, as in "no, B4". Before any of these it belongs to the sentence.
  negations: [
    '(no|nunca|jamás|tampoco|excepto|todo menos)',
    'no (me|te|le|lo|la|los|se|he|has|ha|hay|es|era|fue|está|estoy|en|por|con|hacia|ya|más)',
    'no (quiero|queremos|quería|voy|vamos|puedo|puedes|creo|pienso|necesito|tengo|elijo|disparo|tiro|juego|sigo|acepto|tocado)',
    'no (disparar|tirar|atacar|jugar|empezar|deshacer|borrar|colocar|quitar|cambiar|salir|abandonar|cancelar)',
  ],
  questions: [
    '(qué|cuál|cuáles|dónde|adónde|cómo|cuándo|cuánto|cuánta|cuántos|cuántas|quién|acaso|debo|debería|será|sería)',
    '((por|para|en|a|de) (qué|dónde|quién|cuál)|ya (he|has|disparé|tiré|dije|probé|disparaste|tiraste))',
  ],
  pronouns: 'me te nos las los son soy somos tengo tiene tienes estoy está es era hay un una',
  remarks: '',
  rhymingLetters: ['BCDEG', 'FH'],
  rhymingNumbers: [
    [2, 3],
    [3, 6, 10],
    [6, 7],
  ],
  invocation: {
    wakeWords: ['[oye] alexa'],
    launches: [`[por favor] (abre|abrir|[${OPEN}] {name}) [por favor]`],
    leadIns: [`[por favor] ((pide|pídele|dile|pregunta|pregúntale) a|${OPEN}) {name} [y|para]`],
  },
};
