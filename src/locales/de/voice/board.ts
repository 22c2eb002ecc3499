import type { SpeechContext, Wordings } from '../../wording';
import { capital, longestLength } from '../../phrases';
import type { BoardSentence, LocatedShip, SeenMark } from '../../sentences/board';
import type { Party } from '../../sentences/parts';
import { bare, declined, definite, howMany, NOUN, owned, SHIP, shipList, soMany } from './nouns';
import { GAME } from './rules';
import { along, HAS, LINE, lineName, list, number, span, spoken, squareList } from './words';

const MARK: Readonly<Record<SeenMark, string>> = {
  water: 'noch frei',
  empty: 'leer',
  ship: 'Schiff',
  miss: 'Wasser',
  hit: 'Treffer',
  wreck: 'versenkt',
  clear: 'ausgeschlossen',
  awaited: 'mein aktueller Schuss',
  chosen: 'der gewählte Schuss',
  better: 'ein besserer Schuss',
};

const STATE = { hit: ' (getroffen)', sunk: ' (versenkt)' } as const;

/** In the accusative. */
function ownShip(other: LocatedShip | undefined, context: SpeechContext): string {
  return other
    ? `${owned('you', SHIP[other.ship], 'accusative')} auf ${span(other.span, context)}`
    : 'ein anderes Schiff';
}

function onBoard(owner: Party): string {
  return `auf ${owned(owner, NOUN.board, 'dative')}`;
}

function long(length: number): string {
  return `${howMany(length, NOUN.square, 'accusative')} lang`;
}

