import type { Quarter } from '../../../rules/regions';
import type { Direction } from '../../../rules/square';
import type { SpeechContext, Wordings } from '../../wording';
import { capital, PAUSE } from '../../phrases';
import type { EarSentence, ShipState } from '../../sentences/by-ear';
import {
  COLOUR,
  LINE,
  lineName,
  list,
  lying,
  number,
  owned,
  plural,
  runs,
  SHIP,
  shipList,
  SHIPS,
  spoken,
  squareList,
} from './words';

const EDGE: Readonly<Record<Direction, string>> = {
  up: 'arriba',
  down: 'abajo',
  left: 'la izquierda',
  right: 'la derecha',
};

const QUARTER: Readonly<Record<Quarter, string>> = {
  'top-left': 'arriba a la izquierda',
  'top-right': 'arriba a la derecha',
  'bottom-left': 'abajo a la izquierda',
  'bottom-right': 'abajo a la derecha',
};

function stateText({ state, hits, count }: ShipState, context: SpeechContext): string {
  return {
    sunk: plural(count, 'hundido'),
    afloat: 'a flote',
    untouched: plural(count, 'intacto'),
    hit: `${plural(count, 'tocado')} en ${squareList(hits, context)}`,
  }[state];
}

export const BY_EAR: Wordings<EarSentence> = {
  wound: ({ hits, leads, ship }, context) =>
    `${ship ? `${capital(SHIP[ship])} tocado` : 'Tocado'} ${list(hits.map((run) => lying(run, context)))}. ${plural(leads.length, 'Libre')}: ${leads.map((lead) => spoken(lead, context)).join(', ')}.${PAUSE}`,
  guidance: ({ squares, isBesideHit, team }, context) =>
    `${plural(squares.length, 'Libre')}${team ? ` para ${COLOUR[team]}` : ''}${isBesideHit && !context.brief ? ' junto al barco tocado' : ''}: ${squareList(squares, context)}.${PAUSE}`,
  'short-score': ({ sunk, lost }) => `Hundidos, ${number(sunk)}; perdidos, ${number(lost)}.`,
  'few-afloat': ({ ships }) => `A flote: ${shipList(ships)}.`,
  'many-afloat': ({ count, biggest }) => `Quedan ${number(count)}; el mayor, un ${SHIP[biggest]}.`,
  'most-open': ({ quarter }) => `Hay más espacio ${QUARTER[quarter]}.`,
  'nothing-wounded': () => 'Ningún barco tocado.',
  around: ({ square, open }, context) =>
    open.length > 0
      ? `${plural(open.length, 'Libre')} junto a ${spoken(square, context)}: ${squareList(open, context)}.`
      : `No queda nada libre junto a ${spoken(square, context)}.`,
  'single-squares': ({ square }, context) => `Solo quedan casillas sueltas, como ${spoken(square, context)}.`,
  'largest-gap': ({ from, to, middle }, context) =>
    `El hueco más grande va ${lying([from, to], context)}. Su centro es ${spoken(middle, context)}.`,
  'open-line': ({ line, index, spans }, context) => {
    const name = `la ${LINE[line]} ${lineName(line, index, context)}`;
    const open = spans.map((run) => `${run[0] === run[1] ? '' : 'desde '}${runs(line, [run], context)}`);
    return spans.length > 0
      ? `Libre en ${name}: ${open.join(`,${PAUSE} `)}.${PAUSE}`
      : `No queda nada libre en ${name}.`;
  },
  'say-next': () => 'Para oír más, di "siguiente".',
  'none-open': () => 'Ahí no quedan más casillas libres.',
  edge: ({ square, direction }, context) =>
    `Desde ${spoken(square, context)} hacia ${EDGE[direction]}, ese disparo se sale del tablero.`,
  'all-alike': ({ owner, ship, ...state }, context) =>
    `${capital(state.count > 1 ? `${owned(owner, SHIPS[ship], 'los')} están` : `${owned(owner, SHIP[ship])} está`)} ${stateText(state, context)}.`,
  damage: ({ owner, ship, states }, context) =>
    `${capital(owned(owner, SHIPS[ship], 'los'))}: ${list(states.map((state) => `${number(state.count)} ${stateText(state, context)}`))}.`,
};
