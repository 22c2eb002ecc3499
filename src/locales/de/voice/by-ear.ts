import type { Quarter } from '../../../rules/regions';
import type { Direction } from '../../../rules/square';
import type { Manner, Wordings } from '../../manner';
import { capital, PAUSE } from '../../phrases';
import type { EarSentence, ShipState } from '../../sentences/by-ear';
import { owned, SHIP, shipList, soMany } from './nouns';
import { LINE, lineName, list, number, runs, span, spoken, squareList } from './words';

const EDGE: Readonly<Record<Direction, string>> = { up: 'über', down: 'unter', left: 'links von', right: 'rechts von' };

const QUARTER: Readonly<Record<Quarter, string>> = {
  'top-left': 'oben links',
  'top-right': 'oben rechts',
  'bottom-left': 'unten links',
  'bottom-right': 'unten rechts',
};

function stateText({ state, hits }: ShipState, manner: Manner): string {
  return {
    hit: `auf ${squareList(hits, manner)} getroffen`,
    sunk: 'versenkt',
    afloat: 'noch im Spiel',
    untouched: 'unversehrt',
  }[state];
}

export const BY_EAR: Wordings<EarSentence> = {
  wound: ({ hits, leads, ship }, manner) =>
    `${ship ? `${SHIP[ship].one} getroffen` : 'Treffer'} auf ${list(hits.map((run) => span(run, manner)))}. Frei: ${leads.map((lead) => spoken(lead, manner)).join(', ')}.${PAUSE}`,
  'short-score': ({ sunk, lost }) => `${capital(soMany(sunk))} versenkt, ${soMany(lost)} verloren.`,
  'few-afloat': ({ ships }) => `Übrig: ${shipList(ships, 'nominative')}.`,
  'many-afloat': ({ count, biggest }) =>
    `${capital(number(count))} Schiffe übrig, das größte ein ${SHIP[biggest].one}.`,
  'most-open': ({ quarter }) => `Am meisten Platz: ${QUARTER[quarter]}.`,
  'nothing-wounded': () => 'Keine offenen Treffer.',
  around: ({ square, open }, manner) =>
    open.length > 0
      ? `Frei neben ${spoken(square, manner)}: ${squareList(open, manner)}.`
      : `Neben ${spoken(square, manner)} ist nichts frei.`,
  'single-squares': ({ square }, manner) => `Es sind nur noch einzelne Felder frei, etwa ${spoken(square, manner)}.`,
  'largest-gap': ({ from, to, middle }, manner) =>
    `Die größte Lücke reicht von ${span([from, to], manner)}. Ihre Mitte ist ${spoken(middle, manner)}.`,
  'open-line': ({ line, index, spans }, manner) => {
    const name = `${LINE[line]} ${lineName(line, index, manner)}`;
    return spans.length > 0 ? `Frei in ${name}: ${runs(line, spans, manner)}.${PAUSE}` : `In ${name} ist nichts frei.`;
  },
  'say-next': () => 'Für mehr sag "weiter".',
  'none-open': () => 'Dort ist kein Feld mehr frei.',
  edge: ({ square, direction }, manner) =>
    `So weit ${EDGE[direction]} ${spoken(square, manner)} ist das Spielfeld zu Ende.`,
  'all-alike': ({ owner, ship, ...state }, manner) =>
    `${capital(owned(owner, SHIP[ship], 'nominative', state.count))} ${state.count > 1 ? 'sind' : 'ist'} ${stateText(state, manner)}.`,
  damage: ({ owner, ship, states }, manner) =>
    `${capital(owned(owner, SHIP[ship], 'nominative', states.length))}: ${list(states.map((state) => `${soMany(state.count, SHIP[ship])} ${stateText(state, manner)}`))}.`,
};
