import type { EarStatement } from '../../../dialog/reply/statement';
import { type Quarter, type Span, spansOf } from '../../../rules/regions';
import { typesOf } from '../../../rules/rule-sets';
import type { ShipType } from '../../../rules/ship';
import { columnOf, type Direction, rowOf, type Square, squareAt } from '../../../rules/square';
import type { Manner, Wordings } from '../../voice';
import { capital, letter, list, number, owner, shipList, spoken, squareList } from './words';

/** Gives the listener time to take in what came before. */
const PAUSE = '<break time="400ms"/>';
const MOST_KINDS_NAMED = 2;

const EDGE: Readonly<Record<Direction, string>> = { up: 'above', down: 'below', left: 'left of', right: 'right of' };

function place(quarter: Quarter): string {
  return quarter.replace('-', ' ');
}

function spanText([from, to]: Span, name: (square: Square) => string): string {
  return from === to ? name(from) : `${name(from)} to ${name(to)}`;
}

function afloatText(afloat: readonly ShipType[], manner: Manner): string {
  if (typesOf(afloat).length <= MOST_KINDS_NAMED && afloat.length <= MOST_KINDS_NAMED + 2)
    return `Afloat: ${shipList(afloat, manner).replace(/\ba /g, '')}.`;
  return `${capital(number(afloat.length))} afloat, biggest a ${afloat[0]?.kind ?? 'ship'}.`;
}

export const BY_EAR: Wordings<EarStatement> = {
  wound: ({ hits, leads, ship }, manner) => {
    const where = spansOf(hits).map((span) => spanText(span, (square) => spoken(square, manner)));
    return `${ship ? `${capital(ship)} hit` : 'Hit'} at ${list(where)}. Open: ${leads.map((lead) => spoken(lead, manner)).join(', ')}.${PAUSE}`;
  },
  'short-score': ({ sunk, lost }) =>
    `You've sunk ${sunk === 0 ? 'none' : number(sunk)}, lost ${lost === 0 ? 'none' : number(lost)}.`,
  outlook: ({ afloat, quarter }, manner) => `${afloatText(afloat, manner)} Most open water: ${place(quarter)}.`,
  'nothing-wounded': () => 'No open hits.',
  around: ({ square, open }, manner) =>
    open.length > 0
      ? `Open beside ${spoken(square, manner)}: ${squareList(open, manner)}.`
      : `Nothing is open beside ${spoken(square, manner)}.`,
  'largest-gap': ({ span: [from, to] }, manner) => {
    if (from === to) return `Only single squares are left, such as ${spoken(from, manner)}.`;
    const middle =
      squareAt(Math.floor((columnOf(from) + columnOf(to)) / 2), Math.floor((rowOf(from) + rowOf(to)) / 2)) ?? from;
    return `The biggest gap runs from ${spoken(from, manner)} to ${spoken(to, manner)}. Its middle is ${spoken(middle, manner)}.`;
  },
  'open-line': ({ line, index, spans }, manner) => {
    const name = line === 'row' ? number(index + 1) : letter(index, manner);
    const along = (square: Square): string =>
      line === 'row' ? letter(columnOf(square), manner) : number(rowOf(square) + 1);
    if (spans.length === 0) return `Nothing is open in ${line} ${name}.`;
    return `Open in ${line} ${name}: ${spans.map((span) => spanText(span, along)).join(`,${PAUSE} `)}.${PAUSE}`;
  },
  'say-next': () => 'Say "next" for more.',
  'none-open': () => 'No more squares are open there.',
  edge: ({ square, direction }, manner) => `That far ${EDGE[direction]} ${spoken(square, manner)} is off the board.`,
  damage: ({ whose, ship, states }, manner) => {
    const whoseShip = capital(owner(whose, manner));
    const words = states.map((state) =>
      typeof state === 'string' ? state : state.length > 0 ? `hit at ${squareList(state, manner)}` : 'untouched',
    );
    const kinds = [...new Set(words)];
    if (kinds.length === 1) return `${whoseShip} ${ship}${states.length > 1 ? 's are' : ' is'} ${kinds.join('')}.`;
    return `${whoseShip} ${ship}s: ${list(kinds.map((kind) => `${number(words.filter((word) => word === kind).length)} ${kind}`))}.`;
  },
};
