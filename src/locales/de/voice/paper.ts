import type { Contradiction } from '../../../rules/contradiction';
import type { Answer } from '../../../rules/fleet';
import { formatSquare } from '../../../rules/notation';
import { lengthOf } from '../../../rules/rule-sets';
import { countOf, type ShipKind } from '../../../rules/ship';
import { type SpeechContext, vary, type Wordings } from '../../wording';
import { capital, longestLength } from '../../phrases';
import type { PaperSentence } from '../../sentences/paper';
import { type Case, declined, definite, howMany, NOUN, ordinal, SHIP } from './nouns';
import { list, number, RESULT, spoken, squareList } from './words';

function your(ship: ShipKind | undefined, inCase: Case): string {
  return declined('dein', SHIP[ship ?? 'ship'], inCase);
}

function shipLength(ship: ShipKind, { rules }: SpeechContext, inCase: Case): string {
  return howMany(lengthOf(rules, ship) ?? 0, NOUN.square, inCase);
}

function truthAbout({ square, result, ship }: Answer, context: SpeechContext): string {
  const at = spoken(square, context);
  if (result === 'sunk') return `${at} hat ${your(ship, 'accusative')} versenkt`;
  return `${at} war ${RESULT[result]}${ship ? ` auf ${your(ship, 'dative')}` : ''}`;
}

function reasonFor(contradiction: Contradiction, context: SpeechContext): string {
  const others = squareList(contradiction.squares, context);
  const longest = longestLength(context.rules);
  switch (contradiction.kind) {
    case 'touching':
      return `Dann würde es das Schiff auf ${others} berühren`;
    case 'too-long':
      return `Mit ${others} hätte das Schiff mindestens ${number(longest + 1)} Felder, und das längste hat ${number(longest)}`;
    case 'too-short':
      return 'So kurz ist kein Schiff';
    case 'must-sink':
      return `${others ? `Zusammen mit ${others} kann das Schiff` : 'Das Schiff kann'} nicht länger sein, also wäre es versenkt`;
    case 'stranded':
      return `Das Schiff, das ich auf ${others} getroffen habe, ist nicht versenkt und hätte keinen Platz mehr`;
    case 'surplus': {
      const nth = ordinal(countOf(context.rules.fleet, contradiction.ship) + 1);
      return `Nach ${others} wäre das schon ${definite(SHIP[contradiction.ship], 'nominative', nth)}`;
    }
    case 'already-sunk':
      return `${capital(your(contradiction.ship, 'nominative'))} ist schon versenkt`;
    case 'out-of-reach':
      return `${capital(your(contradiction.ship, 'nominative'))} wurde auf ${others} getroffen und reicht in gerader Linie nicht bis dorthin`;
    case 'last-square':
      return `Mit ${others} wäre ${definite(SHIP[contradiction.ship], 'nominative', 'ganz')} getroffen, also versenkt`;
    case 'still-afloat':
      return `${capital(your(contradiction.ship, 'nominative'))} hat ${shipLength(contradiction.ship, context, 'accusative')}, und das wäre erst der ${ordinal(contradiction.squares.length + 1)}e Treffer`;
    case 'no-room':
      return `Dann bliebe kein Platz für ${contradiction.ship ? your(contradiction.ship, 'accusative') : 'alle deine Schiffe'}`;
  }
}

const CANNOT_BE = {
  miss: 'kein Wasser',
  hit: 'kein Treffer',
  sunk: 'nicht versenkt',
  'only-a-hit': 'nicht bloß ein Treffer',
} as const;

export const PAPER: Wordings<PaperSentence> = {
  answered: ({ shot: { result, ship } }, context) => {
    const name = SHIP[ship ?? 'ship'].one;
    if (result === 'miss') return vary(context, '', 'Wasser, schade.', 'Also daneben.', 'Das war wohl nichts.');
    if (result === 'hit' && !ship) return vary(context, 'Treffer!', 'Der saß!', 'Erwischt!');
    const done = result === 'hit' ? 'getroffen' : 'versenkt';
    return vary(
      context,
      `${name} ${done}!`,
      `Ich habe ${your(ship, 'accusative')} ${done}!`,
      `${capital(your(ship, 'nominative'))} ist ${done}!`,
    );
  },
  corrected: ({ shot }, context) => `Notiert: ${truthAbout(shot, context)}.`,
  impossible: ({ square, claim, contradiction }, context) =>
    `${spoken(square, context)} kann ${CANNOT_BE[claim]} sein: ${reasonFor(contradiction, context)}.`,
  suspects: ({ squares }, context) => `Sieh dir auch ${squareList(squares, context)} an.`,
  'how-to-correct': () =>
    'War eine frühere Antwort falsch, sag mir, welche. Oder sag "prüfe meine Flotte", dann finde ich sie.',
  'or-recite': () => 'Oder sag "prüfe meine Flotte".',
  'no-fleet-fits': () => 'Schon zu deinen früheren Antworten passt keine Flotte.',
  'how-to-recite': (_, { rules }) =>
    `Lies mir von jedem Schiff Anfang und Ende vor, etwa "A1 bis A${longestLength(rules)}". Ich korrigiere die Antworten und vergesse die Schiffe wieder. Oder sag "abbrechen".`,
  'all-right': () => 'Alle deine Antworten waren richtig.',
  'slips-counted': ({ count }) => `Ich habe ${number(count)} Antworten korrigiert.`,
  'slips-found': ({ changed }, context) =>
    `Gefunden: ${list(changed.map((shot) => truthAbout(shot, context)))}. Das ist korrigiert.`,
  reopened: (_, { shown }) =>
    shown?.view.winner ? '' : 'Das Spiel geht also weiter, und ich habe meine übrigen Schiffe neu versteckt.',
  'name-a-result': () => 'Sag "Wasser", "Treffer" oder "versenkt".',
  'answer-first': () => 'Erst brauche ich deine Antwort.',
  'other-ship': ({ square, ship }, context) =>
    `Laut deinen Antworten liegt auf ${spoken(square, context)} ${howMany(1, SHIP[ship])} mit ${shipLength(ship, context, 'dative')}. Stimmt das, sag "versenkt". Sonst korrigiere eine frühere Antwort.`,
  'shot-held': () => 'Ich darf noch einmal, dein Schuss muss warten.',
  'nothing-to-answer': ({ last }) =>
    last === undefined
      ? 'Ich habe noch nicht geschossen.'
      : `Ich warte gerade auf keine Antwort. Um eine Antwort zu ändern, sag zum Beispiel "${formatSquare(last)} war ein Treffer".`,
  'never-shot': ({ square }, context) => `Auf ${spoken(square, context)} habe ich nicht geschossen.`,
  'not-on-paper': () => 'In diesem Spiel kümmere ich mich um beide Spielfelder, du musst also nicht antworten.',
  'already-on-paper': () => 'Wir spielen schon auf Papier.',
};
