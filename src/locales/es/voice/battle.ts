import type { Square } from '../../../rules/square';
import { inCharacter, type Manner, vary, worded, type Wordings } from '../../manner';
import { lastLetter } from '../../phrases';
import type { BattleSentence, Deed } from '../../sentences/battle';
import { challengeOutcome } from './challenge';
import { HER_VICTORY, herDefeat, herMiss } from './character';
import {
  COLOUR,
  conjugated,
  howMany,
  list,
  number,
  numberOrNone,
  owned,
  RESULT,
  SHIP,
  shipList,
  SHIPS,
  spoken,
  squareList,
  SUBJECT,
  type Verb,
} from './words';

const MISSED: Verb = ['fallé', 'fallaste', 'falló'];
const STRUCK: Verb = ['acerté', 'acertaste', 'acertó'];
const HIT: Verb = ['toqué', 'tocaste', 'tocó'];
const SANK: Verb = ['hundí', 'hundiste', 'hundió'];
const FIRED: Verb = ['disparé', 'disparaste', 'disparó'];

const DEEDS: Wordings<Deed> = {
  missed: ({ by, squares }, manner) => `${conjugated(by, MISSED)} en ${squareList(squares, manner)}`,
  hit: ({ by, at, squares }, manner) =>
    `${at === 'you' ? `te ${conjugated(by, ['di', 'diste', 'dio'])}` : conjugated(by, STRUCK)} en ${squareList(squares, manner)}`,
  'hit-ship': ({ by, at, ship, squares }, manner) =>
    `${conjugated(by, HIT)} ${owned(at, SHIP[ship])} en ${squareList(squares, manner)}`,
  sank: ({ by, at, ship, squares }, manner) => {
    const one = by === 'you' ? `un ${SHIP[ship]}` : owned(at, SHIP[ship]);
    return `${conjugated(by, SANK)} ${squares.length > 1 ? SHIPS[ship] : one} en ${squareList(squares, manner)}`;
  },
  'sank-ships': ({ by, ships }) => `${conjugated(by, SANK)} ${shipList(ships)}`,
  'salvo-hit': ({ by, squares }, manner) => `${conjugated(by, STRUCK)} en ${squareList(squares, manner)}`,
  'hit-ships': ({ by, at, ships }) => `${conjugated(by, HIT)} ${list(ships.map((ship) => owned(at, SHIP[ship])))}`,
  'hit-times': ({ by, times }) => `${conjugated(by, STRUCK)} ${number(times)} veces`,
};