export const BOARD: Wordings<BoardSentence> = {
  'how-to-place': (_, { rules }) =>
    `Nenne von jedem Schiff Anfang und Ende, etwa "A1 bis A${longestLength(rules)}", oder sag jederzeit "verteile den Rest".`,
  'ship-length': ({ ship, length }) => `Ein ${SHIP[ship].one} ist ${howMany(length, NOUN.square, 'accusative')} lang.`,
  'unknown-ship': ({ ship, fleet }, { rules }) =>
    `Im ${GAME[rules.name].in} gibt es ${typeof ship === 'number' ? `kein Schiff mit ${howMany(ship, NOUN.square, 'dative')}` : declined('kein', SHIP[ship], 'accusative')}. Die Flotte besteht aus ${shipList(fleet, 'dative')}.`,
  'ship-placed': (placed, context) => `${SHIP[placed.ship].one}, ${span(placed.span, context)}.`,
  'placed-so-far': ({ ships }, { rules }) =>
    `Du hast ${soMany(ships)} von ${number(rules.fleet.length)} Schiffen gesetzt.`,
  'fleet-ready': () => 'Deine Flotte ist bereit.',
  'fleet-dealt': () => 'Ich habe deine Schiffe verteilt. Du kannst jederzeit fragen: "wo sind meine Schiffe".',
  'rest-placed': () => 'Den Rest habe ich verteilt. Du kannst jederzeit fragen: "wo sind meine Schiffe".',
  shuffled: () => 'Ich habe deine Flotte neu verteilt.',
  'same-fleet': () => 'Deine Schiffe liegen wie beim letzten Mal.',
  'no-last-fleet': () => 'Ich kenne noch keine Aufstellung von dir.',
  'place-first': () => 'Setzen wir erst deine Schiffe.',
  'already-placed': () => 'Deine Flotte steht schon. Um sie neu aufzustellen, sag "Schiffe selbst setzen".',
  'too-late-to-arrange': () => 'Es wird schon geschossen, also bleiben die Schiffe, wo sie sind.',
  'ships-on-paper': () => 'Deine Schiffe stehen auf deinem Zettel, und den sehe ich nicht.',
  'fleet-secret': () => 'Das bleibt bis zum Spielende geheim.',
  'no-such-ship': () => 'So ein Schiff liegt nicht auf deinem Spielfeld.',
  'ship-removed': ({ ship }) => `Ich habe ${definite(SHIP[ship], 'accusative')} zurückgenommen.`,
  'not-straight': () => 'Schiffe sind gerade: Beide Enden müssen in derselben Reihe oder Spalte liegen.',
  'runs-off-board': () => 'Das würde über den Rand ragen.',
  overlap: ({ other }, context) => `Das würde ${ownShip(other, context)} überdecken.`,
  touching: ({ other }, context) =>
    `Das würde ${ownShip(other, context)} berühren. Das ist nicht erlaubt, auch nicht über Eck.`,
  'wrong-length': ({ length, ship, needs }) =>
    `Das ist ${long(length)}, aber ${howMany(1, SHIP[ship])} hat ${howMany(needs, NOUN.square, 'accusative')}.`,
  'too-long': ({ length, longest }) => `Das ist ${long(length)}, aber das längste Schiff hat ${number(longest)}.`,
  'too-short': ({ length }) => `Das ist ${long(length)}, aber so kurz ist kein Schiff.`,
  'all-placed': ({ ship, length }) =>
    `Du hast ${declined('kein', SHIP[ship], 'accusative')} mehr zu setzen${length ? `, und kein anderes Schiff ist ${long(length)}` : ''}.`,
  'no-room-for-rest': () => 'Dann bliebe kein Platz für deine anderen Schiffe.',
  'left-to-place': ({ ships }) => `Du musst noch ${shipList(ships, 'accusative')} setzen.`,
  'none-placed': ({ ship }) => `Es ist noch ${declined('kein', SHIP[ship], 'nominative')} gesetzt.`,
  'whose-fleet': ({ owner }) => `${capital(owned(owner, NOUN.fleet, 'nominative'))}.`,
  'ships-at': ({ ship, places }, context) =>
    `${bare(SHIP[ship], places.length)}: ${list(places.map((place) => span(place.span, context) + (place.state ? STATE[place.state] : '')))}.`,
  'each-afloat': ({ ships }) => `Beide Seiten haben noch ${shipList(ships, 'accusative')}.`,
  afloat: ({ owner, ships }) => `${HAS[owner]} ${shipList(ships, 'accusative')} übrig.`,
  'also-afloat': ({ owner, ships }) => `${HAS[owner]} ${shipList(ships, 'accusative')}.`,
  'untouched-board': ({ owner }) => `${capital(onBoard(owner))} ist noch kein Schuss gefallen.`,
  'whose-board': ({ owner }) => `${capital(onBoard(owner))}.`,
  'wounded-ships': ({ ships }, context) =>
    `Getroffen, aber nicht versenkt: ${list(ships.map(({ ship, hits }) => `${definite(SHIP[ship], 'nominative')} auf ${squareList(hits, context)}`))}.`,
  'hits-at': ({ squares }, context) => `Getroffen, aber nicht versenkt: ${squareList(squares, context)}.`,
  wrecks: ({ ships }) => `Versenkt: ${shipList(ships, 'nominative')}.`,
  'wrecks-at': ({ wrecks }, context) =>
    `Versenkt: ${list(wrecks.map((wreck) => `${howMany(1, SHIP[wreck.ship])} auf ${span(wreck.span, context)}`))}.`,
  misses: ({ count }) => `${capital(number(count))} Fehlschüsse.`,
  'misses-at': ({ squares }, context) => `Wasser: ${squareList(squares, context)}.`,
  'next-for-open': () => 'Sag "weiter", dann nenne ich die freien Felder.',
  look: ({ owner, square, mark, ship }, context) => {
    const what: Readonly<Record<SeenMark, string>> = {
      ...MARK,
      ship: owned(owner, SHIP[ship], 'nominative'),
      hit: `ein Treffer auf ${howMany(1, SHIP[ship], 'dative')}, noch nicht versenkt`,
      wreck: `${howMany(1, SHIP[ship])}, schon versenkt`,
      clear: 'ausgeschlossen, weil sich Schiffe nie berühren',
      awaited: 'der Schuss, nach dem ich frage',
    };
    return `${capital(onBoard(owner))} ist ${spoken(square, context)} ${what[mark]}.`;
  },
  line: ({ owner, line, index }, context) => `${LINE[line]} ${lineName(line, index, context)} ${onBoard(owner)}.`,
  marked: ({ mark, line, squares }, context) =>
    `${capital(MARK[mark])} bei ${list(squares.map((square) => along(line, square, context)))}.`,
  'rest-of-line': ({ mark }) => `Der Rest ist ${MARK[mark]}.`,
  'whole-line': ({ mark }) => `Alles ist ${MARK[mark]}.`,
};
