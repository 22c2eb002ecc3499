import type { SpeechContext, Wordings } from '../../wording';
import { capital } from '../../phrases';
import type { BoardSentence, LocatedShip, SeenMark } from '../../sentences/board';
import type { Party } from '../../sentences/parts';
import { exampleShip, GAME } from './rules';
import {
  along,
  conjugated,
  howMany,
  LINE,
  lineName,
  list,
  lying,
  number,
  owned,
  RESULT,
  SHIP,
  shipList,
  SHIPS,
  spoken,
  squareList,
  SUBJECT,
} from './words';

const MARK: Readonly<Record<SeenMark, string>> = {
  water: 'sin explorar',
  empty: 'mar abierto',
  ship: 'barco',
  miss: 'agua',
  hit: 'tocado',
  wreck: 'hundido',
  clear: 'descartado',
  awaited: 'mi disparo de ahora',
  chosen: 'el disparo elegido',
  better: 'un disparo mejor',
};

function ownShip(other: LocatedShip | undefined, context: SpeechContext): string {
  return other ? `tu ${SHIP[other.ship]}, que está ${lying(other.span, context)}` : 'otro barco';
}

function has(owner: Party): string {
  return `${SUBJECT[owner]} ${conjugated(owner, ['tengo', 'tienes', 'tiene'])}`;
}

function onBoard(owner: Party): string {
  return `en ${owner === 'person' ? 'el tablero de tu rival' : owned(owner, 'tablero')}`;
}