export const BATTLE: Wordings<BattleSentence> = {
  'own-miss': ({ square }, manner) =>
    spoken(square, manner) + vary(manner, ', agua.', ', agua.', ', agua.', ', al agua.'),
  'own-hit': ({ square }, manner) =>
    `${spoken(square, manner)}, ${vary(manner, '¡tocado!', '¡tocado!', '¡tocado!', '¡tocado, de lleno!')}`,
  'own-named-hit': ({ square, owner, ship }, manner) => {
    const struck = owned(owner, SHIP[ship]);
    return `${spoken(square, manner)}, ${vary(manner, `¡${SHIP[ship]} tocado!`, `¡tocado! Es ${struck}.`, `¡tocaste ${struck}!`)}`;
  },
  'own-sinking': ({ square, owner, ship }, manner) => {
    const sunk = owned(owner, SHIP[ship]);
    return `${spoken(square, manner)}, ${vary(manner, `¡${SHIP[ship]} hundido!`, `¡hundido! Era ${sunk}.`, `¡tocado y hundido! Era ${sunk}.`, `¡hundido! Se va a pique ${sunk}.`)}`;
  },
  'to-go': ({ ships }) => `${ships === 1 ? 'Falta' : 'Faltan'} ${howMany(ships, 'barco')}.`,
  'her-miss': ({ square }, manner) =>
    manner.brief ? `Yo, ${spoken(square, manner)}: agua.` : inCharacter(herMiss(spoken(square, manner)), manner),
  volley: ({ by, deeds }, manner) => `${SUBJECT[by]} ${list(deeds.map((deed) => worded(DEEDS, deed, manner)))}.`,
  salvo: ({ by, shots, deeds }, manner) => {
    const fired = `${SUBJECT[by]} ${conjugated(by, FIRED)} ${number(shots)} veces`;
    return `${fired}: ${deeds.map((deed) => worded(DEEDS, deed, manner)).join(', y ') || 'todo agua'}.`;
  },
  'nothing-sunk': () => 'Todavía no hay barcos hundidos.',
  score: ({ opponent, sunk, lost }, { brief, rules }) => {
    if (brief) return `Hundidos, ${number(sunk)}; perdidos, ${number(lost)}.`;
    const some = (count: number): string => (count === rules.fleet.length ? 'todos' : numberOrNone(count));
    const yours =
      sunk === 0
        ? 'No has hundido ningún barco'
        : `Has hundido ${sunk === rules.fleet.length ? owned(opponent, 'flota entera', 'la') : howMany(sunk, 'barco')}`;
    return `${yours}; ${SUBJECT[opponent].toLowerCase()}, ${some(lost)}.`;
  },
  'team-score': ({ team, other, sunk, lost }) =>
    `${COLOUR[team]} ${sunk === 0 ? 'no ha hundido ningún barco' : `ha hundido ${howMany(sunk, 'barco')}`}; ${COLOUR[other]}, ${numberOrNone(lost)}.`,
  'team-win': ({ winner, shots }) => `¡Gana ${COLOUR[winner]}, con ${howMany(shots, 'disparo')}!`,
  'team-gave-up': ({ winner, loser }) => `${COLOUR[loser]} se rinde, así que gana ${COLOUR[winner]}.`,
  'match-outcome': ({ won, how, shots }) =>
    ({
      sunk: won
        ? `¡Ganas el duelo, con ${howMany(shots, 'disparo')}!`
        : 'Tu flota está hundida, y tu rival gana el duelo.',
      resigned: won ? 'Tu rival abandonó, así que ¡ganas el duelo!' : 'Abandonaste, así que tu rival gana el duelo.',
      forfeited: won
        ? 'Tu rival pasó siete días sin jugar, así que ganas el duelo.'
        : 'Pasaste siete días sin jugar, así que tu rival gana el duelo.',
    })[how],
  'challenge-outcome': challengeOutcome,
  'your-win': ({ shots }, manner) =>
    manner.brief ? `¡Ganas con ${howMany(shots, 'disparo')}!` : inCharacter(herDefeat(shots), manner),
  'her-win': (_, manner) => (manner.brief ? '¡Gané!' : inCharacter(HER_VICTORY, manner)),
  'you-gave-up': () => 'Te rendiste, así que esta la gano yo.',
  'card-sent': () => 'Los tableros están en tu aplicación Alexa.',
  'no-shots-yet': () => 'Todavía no ha disparado nadie.',
  'already-shot': ({ square, result }, manner) =>
    `Ya disparaste en ${spoken(square, manner)}: ${result === 'sunk' ? 'hundiste un barco' : `fue ${RESULT[result]}`}.`,
  'ruled-out': ({ square }, manner) =>
    `No hace falta probar ${spoken(square, manner)}: está junto a un barco al que ya le diste, y los barcos nunca se tocan.`,
  'off-board': ({ size }) =>
    `Eso queda fuera del tablero. Las letras van de la A a la ${lastLetter(size)}, y los números, del 1 al ${size}.`,
  'no-square': () => 'No entendí la casilla.',
  'name-a-square': () => 'Dime una casilla, como "B4", o di "salir".',
  'nothing-to-undo': () => 'No hay nada que deshacer.',
  'taken-back': (undone, manner) => `Anulé ${takenBack(undone, manner)}.`,
  'kept-from-records': () => 'Esta partida no contará para récords ni rachas.',
};

export function takenBack(
  { own, answer }: { readonly own?: Square; readonly answer?: Square },
  manner: Manner,
): string {
  const ofAnswer = answer === undefined ? [] : [`tu respuesta sobre ${spoken(answer, manner)}`];
  const ofShot = own === undefined ? [] : [`tu disparo en ${spoken(own, manner)}`];
  return list([...ofAnswer, ...ofShot]) || 'tu última respuesta';
}
