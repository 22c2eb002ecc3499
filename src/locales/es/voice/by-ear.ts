import type { Quarter } from '../../../rules/regions';
import type { Direction } from '../../../rules/square';
import type { Manner, Wordings } from '../../manner';
import { capital, PAUSE } from '../../phrases';
import type { EarSentence, ShipState } from '../../sentences/by-ear';
import {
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
  left: 'a la izquierda',
  right: 'a la derecha',
};

const QUARTER: Readonly<Record<Quarter, string>> = {
  'top-left': 'arriba a la izquierda',
  'top-right': 'arriba a la derecha',
  'bottom-left': 'abajo a la izquierda',
  'bottom-right': 'abajo a la derecha',
};

function stateText({ state, hits, count }: ShipState, manner: Manner): string {
  return {
    sunk: plural(count, 'hundido'),
    afloat: 'a flote',
    untouched: plural(count, 'intacto'),
    hit: `${plural(count, 'tocado')} en ${squareList(hits, manner)}`,
  }[state];
}

export const BY_EAR: Wordings<EarSentence> = {
  wound: ({ hits, leads, ship }, manner) =>
    `${ship ? `${capital(SHIP[ship])} tocado` : 'Tocado'} ${list(hits.map((run) => lying(run, manner)))}. ${plural(leads.length, 'Libre')}: ${leads.map((lead) => spoken(lead, manner)).join(', ')}.${PAUSE}`,
  'short-score': ({ sunk, lost }) => `Hundidos, ${number(sunk)}; perdidos, ${number(lost)}.`,
  'few-afloat': ({ ships }) => `A flote: ${shipList(ships)}.`,
  'many-afloat': ({ count, biggest }) => `${capital(number(count))} a flote; el mayor, un ${SHIP[biggest]}.`,
  'most-open': ({ quarter }) => `Más espacio: ${QUARTER[quarter]}.`,
  'nothing-wounded': () => 'Ningún barco tocado.',
  around: ({ square, open }, manner) =>
    open.length > 0
      ? `${plural(open.length, 'Libre')} junto a ${spoken(square, manner)}: ${squareList(open, manner)}.`
      : `No queda nada libre junto a ${spoken(square, manner)}.`,
  'single-squares': ({ square }, manner) => `Solo quedan casillas sueltas, como ${spoken(square, manner)}.`,
  'largest-gap': ({ from, to, middle }, manner) =>
    `El hueco más grande va ${lying([from, to], manner)}. Su centro es ${spoken(middle, manner)}.`,
  'open-line': ({ line, index, spans }, manner) => {
    const name = `la ${LINE[line]} ${lineName(line, index, manner)}`;
    return spans.length > 0
      ? `Libre en ${name}: ${runs(line, spans, manner)}.${PAUSE}`
      : `No queda nada libre en ${name}.`;
  },
  'say-next': () => 'Para oír más, di "siguiente".',
  'none-open': () => 'Ahí no quedan más casillas libres.',
  edge: ({ square, direction }, manner) => `Tan ${EDGE[direction]} de ${spoken(square, manner)} ya no hay tablero.`,
  'all-alike': ({ owner, ship, ...state }, manner) =>
    `${capital(state.count > 1 ? `${owned(owner, SHIPS[ship], 'los')} están` : `${owned(owner, SHIP[ship])} está`)} ${stateText(state, manner)}.`,
  damage: ({ owner, ship, states }, manner) =>
    `${capital(owned(owner, SHIPS[ship], 'los'))}: ${list(states.map((state) => `${number(state.count)} ${stateText(state, manner)}`))}.`,
};
