import type { Square } from '../../../rules/square';
import { inCharacter, type SpeechContext, vary, worded, type Wordings } from '../../wording';
import { lastLetter } from '../../phrases';
import type { BattleSentence, ShotGroup } from '../../sentences/battle';
import { challengeOutcome } from './challenge';
import { HER_VICTORY, herDefeat, herMiss } from './character';
import { missionOutcome } from './voyage';
import {
  COLOUR,
  conjugated,
  howMany,
  list,
  number,
  numberOrNone,
  owned,
  SHIP,
  shipList,
  SHIPS,
  spoken,
  squareList,
  SUBJECT,
  type Verb,
  withSubject,
} from './words';

const MISSED: Verb = ['{he fallado|fallé}', '{has fallado|fallaste}', '{ha fallado|falló}'];
const STRUCK: Verb = ['{he acertado|acerté}', '{has acertado|acertaste}', '{ha acertado|acertó}'];
const HIT: Verb = ['{he tocado|toqué}', '{has tocado|tocaste}', '{ha tocado|tocó}'];
const SANK: Verb = ['{he hundido|hundí}', '{has hundido|hundiste}', '{ha hundido|hundió}'];
const FIRED: Verb = ['{he disparado|disparé}', '{has disparado|disparaste}', '{ha disparado|disparó}'];
const GOT: Verb = ['{he dado|di}', '{has dado|diste}', '{ha dado|dio}'];

const SHOT_GROUPS: Wordings<ShotGroup> = {
  missed: ({ by, squares }, context) => `${conjugated(by, MISSED)} en ${squareList(squares, context)}`,
  hit: ({ by, at, squares }, context) =>
    `${at === 'you' ? `te ${conjugated(by, GOT)}` : conjugated(by, STRUCK)} en ${squareList(squares, context)}`,
  'hit-ship': ({ by, at, ship, squares }, context) =>
    `${conjugated(by, HIT)} ${owned(at, SHIP[ship])} en ${squareList(squares, context)}`,
  sank: ({ by, at, ship, squares }, context) => {
    const one = by === 'you' ? `un ${SHIP[ship]}` : owned(at, SHIP[ship]);
    return `${conjugated(by, SANK)} ${squares.length > 1 ? SHIPS[ship] : one} en ${squareList(squares, context)}`;
  },
  'sank-ships': ({ by, ships }) => `${conjugated(by, SANK)} ${shipList(ships)}`,
  'salvo-hit': ({ by, squares }, context) => `${conjugated(by, STRUCK)} en ${squareList(squares, context)}`,
  'hit-ships': ({ by, at, ships }) => `${conjugated(by, HIT)} ${list(ships.map((ship) => owned(at, SHIP[ship])))}`,
  'hit-times': ({ by, times }) => `${conjugated(by, STRUCK)} ${number(times)} veces`,
};

export const BATTLE: Wordings<BattleSentence> = {
  'own-miss': ({ square }, context) =>
    spoken(square, context) + vary(context, ', agua.', ', agua.', ', agua.', ', al agua.'),
  'own-hit': ({ square }, context) =>
    `${spoken(square, context)}, ${vary(context, '¡tocado!', '¡tocado!', '¡tocado!', '¡tocado de lleno!')}`,
  'own-named-hit': ({ square, owner, ship }, context) => {
    const struck = owned(owner, SHIP[ship]);
    return `${spoken(square, context)}, ${vary(context, `¡${SHIP[ship]} tocado!`, `¡tocado! Es ${struck}.`, `¡{has tocado|tocaste} ${struck}!`)}`;
  },
  'own-sinking': ({ square, owner, ship }, context) => {
    const sunk = owned(owner, SHIP[ship]);
    return `${spoken(square, context)}, ${vary(context, `¡${SHIP[ship]} hundido!`, `¡hundido! Era ${sunk}.`, `¡tocado y hundido! Era ${sunk}.`, `¡hundido! Se va a pique ${sunk}.`)}`;
  },
  'to-go': ({ ships }) => `${ships === 1 ? 'Falta' : 'Faltan'} ${howMany(ships, 'barco')}.`,
  'her-miss': ({ square }, context) =>
    context.brief
      ? `{He fallado|Fallé} en ${spoken(square, context)}.`
      : inCharacter(herMiss(spoken(square, context)), context),
  volley: ({ by, groups }, context) =>
    withSubject(by, `${list(groups.map((group) => worded(SHOT_GROUPS, group, context)))}.`),
  salvo: ({ by, shots, groups }, context) => {
    const fired = withSubject(by, `${conjugated(by, FIRED)} ${number(shots)} veces`);
    return `${fired}: ${groups.map((group) => worded(SHOT_GROUPS, group, context)).join(', y ') || 'todo agua'}.`;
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
      resigned: won
        ? 'Tu rival {ha abandonado|abandonó}. ¡Ganas el duelo!'
        : '{Has abandonado|Abandonaste}, así que tu rival gana el duelo.',
      forfeited: won
        ? 'Tu rival {ha pasado|pasó} siete días sin jugar, así que ganas el duelo.'
        : '{Has pasado|Pasaste} siete días sin jugar, así que tu rival gana el duelo.',
    })[how],
  'challenge-outcome': challengeOutcome,
  'mission-outcome': missionOutcome,
  'your-win': ({ shots }, context) =>
    context.brief ? `¡Ganas con ${howMany(shots, 'disparo')}!` : inCharacter(herDefeat(shots), context),
  'her-win': (_, context) => (context.brief ? '¡{He ganado|Gané}!' : inCharacter(HER_VICTORY, context)),
  'you-gave-up': () => 'Te {has rendido|rendiste}, así que esta la gano yo.',
  'card-sent': () => 'Los tableros están en tu aplicación Alexa.',
  'no-shots-yet': () => 'Todavía no ha disparado nadie.',
  'already-shot': ({ square, result }, context) =>
    `Ya {has disparado|disparaste} en ${spoken(square, context)}: ${{ miss: 'era agua', hit: 'tocaste un barco', sunk: 'hundiste un barco' }[result]}.`,
  'ruled-out': ({ square }, context) =>
    `No hace falta probar ${spoken(square, context)}: está junto a un barco al que ya le {has dado|diste}, y los barcos nunca se tocan.`,
  'off-board': ({ size }) =>
    `Eso queda fuera del tablero. Las letras van de la A a la ${lastLetter(size)}, y los números, del 1 al ${size}.`,
  'no-square': () => 'No {he entendido|entendí} la casilla.',
  'name-a-square': () => 'Dime una casilla, como "B4", o di "salir".',
  'nothing-to-undo': () => 'No hay nada que deshacer.',
  'taken-back': (undone, context) => `{He anulado|Anulé} ${takenBack(undone, context)}.`,
  'kept-from-records': () => 'Esta partida no contará para récords ni rachas.',
};

export function takenBack(
  { own, answer }: { readonly own?: Square; readonly answer?: Square },
  context: SpeechContext,
): string {
  const ofAnswer = answer === undefined ? [] : [`tu respuesta sobre ${spoken(answer, context)}`];
  const ofShot = own === undefined ? [] : [`tu disparo en ${spoken(own, context)}`];
  return list([...ofAnswer, ...ofShot]) || 'tu última respuesta';
}
