import type { Grammar } from '../../../hearing/grammar';

const IT_IS = '[es|fue|era|eso es|ha sido]';

export const choices: Grammar['choices'] = {
  SHIP: {
    carrier: ['portaaviones', '(el|mi) portaaviones', '(portaviones|porta aviones)'],
    battleship: ['acorazado', '(el|mi) acorazado', '(acorazados|buque de guerra)'],
    cruiser: ['crucero', '(el|mi) crucero', 'cruceros', '[la|mi] fragata'],
    destroyer: ['destructor', '(el|mi) destructor', '(destructores|lancha|patrullero|patrullera|corbeta)'],
    submarine: ['submarino', '(el|mi) submarino', 'submarinos'],
    'length-5': ['barco de cinco', '(barco|el) de (cinco|5) [casillas]'],
    'length-4': ['barco de cuatro', '(barco|el) de (cuatro|4) [casillas]'],
    'length-3': ['barco de tres', '(barco|el) de (tres|3) [casillas]'],
    'length-2': ['barco de dos', '(barco|el) de (dos|2) [casillas]'],
    'length-1': ['barco de uno', '(barco|el) de (uno|1)'],
    longest: ['barco más grande', '(barco grande|barco más largo|más grande|más largo)'],
    shortest: ['barco más pequeño', '(barco (pequeño|chico)|barco más (corto|chico)|más pequeño|más chico)'],
  },
  DIRECTION: {
    right: [
      'derecha',
      '(a|hacia|para|por) (la|su) derecha',
      '(al|del) lado derecho',
      '[en] horizontal',
      '(horizontalmente|acostado|tumbado|al este)',
    ],
    down: [
      'abajo',
      '(hacia|para|por) abajo',
      '[en] vertical',
      '(debajo|verticalmente|parado|de pie|bajando|al sur|(baja|bájale) una)',
    ],
    left: ['izquierda', '(a|hacia|para|por) (la|su) izquierda', '(al|del) lado izquierdo', 'al oeste'],
    up: ['arriba', '(hacia|para|por) arriba', '(encima|subiendo|al norte|(sube|súbele) una)'],
  },
  RESULT: {
    miss: [
      'agua',
      `${IT_IS} agua`,
      '(al|pura|solo|todo|más|otra vez|cayó al|cayó en el) (agua|agüita)',
      '(agüita|aguas|cayó (al|en el) mar|(solo|puro) mar|agua otra vez|agua de nuevo|nada|nada de nada|fallo|fallado|vacío|ni cerca|ni de cerca)',
      '[le] (fallaste|has fallado|erraste) [otra vez]',
      'no (me|le) (diste|has dado|atinaste|pegaste|tocaste) [a nada]',
      '([ahí] no (hay|tengo) (nada|barco)|no (acertaste|has acertado))',
      '((ahí|allí) no (hay|tengo) ningún barco|no (hay|tengo) ningún barco|ni me (rozaste|has rozado|tocaste)|ha caído (al|en el) agua|en el agua|mala puntería|[está] (vacía|vacío) ahí)',
    ],
    hit: [
      'tocado',
      `${IT_IS} [un] tocado`,
      '(tocada|tocado otra vez|barco tocado|impacto|averiado|[fue] un (golpe|impacto|acierto)|herido|dañado|acierto|en el blanco|diste en el blanco)',
      '[me|le] (diste|has dado|habías dado|pegaste|atinaste) [otra vez]',
      '([me|lo] (tocaste|has tocado)|acertaste|has acertado|le (diste|has dado|pegaste) a (un barco|mi barco|algo|uno))',
      '[me] (tocaste|has tocado) (uno|un barco)',
      '(tocado [pero] no hundido|solo tocado|no hundido)',
      '(ahí [sí] (tengo|hay) (uno|un barco)|me (has pillado|pillaste|cachaste|encontraste|has encontrado|alcanzaste|has alcanzado))',
    ],
    sunk: [
      'hundido',
      `${IT_IS} hundido`,
      'tocado [y] hundido',
      '(hundida|undido|ya está hundido|barco hundido|destruido|se hundió|se fue a pique)',
      '[me|lo|me lo] (hundiste|has hundido|destruiste)',
      '[me] (hundiste|has hundido) (uno|un barco|el barco|mi barco)',
    ],
  },
  CORRECTION: { miss: ['agua', 'fallo'], hit: ['tocado', 'tocada'], sunk: ['hundido', 'tocado y hundido'] },
  LEVEL: {
    cadet: [
      'cadete',
      'fácil',
      '(facilita|facilito|sencilla|sencillo|sencillita|para (niños|principiantes))',
      'principiante',
      'novato',
      '(más bajo|mínimo)',
    ],
    captain: ['capitán', 'capitana', 'medio', 'normal', 'intermedio'],
    admiral: ['almirante', 'difícil', 'experto', 'avanzado', '(más alto|máximo)'],
  },
  BOARD: {
    paper: ['en papel', 'con papel', 'con (lápiz y papel|papel y lápiz)'],
    aloud: ['con mis propios barcos', 'con mi propia flota', 'y yo (coloco|pongo) mis barcos'],
    automatic: ['con barcos al azar', 'sin papel', 'y coloca tú mis barcos'],
  },
  RULE_SET: {
    classic: ['clásica', 'clásico', '[de] (diez|10) barcos', '(original|tradicional)'],
    'five-ship': ['cinco barcos', '(de|con) (cinco|5) barcos', '5 barcos', '(del|como el) juego de mesa'],
    quick: [
      'rápida',
      '(rápidas|rápido|corta|corto|cortita|rapidita|rapidito|cortito|pequeña|mini)',
      '[de] (seis por seis|tres barcos|3 barcos)',
      'que no (dure|tarde) mucho',
    ],
    'big-fleet': ['gran flota', '(de|con) [la] (gran flota|flota grande)', 'flota grande'],
  },
  TURNS: {
    salvo: ['salvas', '(con|de|por) salvas', '(salva|andanadas|ráfagas)', 'un (disparo|tiro) por barco'],
    alternate: ['turnos alternos', 'alternando'],
    'hit-again': ['tiro extra', 'con tiro extra'],
    usual: ['turnos habituales', 'turnos (normales|de siempre)', 'sin salvas'],
  },
  QUARTER: {
    'top-left': ['arriba a la izquierda', '(superior izquierda|arriba izquierda|noroeste)'],
    'top-right': ['arriba a la derecha', '(superior derecha|arriba derecha|noreste)'],
    'bottom-left': ['abajo a la izquierda', '(inferior izquierda|abajo izquierda|suroeste)'],
    'bottom-right': ['abajo a la derecha', '(inferior derecha|abajo derecha|sureste)'],
  },
  COLOUR: {
    red: ['rojo', '(roja|el rojo|jugador uno)'],
    blue: ['azul', '(el azul|jugador dos)'],
    green: ['verde', '(el verde|jugador tres)'],
    gold: ['dorado', '(dorada|el dorado|oro|amarillo|jugador cuatro)'],
  },
  FEATURE: {
    sounds: [
      'sonidos',
      '(los|esos) (sonidos|efectos|efectos de sonido|ruidos|ruiditos)',
      '([el] sonido|efectos|las explosiones)',
    ],
    spelling: ['alfabeto fonético', 'el alfabeto fonético', '[el] deletreo'],
    guided: ['modo guiado', '(el modo guiado|la guía|guía)'],
    tips: ['consejos', '(los|tus|esos) consejos'],
    brief: ['modo breve', 'el modo breve', 'las respuestas (cortas|breves)'],
  },
  // Some stand before their noun, and some after it.
  WHOSE: {
    you: ['mi', 'mis', '(mío|míos|mi propio)'],
    opponent: [
      'tu',
      '(tus|su|sus|tuyo|tuyos)',
      '(enemigo|enemiga|enemigos|rival|del (rival|enemigo)|de mi (rival|amigo|amiga))',
    ],
  },
};
