import type { Square } from '../../../rules/square';
import { inCharacter, type Manner, vary, worded, type Wordings } from '../../manner';
import { capital, lastLetter } from '../../phrases';
import type { BattleSentence, Deed } from '../../sentences/battle';
import { challengeOutcome } from './challenge';
import { HER_VICTORY, herDefeat, herMiss } from './character';
import { howMany, owned, SHIP, shipList, soMany } from './nouns';
import { COLOUR, HAS, list, number, RESULT, spoken, squareList } from './words';

/** Each ends in its participle, so that one "Ich habe" serves them all. */
const DEEDS: Wordings<Deed> = {
  missed: ({ squares }, manner) => `auf ${squareList(squares, manner)} danebengeschossen`,
  hit: ({ at, squares }, manner) =>
    `${at === 'you' && !manner.brief ? 'dich ' : ''}auf ${squareList(squares, manner)} getroffen`,
  'hit-ship': ({ at, ship, squares }, manner) =>
    `${owned(at, SHIP[ship], 'accusative')} auf ${squareList(squares, manner)} getroffen`,
  sank: ({ at, ship, squares }, manner) =>
    `${owned(at, SHIP[ship], 'accusative', squares.length)} auf ${squareList(squares, manner)} versenkt`,
  'sank-ships': ({ ships }) => `${shipList(ships, 'accusative')} versenkt`,
  'salvo-hit': ({ squares }, manner) => `auf ${squareList(squares, manner)} getroffen`,
  'hit-ships': ({ at, ships }) => `${list(ships.map((ship) => owned(at, SHIP[ship], 'accusative')))} getroffen`,
  'hit-times': ({ times }) => `${number(times)}mal getroffen`,
};

