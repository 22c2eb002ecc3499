import type { Direction } from '../../../rules/square';
import type { Manner, Wordings } from '../../manner';
import { capital, PAUSE } from '../../phrases';
import type { EarSentence, ShipState } from '../../sentences/by-ear';
import { lineName, list, number, numberOrNone, runs, shipList, span, spoken, squareList, WHOSE } from './words';

const EDGE: Readonly<Record<Direction, string>> = { up: 'above', down: 'below', left: 'left of', right: 'right of' };

function stateText({ state, hits }: ShipState, manner: Manner): string {
  return state === 'hit' ? `hit at ${squareList(hits, manner)}` : state;
}

export const BY_EAR: Wordings<EarSentence> = {
  wound: ({ hits, leads, ship }, manner) =>
    `${ship ? `${capital(ship)} hit` : 'Hit'} at ${list(hits.map((run) => span(run, manner)))}. Open: ${leads.map((lead) => spoken(lead, manner)).join(', ')}.${PAUSE}`,
  'short-score': ({ sunk, lost }) => `You've sunk ${numberOrNone(sunk)}, lost ${numberOrNone(lost)}.`,
  'few-afloat': ({ ships }) => `Afloat: ${shipList(ships, '')}.`,
  'many-afloat': ({ count, biggest }) => `${capital(number(count))} afloat, biggest a ${biggest}.`,
  'most-open': ({ quarter }) => `Most open water: ${quarter.replace('-', ' ')}.`,
  'nothing-wounded': () => 'No open hits.',
  around: ({ square, open }, manner) =>
    open.length > 0
      ? `Open beside ${spoken(square, manner)}: ${squareList(open, manner)}.`
      : `Nothing is open beside ${spoken(square, manner)}.`,
  'single-squares': ({ square }, manner) => `Only single squares are left, such as ${spoken(square, manner)}.`,
  'largest-gap': ({ from, to, middle }, manner) =>
    `The biggest gap runs from ${span([from, to], manner)}. Its middle is ${spoken(middle, manner)}.`,
  'open-line': ({ line, index, spans }, manner) =>
    spans.length > 0
      ? `Open in ${line} ${lineName(line, index, manner)}: ${runs(line, spans, manner)}.${PAUSE}`
      : `Nothing is open in ${line} ${lineName(line, index, manner)}.`,
  'say-next': () => 'Say "next" for more.',
  'none-open': () => 'No more squares are open there.',
  edge: ({ square, direction }, manner) => `That far ${EDGE[direction]} ${spoken(square, manner)} is off the board.`,
  'all-alike': ({ owner, ship, ...state }, manner) =>
    `${capital(WHOSE[owner])} ${ship}${state.count > 1 ? 's are' : ' is'} ${stateText(state, manner)}.`,
  damage: ({ owner, ship, states }, manner) =>
    `${capital(WHOSE[owner])} ${ship}s: ${list(states.map((state) => `${number(state.count)} ${stateText(state, manner)}`))}.`,
};