export const BOARD: Wordings<BoardSentence> = {
  'how-to-place': (_, { rules }) =>
    `Dime los dos extremos de cada barco, como ${exampleShip(rules)}, o di "coloca el resto" cuando quieras.`,
  'ship-length': ({ ship, length }) => `Un ${SHIP[ship]} ocupa ${howMany(length, 'casilla')}.`,
  'unknown-ship': ({ ship, fleet }, { rules }) =>
    `En la ${GAME[rules.name]} no hay ${typeof ship === 'number' ? `barcos de ${howMany(ship, 'casilla')}` : SHIP[ship]}. La flota tiene ${shipList(fleet)}.`,
  'ship-placed': (placed, context) => `${capital(SHIP[placed.ship])}, ${lying(placed.span, context)}.`,
  'placed-so-far': ({ ships }, { rules }) =>
    `${ships === 0 ? 'Aún no has colocado ninguno' : `Has colocado ${number(ships)}`} de tus ${number(rules.fleet.length)} barcos.`,
  'fleet-ready': () => 'Tu flota está lista.',
  'fleet-dealt': () => 'Ya {he colocado|coloqué} tus barcos. Para oírlos, di "dónde están mis barcos".',
  'rest-placed': () => 'Ya {he colocado|coloqué} los demás. Para oírlos, di "dónde están mis barcos".',
  shuffled: () => '{He cambiado|Cambié} tus barcos de {sitio|lugar}.',
  'same-fleet': () => 'Tus barcos están donde la última vez.',
  'no-last-fleet': () => 'No tengo ninguna flota anterior tuya.',
  'place-first': () => 'Primero hay que colocar tus barcos.',
  'already-placed': () => 'Tu flota ya está colocada. Para colocarla de nuevo, di "yo coloco mis barcos".',
  'too-late-to-arrange': () => 'Ya {han empezado|empezaron} los disparos, así que los barcos se quedan donde están.',
  'ships-on-paper': () => 'Tus barcos están en tu hoja, y no puedo verlos.',
  'fleet-secret': () => 'Eso es secreto hasta que termine la partida.',
  'no-such-ship': () => 'Ese barco no está en tu tablero.',
  'ship-removed': ({ ship }) => `{He quitado|Quité} ese ${SHIP[ship]}.`,
  'not-straight': () => 'Los barcos son rectos: los dos extremos van en la misma fila o columna.',
  'runs-off-board': () => 'Así se saldría del tablero.',
  overlap: ({ other }, context) => `Así chocaría con ${ownShip(other, context)}.`,
  touching: ({ other }, context) =>
    `Así tocaría ${ownShip(other, context)}. Los barcos no pueden tocarse, ni por las esquinas.`,
  'wrong-length': ({ length, ship, needs }) =>
    `Eso mide ${howMany(length, 'casilla')}, pero un ${SHIP[ship]} ocupa ${needs === 1 ? 'una' : number(needs)}.`,
  'too-long': ({ length, longest }) =>
    `Eso mide ${howMany(length, 'casilla')}, pero el barco más largo ocupa ${number(longest)}.`,
  'too-short': ({ length }) => `Eso mide ${howMany(length, 'casilla')}, y no hay barcos tan cortos.`,
  'all-placed': ({ ship, length }) =>
    `No te queda ningún ${SHIP[ship]} por colocar${length ? `, y no hay otro barco de ${howMany(length, 'casilla')}` : ''}.`,
  'no-room-for-rest': () => 'Así no cabrían tus otros barcos.',
  'left-to-place': ({ ships }) => `Te falta colocar ${shipList(ships)}.`,
  'none-placed': ({ ship }) => `Todavía no hay ningún ${SHIP[ship]} colocado.`,
  'whose-fleet': ({ owner }) => `${capital(owned(owner, 'flota', 'la'))}.`,
  'ships-at': ({ ship, places }, context) =>
    `${capital((places.length > 1 ? SHIPS : SHIP)[ship])}: ${list(places.map(({ span, state }) => lying(span, context) + (state ? ` (${RESULT[state]})` : '')))}.`,
  'each-afloat': ({ ships }) => `Cada bando tiene a flote ${shipList(ships)}.`,
  afloat: ({ owner, ships }) => `${has(owner)} a flote ${shipList(ships)}.`,
  'also-afloat': ({ owner, ships }) => `${has(owner)} ${shipList(ships)}.`,
  'untouched-board': ({ owner }) => `No ha caído ningún disparo ${onBoard(owner)}.`,
  'whose-board': ({ owner }) => `${capital(onBoard(owner))}.`,
  'wounded-ships': ({ ships }, context) =>
    `Tocado, pero a flote: ${list(ships.map(({ ship, hits }) => `el ${SHIP[ship]} en ${squareList(hits, context)}`))}.`,
  'hits-at': ({ squares }, context) => `Tocado, pero a flote: ${squareList(squares, context)}.`,
  wrecks: ({ ships }) => `Hundidos: ${shipList(ships)}.`,
  'wrecks-at': ({ wrecks }, context) =>
    `${wrecks.length > 1 ? 'Hundidos' : 'Hundido'}: ${list(wrecks.map(({ ship, span }) => `un ${SHIP[ship]} ${lying(span, context)}`))}.`,
  misses: ({ count }) => `${capital(howMany(count, 'disparo'))} al agua.`,
  'misses-at': ({ squares }, context) => `Agua: ${squareList(squares, context)}.`,
  'next-for-open': () => 'Para oír las casillas libres, di "siguiente".',
  look: ({ owner, square, mark, ship }, context) => {
    const what: Readonly<Record<SeenMark, string>> = {
      water: 'está sin explorar',
      empty: 'es mar abierto',
      ship: `es parte de un ${SHIP[ship]}`,
      miss: 'fue agua',
      hit: `es un ${SHIP[ship]} tocado, aún a flote`,
      wreck: `es un ${SHIP[ship]} hundido`,
      clear: 'está descartada, porque los barcos nunca se tocan',
      awaited: 'es el disparo por el que te pregunto',
      chosen: `es ${MARK.chosen}`,
      better: `es ${MARK.better}`,
    };
    return `${capital(onBoard(owner))}, ${spoken(square, context)} ${what[mark]}.`;
  },
  line: ({ owner, line, index }, context) =>
    `${capital(LINE[line])} ${lineName(line, index, context)}, ${onBoard(owner)}.`,
  marked: ({ mark, line, squares }, context) =>
    `${capital(MARK[mark])}: ${list(squares.map((square) => along(line, square, context)))}.`,
  'rest-of-line': ({ mark }) => `El resto, ${MARK[mark]}.`,
  'whole-line': ({ mark }) => `Todo ${MARK[mark]}.`,
};