export const BATTLE: Wordings<BattleSentence> = {
  'own-miss': ({ square }, manner) =>
    spoken(square, manner) + vary(manner, ', Wasser.', ', Wasser.', ', daneben.', ' ist Wasser.'),
  'own-hit': ({ square }, manner) =>
    `${spoken(square, manner)}, ${vary(manner, 'Treffer!', 'Treffer!', 'getroffen!', 'ein Treffer!')}`,
  'own-named-hit': ({ square, owner, ship }, manner) =>
    `${spoken(square, manner)}, ${vary(
      manner,
      `Treffer, ${SHIP[ship].one}!`,
      `Treffer! Das ist ${owned(owner, SHIP[ship], 'nominative')}.`,
      `Treffer auf ${owned(owner, SHIP[ship], 'dative')}!`,
      `du triffst ${owned(owner, SHIP[ship], 'accusative')}!`,
    )}`,
  'own-sinking': ({ square, owner, ship }, manner) =>
    `${spoken(square, manner)}, ${vary(
      manner,
      `${SHIP[ship].one} versenkt!`,
      `Treffer, versenkt! Das war ${owned(owner, SHIP[ship], 'nominative')}.`,
      `versenkt! Da geht ${owned(owner, SHIP[ship], 'nominative')} unter.`,
      `versenkt! Du hast ${owned(owner, SHIP[ship], 'accusative')} erwischt.`,
    )}`,
  'to-go': ({ ships }) => `Noch ${soMany(ships)}.`,
  'her-miss': ({ square }, manner) =>
    manner.brief ? `Ich: ${spoken(square, manner)}, Wasser.` : inCharacter(herMiss(spoken(square, manner)), manner),
  volley: ({ by, deeds }, manner) => `${HAS[by]} ${list(deeds.map((deed) => worded(DEEDS, deed, manner)))}.`,
  salvo: ({ by, shots, deeds }, manner) => {
    const fired = `${number(shots)}mal ${deeds.length > 0 ? '' : 'ins Wasser '}geschossen`;
    return `${HAS[by]} ${list([fired, ...deeds.map((deed) => worded(DEEDS, deed, manner))])}.`;
  },
  'nothing-sunk': () => 'Noch ist kein Schiff versenkt.',
  score: ({ opponent, sunk, lost }, { brief, rules }) => {
    if (brief) return `${capital(soMany(sunk))} versenkt, ${soMany(lost)} verloren.`;
    const ships = sunk === rules.fleet.length ? 'alle Schiffe' : howMany(sunk, SHIP.ship, 'accusative');
    return `Du hast ${ships} versenkt, ${opponent === 'alexa' ? 'ich' : 'dein Gegenüber'} ${lost === rules.fleet.length ? 'alle' : soMany(lost)}.`;
  },
  'team-score': ({ team, other, sunk, lost }) =>
    `${HAS[team]} ${howMany(sunk, SHIP.ship, 'accusative')} versenkt, ${COLOUR[other]} ${soMany(lost)}.`,
  'team-win': ({ winner, shots }) => `${COLOUR[winner]} gewinnt mit ${number(shots)} Schüssen!`,
  'team-gave-up': ({ winner, loser }) => `${COLOUR[loser]} gibt auf, also gewinnt ${COLOUR[winner]}.`,
  'match-outcome': ({ won, how, shots }) =>
    ({
      sunk: won
        ? `Du gewinnst das Duell mit ${number(shots)} Schüssen!`
        : 'Deine Flotte ist versenkt. Dein Gegenüber gewinnt das Duell.',
      resigned: won
        ? 'Dein Gegenüber hat aufgegeben. Du gewinnst das Duell!'
        : 'Du hast aufgegeben. Dein Gegenüber gewinnt das Duell.',
      forfeited: won
        ? 'Dein Gegenüber war sieben Tage weg, also gewinnst du das Duell.'
        : 'Du warst sieben Tage weg, also gewinnt dein Gegenüber das Duell.',
    })[how],
  'challenge-outcome': challengeOutcome,
  'your-win': ({ shots }, manner) =>
    manner.brief ? `Du gewinnst mit ${number(shots)} Schüssen!` : inCharacter(herDefeat(shots), manner),
  'her-win': (_, manner) => (manner.brief ? 'Ich gewinne!' : inCharacter(HER_VICTORY, manner)),
  'you-gave-up': () => 'Du gibst auf, also geht dieses Spiel an mich.',
  'card-sent': () => 'Die Spielfelder findest du in der Alexa-App.',
  'no-shots-yet': () => 'Bisher ist kein Schuss gefallen.',
  'already-shot': ({ square, result }, manner) =>
    `Auf ${spoken(square, manner)} hast du schon geschossen: ${result === 'sunk' ? 'Da ist ein Schiff gesunken' : `Das war ${RESULT[result]}`}.`,
  'ruled-out': ({ square }, manner) =>
    `${spoken(square, manner)} kannst du dir sparen: Es grenzt an ein getroffenes Schiff, und Schiffe berühren sich nie.`,
  'off-board': ({ size }) =>
    `Das liegt außerhalb. Die Buchstaben gehen von A bis ${lastLetter(size)}, die Zahlen von eins bis ${number(size)}.`,
  'no-square': () => 'Ich habe kein Feld verstanden.',
  'name-a-square': () => 'Nenne ein Feld wie "B4", oder sag "Stopp" zum Beenden.',
  'nothing-to-undo': () => 'Es gibt nichts zurückzunehmen.',
  'taken-back': (undone, manner) => `Ich habe ${takenBack(undone, manner)} zurückgenommen.`,
  'kept-from-records': () => 'Dieses Spiel zählt nicht für Rekorde und Serien.',
};

/** In the accusative. */
export function takenBack(
  { own, answer }: { readonly own?: Square; readonly answer?: Square },
  manner: Manner,
): string {
  const answers = answer === undefined ? [] : [`deine Antwort zu ${spoken(answer, manner)}`];
  const shots = own === undefined ? [] : [`deinen Schuss auf ${spoken(own, manner)}`];
  return list([...answers, ...shots]) || 'deine letzte Antwort';
}
