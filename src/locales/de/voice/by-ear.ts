import type { Quarter } from '../../../rules/regions';
import type { Direction } from '../../../rules/square';
import type { SpeechContext, Wordings } from '../../wording';
import { capital, PAUSE } from '../../phrases';
import type { EarSentence, ShipState } from '../../sentences/by-ear';
import { owned, SHIP, shipList, soMany } from './nouns';
import { COLOUR, LINE, lineName, list, number, runs, span, spoken, squareList } from './words';

const EDGE: Readonly<Record<Direction, string>> = { up: 'über', down: 'unter', left: 'links von', right: 'rechts von' };

const QUARTER: Readonly<Record<Quarter, string>> = {
  'top-left': 'oben links',
  'top-right': 'oben rechts',
  'bottom-left': 'unten links',
  'bottom-right': 'unten rechts',
};

function stateText({ state, hits }: ShipState, context: SpeechContext): string {
  return {
    hit: `auf ${squareList(hits, context)} getroffen`,
    sunk: 'versenkt',
    afloat: 'noch im Spiel',
    untouched: 'unversehrt',
  }[state];
}

export const BY_EAR: Wordings<EarSentence> = {
  wound: ({ hits, leads, ship }, context) =>
    `${ship ? `${SHIP[ship].one} getroffen` : 'Treffer'} auf ${list(hits.map((run) => span(run, context)))}. Frei: ${leads.map((lead) => spoken(lead, context)).join(', ')}.${PAUSE}`,
  guidance: ({ squares, isBesideHit, team }, context) =>
    `Frei${team ? ` für ${COLOUR[team]}` : ''}${isBesideHit && !context.brief ? ' neben dem Treffer' : ''}: ${squareList(squares, context)}.${PAUSE}`,
  'short-score': ({ sunk, lost }) => `${capital(soMany(sunk))} versenkt, ${soMany(lost)} verloren.`,
  'few-afloat': ({ ships }) => `Übrig: ${shipList(ships, 'nominative')}.`,
  'many-afloat': ({ count, biggest }) =>
    `${capital(number(count))} Schiffe übrig, das größte ein ${SHIP[biggest].one}.`,
  'most-open': ({ quarter }) => `Am meisten Platz ist ${QUARTER[quarter]}.`,
  'nothing-wounded': () => 'Gerade ist kein Schiff angeschlagen.',
  around: ({ square, open }, context) =>
    open.length > 0
      ? `Frei neben ${spoken(square, context)}: ${squareList(open, context)}.`
      : `Neben ${spoken(square, context)} ist nichts frei.`,
  'single-squares': ({ square }, context) => `Es sind nur noch einzelne Felder frei, etwa ${spoken(square, context)}.`,
  'largest-gap': ({ from, to, middle }, context) =>
    `Die größte Lücke reicht von ${span([from, to], context)}. Ihre Mitte ist ${spoken(middle, context)}.`,
  'open-line': ({ line, index, spans }, context) => {
    const name = `${LINE[line]} ${lineName(line, index, context)}`;
    return spans.length > 0 ? `Frei in ${name}: ${runs(line, spans, context)}.${PAUSE}` : `In ${name} ist nichts frei.`;
  },
  'say-next': () => 'Mit "weiter" hörst du mehr.',
  'none-open': () => 'Dort ist kein Feld mehr frei.',
  edge: ({ square, direction }, context) =>
    `So weit ${EDGE[direction]} ${spoken(square, context)} ist das Spielfeld zu Ende.`,
  'all-alike': ({ owner, ship, ...state }, context) =>
    `${capital(owned(owner, SHIP[ship], 'nominative', state.count))} ${state.count > 1 ? 'sind' : 'ist'} ${stateText(state, context)}.`,
  damage: ({ owner, ship, states }, context) =>
    `${capital(owned(owner, SHIP[ship], 'nominative', states.length))}: ${list(states.map((state) => `${soMany(state.count, SHIP[ship])} ${stateText(state, context)}`))}.`,
};
