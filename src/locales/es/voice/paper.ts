import type { Contradiction } from '../../../rules/contradiction';
import type { Answer } from '../../../rules/fleet';
import { formatSquare } from '../../../rules/notation';
import { lengthOf } from '../../../rules/rule-sets';
import { countOf, type ShipKind } from '../../../rules/ship';
import { type SpeechContext, vary, type Wordings } from '../../wording';
import { capital, longestLength } from '../../phrases';
import type { PaperSentence } from '../../sentences/paper';
import { exampleShip } from './rules';
import { howMany, list, ordinal, RESULT, SHIP, spoken, squareList } from './words';

function shipLength(ship: ShipKind, { rules }: SpeechContext): string {
  return howMany(lengthOf(rules, ship) ?? 0, 'casilla');
}

function reasonFor(contradiction: Contradiction, context: SpeechContext): string {
  const others = squareList(contradiction.squares, context);
  switch (contradiction.kind) {
    case 'touching':
      return `ese barco tocaría al que está en ${others}`;
    case 'too-long':
      return `con ${others}, ese barco mediría más de ${howMany(longestLength(context.rules), 'casilla')}, y no hay ninguno tan largo`;
    case 'too-short':
      return 'no hay barcos tan cortos';
    case 'must-sink':
      return `${others && `con ${others}, `}no puede ser parte de un barco más largo, así que estaría hundido`;
    case 'stranded':
      return `el barco que {he tocado|toqué} en ${others} no está hundido, y no tendría por dónde seguir`;
    case 'surplus':
      return `sería un ${ordinal(countOf(context.rules.fleet, contradiction.ship) + 1)} ${SHIP[contradiction.ship]}, después de ${others}`;
    case 'already-sunk':
      return `tu ${SHIP[contradiction.ship]} ya está hundido`;
    case 'out-of-reach':
      return `{he tocado|toqué} tu ${SHIP[contradiction.ship]} en ${others}, y no llega hasta ahí en línea recta`;
    case 'last-square':
      return `con ${others}, es el ${SHIP[contradiction.ship]} entero, así que estaría hundido`;
    case 'still-afloat':
      return `un ${SHIP[contradiction.ship]} ocupa ${shipLength(contradiction.ship, context)}, y este sería solo el ${ordinal(contradiction.squares.length + 1)} impacto`;
    case 'no-room':
      return `no quedaría espacio para ${contradiction.ship ? `tu ${SHIP[contradiction.ship]}` : 'todos tus barcos'}`;
  }
}

function asCorrected({ square, result, ship }: Answer, context: SpeechContext): string {
  const where = spoken(square, context);
  if (result === 'sunk') return `en ${where} hundí tu ${SHIP[ship ?? 'ship']}`;
  return ship ? `en ${where} toqué tu ${SHIP[ship]}` : `${where} era ${RESULT[result]}`;
}

export const PAPER: Wordings<PaperSentence> = {
  answered: ({ shot: { result, ship } }, context) => {
    const name = SHIP[ship ?? 'ship'];
    if (result === 'miss')
      return vary(context, '', '{He fallado|Fallé}.', 'Al agua, entonces.', '{Vaya, he fallado|Uy, fallé}.');
    if (result === 'sunk')
      return vary(context, `¡${capital(name)} hundido!`, `¡{He hundido|Hundí} tu ${name}!`, `¡A pique tu ${name}!`);
    return ship
      ? vary(context, `¡${capital(name)} tocado!`, `¡{He tocado|Toqué} tu ${name}!`, `¡Le {he dado|di} a tu ${name}!`)
      : vary(context, '¡Tocado!', '¡{He acertado|Acerté}!', '¡Te {he dado|di}!');
  },
  corrected: ({ shot }, context) => `Anotado: ${asCorrected(shot, context)}.`,
  impossible: ({ square, claim, contradiction }, context) =>
    `${spoken(square, context)} no puede ser ${claim === 'only-a-hit' ? 'solo tocado' : RESULT[claim]}: ${reasonFor(contradiction, context)}.`,
  suspects: ({ squares }, context) => `Revisa también ${squareList(squares, context)}.`,
  'how-to-correct': () => 'Si una respuesta anterior estaba mal, dime cuál, o di "revisa mi flota" y yo la busco.',
  'or-recite': () => 'O di "revisa mi flota".',
  'no-fleet-fits': () => 'De hecho, ninguna flota encaja con tus respuestas anteriores.',
  'how-to-recite': (_, { rules }) =>
    `Léeme los extremos de cada barco, como ${exampleShip(rules)}. Corregiré las respuestas, y luego olvidaré tus barcos. O di "cancelar".`,
  'all-right': () => 'Todas tus respuestas estaban bien.',
  'slips-counted': ({ count }) => `{He corregido|Corregí} ${howMany(count, 'respuesta')}.`,
  'slips-found': ({ changed }, context) =>
    `Lo {he encontrado|encontré}: ${list(changed.map((shot) => asCorrected(shot, context)))}. Ya está corregido.`,
  reopened: (_, { shown }) =>
    shown?.view.winner ? '' : 'Así que la partida sigue, y {he vuelto|volví} a esconder mis otros barcos.',
  'name-a-result': () => 'Di "agua", "tocado" o "hundido".',
  'answer-first': () => 'Primero necesito tu respuesta.',
  'other-ship': ({ square, ship }, context) =>
    `Según tus respuestas, en ${spoken(square, context)} hay un ${SHIP[ship]}, de ${shipLength(ship, context)}. Si es así, di "hundido". Si no, corrige una respuesta anterior.`,
  'shot-held': () => 'Vuelvo a tirar yo, así que tu disparo tiene que esperar.',
  'nothing-to-answer': ({ last }) =>
    last === undefined
      ? 'Todavía no he disparado.'
      : `No tengo ningún disparo pendiente. Para corregir una respuesta, di, por ejemplo, "${formatSquare(last)} era tocado".`,
  'never-shot': ({ square }, context) => `No he disparado en ${spoken(square, context)}.`,
  'not-on-paper': () => 'En esta partida yo llevo los dos tableros, así que no tienes que responder.',
  'already-on-paper': () => 'Ya estamos jugando en papel.',
};
