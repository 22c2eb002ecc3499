import type { Square } from '../../../rules/square';
import { inCharacter, type SpeechContext, vary, worded, type Wordings } from '../../wording';
import { capital, lastLetter } from '../../phrases';
import type { BattleSentence, ShotGroup } from '../../sentences/battle';
import { challengeOutcome } from './challenge';
import { HER_VICTORY, herDefeat, herMiss } from './character';
import { howMany, owned, SHIP, shipList, soMany } from './nouns';
import { missionOutcome } from './voyage';
import { COLOUR, HAS, list, number, RESULT, spoken, squareList } from './words';

/** Each ends in its participle, so that one "Ich habe" serves them all. */
const SHOT_GROUPS: Wordings<ShotGroup> = {
  missed: ({ squares }, context) => `bei ${squareList(squares, context)} danebengeschossen`,
  hit: ({ at, squares }, context) =>
    `${at === 'you' && !context.brief ? 'dich ' : ''}auf ${squareList(squares, context)} getroffen`,
  'hit-ship': ({ at, ship, squares }, context) =>
    `${owned(at, SHIP[ship], 'accusative')} auf ${squareList(squares, context)} getroffen`,
  sank: ({ at, ship, squares }, context) =>
    `${owned(at, SHIP[ship], 'accusative', squares.length)} auf ${squareList(squares, context)} versenkt`,
  'sank-ships': ({ ships }) => `${shipList(ships, 'accusative')} versenkt`,
  'salvo-hit': ({ squares }, context) => `auf ${squareList(squares, context)} getroffen`,
  'hit-ships': ({ at, ships }) => `${list(ships.map((ship) => owned(at, SHIP[ship], 'accusative')))} getroffen`,
  'hit-times': ({ times }) => `${number(times)}mal getroffen`,
};

export const BATTLE: Wordings<BattleSentence> = {
  'own-miss': ({ square }, context) =>
    spoken(square, context) + vary(context, ', Wasser.', ', Wasser.', ', daneben.', ', nur Wasser.'),
  'own-hit': ({ square }, context) =>
    `${spoken(square, context)}, ${vary(context, 'Treffer!', 'Treffer!', 'getroffen!', 'ein Treffer!')}`,
  'own-named-hit': ({ square, owner, ship }, context) =>
    `${spoken(square, context)}, ${vary(
      context,
      `Treffer, ${SHIP[ship].one}!`,
      `Treffer! Das ist ${owned(owner, SHIP[ship], 'nominative')}.`,
      `Treffer auf ${owned(owner, SHIP[ship], 'dative')}!`,
      `du triffst ${owned(owner, SHIP[ship], 'accusative')}!`,
    )}`,
  'own-sinking': ({ square, owner, ship }, context) =>
    `${spoken(square, context)}, ${vary(
      context,
      `${SHIP[ship].one} versenkt!`,
      `Treffer, versenkt! Das war ${owned(owner, SHIP[ship], 'nominative')}.`,
      `versenkt! Da geht ${owned(owner, SHIP[ship], 'nominative')} unter.`,
      `versenkt! Du hast ${owned(owner, SHIP[ship], 'accusative')} erwischt.`,
    )}`,
  'to-go': ({ ships }) => `Noch ${soMany(ships)}.`,
  'her-miss': ({ square }, context) =>
    context.brief ? `Ich: ${spoken(square, context)}, Wasser.` : inCharacter(herMiss(spoken(square, context)), context),
  volley: ({ by, groups }, context) =>
    `${HAS[by]} ${list(groups.map((group) => worded(SHOT_GROUPS, group, context)))}.`,
  salvo: ({ by, shots, groups }, context) => {
    const fired = `${number(shots)}mal ${groups.length > 0 ? '' : 'ins Wasser '}geschossen`;
    return `${HAS[by]} ${list([fired, ...groups.map((group) => worded(SHOT_GROUPS, group, context))])}.`;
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
  'mission-outcome': missionOutcome,
  'your-win': ({ shots }, context) =>
    context.brief ? `Du gewinnst mit ${number(shots)} Schüssen!` : inCharacter(herDefeat(shots), context),
  'her-win': (_, context) => (context.brief ? 'Ich habe gewonnen!' : inCharacter(HER_VICTORY, context)),
  'you-gave-up': () => 'Du gibst auf, also geht dieses Spiel an mich.',
  'card-sent': () => 'Die Spielfelder findest du in der Alexa-App.',
  'no-shots-yet': () => 'Bisher ist kein Schuss gefallen.',
  'already-shot': ({ square, result }, context) =>
    `Auf ${spoken(square, context)} hast du schon geschossen: ${result === 'sunk' ? 'Da ist ein Schiff gesunken' : `Das war ${RESULT[result]}`}.`,
  'ruled-out': ({ square }, context) =>
    `${spoken(square, context)} kannst du dir sparen: Es grenzt an ein getroffenes Schiff, und Schiffe berühren sich nie.`,
  'off-board': ({ size }) =>
    `Das Feld gibt es nicht. Die Buchstaben gehen von A bis ${lastLetter(size)}, die Zahlen von eins bis ${number(size)}.`,
  'no-square': () => 'Ich habe kein Feld verstanden.',
  'name-a-square': () => 'Nenne ein Feld wie "B4", oder sag "Stopp" zum Beenden.',
  'nothing-to-undo': () => 'Es gibt nichts zurückzunehmen.',
  'taken-back': (undone, context) => `Ich habe ${takenBack(undone, context)} zurückgenommen.`,
  'kept-from-records': () => 'Dieses Spiel zählt nicht für Rekorde und Serien.',
};

/** In the accusative. */
export function takenBack(
  { own, answer }: { readonly own?: Square; readonly answer?: Square },
  context: SpeechContext,
): string {
  const answers = answer === undefined ? [] : [`deine Antwort zu ${spoken(answer, context)}`];
  const shots = own === undefined ? [] : [`deinen Schuss auf ${spoken(own, context)}`];
  return list([...answers, ...shots]) || 'deine letzte Antwort';
}
