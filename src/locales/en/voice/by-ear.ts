import type { Direction } from '../../../rules/square';
import type { SpeechContext, Wordings } from '../../wording';
import { capital, PAUSE } from '../../phrases';
import type { EarSentence, ShipState } from '../../sentences/by-ear';
import { lineName, list, number, numberOrNone, runs, shipList, span, spoken, squareList, WHOSE } from './words';

const EDGE: Readonly<Record<Direction, string>> = { up: 'above', down: 'below', left: 'left of', right: 'right of' };

function stateText({ state, hits }: ShipState, context: SpeechContext): string {
  return state === 'hit' ? `hit at ${squareList(hits, context)}` : state;
}

export const BY_EAR: Wordings<EarSentence> = {
  wound: ({ hits, leads, ship }, context) =>
    `${ship ? `${capital(ship)} hit` : 'Hit'} at ${list(hits.map((run) => span(run, context)))}. Open: ${leads.map((lead) => spoken(lead, context)).join(', ')}.${PAUSE}`,
  guidance: ({ squares, isBesideHit, team }, context) => {
    const where = isBesideHit ? ` beside ${WHOSE[team ?? 'you']} hit` : team ? ` for ${capital(team)}` : '';
    return `Open${context.brief && !team ? '' : where}: ${squareList(squares, context)}.${PAUSE}`;
  },
  'short-score': ({ sunk, lost }) => `You've sunk ${numberOrNone(sunk)}, lost ${numberOrNone(lost)}.`,
  'few-afloat': ({ ships }) => `Afloat: ${shipList(ships, '')}.`,
  'many-afloat': ({ count, biggest }) => `${capital(number(count))} afloat, biggest a ${biggest}.`,
  'most-open': ({ quarter }) => `Most open water: ${quarter.replace('-', ' ')}.`,
  'nothing-wounded': () => 'No open hits.',
  around: ({ square, open }, context) =>
    open.length > 0
      ? `Open beside ${spoken(square, context)}: ${squareList(open, context)}.`
      : `Nothing is open beside ${spoken(square, context)}.`,
  'single-squares': ({ square }, context) => `Only single squares are left, such as ${spoken(square, context)}.`,
  'largest-gap': ({ from, to, middle }, context) =>
    `The biggest gap runs from ${span([from, to], context)}. Its middle is ${spoken(middle, context)}.`,
  'open-line': ({ line, index, spans }, context) =>
    spans.length > 0
      ? `Open in ${line} ${lineName(line, index, context)}: ${runs(line, spans, context)}.${PAUSE}`
      : `Nothing is open in ${line} ${lineName(line, index, context)}.`,
  'say-next': () => 'Say "next" for more.',
  'none-open': () => 'No more squares are open there.',
  edge: ({ square, direction }, context) => `That far ${EDGE[direction]} ${spoken(square, context)} is off the board.`,
  'all-alike': ({ owner, ship, ...state }, context) =>
    `${capital(WHOSE[owner])} ${ship}${state.count > 1 ? 's are' : ' is'} ${stateText(state, context)}.`,
  damage: ({ owner, ship, states }, context) =>
    `${capital(WHOSE[owner])} ${ship}s: ${list(states.map((state) => `${number(state.count)} ${stateText(state, context)}`))}.`,
};
