import { vary, worded, type Wordings } from '../../manner';
import { capital } from '../../phrases';
import type { Lack, Proposal, QuestionSentence } from '../../sentences/questions';
import { type Asking, asking } from '../../voice';
import { takenBack } from './battle';
import { dropQuestion, rematchQuestion } from './match';
import { FOCUS, MERIT } from './review';
import { SETTINGS } from './settings';
import {
  COLOUR,
  howMany,
  letter,
  LEVEL,
  list,
  number,
  ordinal,
  RESULT,
  SHIP,
  spelledChoice,
  spoken,
  squareList,
} from './words';

const RESULTS = '¿Agua, tocado o hundido?';

function yesOrNo(prompt: string): Asking {
  return asking(prompt, `${prompt} ¿Sí o no?`);
}

const LACKS: Wordings<Lack> = {
  square: () => '¿Qué casilla?',
  'one-at-a-time': () => 'Una casilla a la vez. ¿Cuál?',
  choice: ({ squares }, manner) => `¿Cuál: ${squareList(squares, manner, 'or')}?`,
  spelling: ({ squares, columns }, manner) =>
    `Oí ${squareList(squares, manner, 'or')}. ¿${spelledChoice(columns, manner)}?`,
  number: ({ columns }, manner) => {
    const letters = columns.map((column) => letter(column, manner));
    return `Columna ${list(letters, 'or')}. ¿Qué número?`;
  },
  letter: ({ row }) => `Fila ${number(row + 1)}. ¿Qué letra?`,
};

const PROPOSALS: Wordings<Proposal> = {
  fire: ({ square }, manner) => `¿Disparas en ${spoken(square, manner)}?`,
  answer: ({ result }) => `¿Mi disparo fue ${RESULT[result]}?`,
  correct: ({ square, result }, manner) => `¿${spoken(square, manner)} era ${RESULT[result]}?`,
  undo: (undone, manner) => `¿Anulo ${takenBack(undone, manner)}?`,
  'lift-ship': ({ ship }) => `¿Quito tu ${ship ? SHIP[ship] : 'último barco'}?`,
  recite: () => 'Si me lees tu flota, busco las respuestas equivocadas y las corrijo. ¿Lo hacemos?',
  level: ({ level }) => `¿Cambio al nivel ${LEVEL[level]}?`,
  settings: ({ settings }, manner) =>
    `Quedaría así. ${settings.map((setting) => worded(SETTINGS, setting, manner)).join(' ')} ¿Lo cambio?`,
  adjust: ({ setting, by }) =>
    setting === 'level' ? `¿${by > 0 ? 'Subo' : 'Bajo'} el nivel?` : `¿Hablo más ${by > 0 ? 'rápido' : 'despacio'}?`,
  start: () => '¿Empezamos una partida nueva?',
  placement: ({ placement }) =>
    ({ paper: '¿Jugamos en papel?', aloud: '¿Colocas tú tus barcos?', automatic: '¿Coloco yo tus barcos?' })[placement],
  square: ({ square }, manner) => `¿Quisiste decir ${spoken(square, manner)}?`,
  that: () => '¿Quisiste decir eso?',
};

type Shot = QuestionSentence & { readonly kind: 'shot' | 'salvo-shot' };

function where({ against }: Shot): string {
  return against ? { alexa: ' contra mí', person: ' en el duelo' }[against] : '';
}

function askingForShot(shot: Shot, prompt: string): Asking {
  const { team } = shot;
  return team
    ? asking(`${COLOUR[team]}, ${prompt}`, `${COLOUR[team]}, dime una casilla, como "B4". ¿Dónde disparas?`)
    : asking(
        prompt.replace(/\p{L}/u, capital),
        `Dime una casilla, como "B4", o di "déjame pensar". ¿Dónde disparas${where(shot)}?`,
      );
}

export const QUESTIONS: Wordings<QuestionSentence, Asking> = {
  play: () => asking('¿Empezamos una partida?', 'Di "nueva partida" o "ayuda". ¿Empezamos?'),
  'play-again': () => asking('¿Jugamos otra?', '¿Quieres jugar otra partida?'),
  continue: () => asking('¿Seguimos, o empezamos una partida nueva?'),
  abandon: ({ settings: { placement }, inMatch, focus }) => {
    if (focus === 'together') return yesOrNo('¿Dejamos la partida de dos jugadores y empezamos otra?');
    const question = `¿Dejas tu partida contra mí y empezamos otra${placement === 'paper' ? ' en papel' : ''}?`;
    return yesOrNo(inMatch ? `Tu duelo sigue de todos modos. ${question}` : question);
  },
  'give-up': ({ opponent }) =>
    yesOrNo(
      {
        alexa: 'Contará como derrota. ¿Te rindes en tu partida contra mí?',
        person: 'Contará como derrota. ¿Abandonas el duelo?',
        challenge: 'No hay segundo intento. ¿Abandonas el reto de hoy?',
        red: '¿Azul se rinde y deja ganar a Rojo?',
        blue: '¿Rojo se rinde y deja ganar a Azul?',
      }[opponent],
    ),
  'other-game': ({ to }) => yesOrNo(`¿Volvemos a ${FOCUS[to]}?`),
  where: () => asking('¿La otra persona juega "aquí", o "en su propio Echo"?'),
  erase: () =>
    yesOrNo(
      'Esto borra para siempre las partidas, los ajustes y el historial de todas las personas de esta cuenta, y abandona cualquier duelo. ¿Lo borro todo?',
    ),
  shot: (shot, manner) => {
    if (shot.team || shot.against) return askingForShot(shot, `¿dónde disparas${where(shot)}?`);
    return askingForShot(
      shot,
      shot.again
        ? vary(manner, '¿Y ahora?', '¿Y ahora?', 'Repites. ¿Dónde?', '¿Dónde sigues?')
        : vary(manner, '¿Y tú?', '¿Dónde disparas?', '¿Tu disparo?', '¿Dónde tiras?'),
    );
  },
  'salvo-shot': (shot, { brief }) => {
    const [shots, left, there] = [howMany(shot.left, 'disparo'), number(shot.left), where(shot)];
    const prompts = {
      only: `¿tu único disparo${there}?`,
      first: brief ? `${shots}${there}. ¿Dónde?` : `tienes ${shots}${there}. ¿El primero?`,
      middle: brief ? `¿otros ${left}${there}?` : `te quedan ${shots}${there}. ¿Siguiente?`,
      last: `¿último disparo${there}?`,
    };
    return askingForShot(shot, prompts[shot.stage]);
  },
  offer: ({ why, square, instead, merit }, manner) => {
    const target = spoken(square, manner);
    const plain = `¿Disparas en ${target}?`;
    if (merit) return asking(`Yo probaría ${target}. ${MERIT[merit]} ¿Disparas ahí?`, yesOrNo(plain).reprompt);
    if (instead !== undefined) return yesOrNo(`¿Anulo ${spoken(instead, manner)} y disparas en ${target}?`);
    return yesOrNo(
      { hint: `Yo probaría ${target}. ¿Disparas ahí?`, echo: `¿Tú también disparas en ${target}?`, meant: plain }[why],
    );
  },
  answer: ({ square, stage, left }, manner) => {
    const shot = spoken(square, manner);
    const calls = {
      only: [`Disparo en ${shot}.`, `Mi disparo es ${shot}.`],
      first: [`Tengo ${howMany(left, 'disparo')}. El primero, ${shot}.`],
      middle: [`El siguiente, ${shot}.`],
      last: [`El último, ${shot}.`],
      still: [`Mi disparo sigue siendo ${shot}.`],
    };
    return asking(
      vary(manner, `Yo, ¿${shot}?`, ...calls[stage].map((call) => `${call} ${RESULTS}`)),
      `Disparé en ${spoken(square, { ...manner, spelling: true })}. ${RESULTS}`,
    );
  },
  ship: ({ ship, length, nth }, { brief }) => {
    const question = `¿Dónde va tu ${nth ? `${ordinal(nth)} ` : ''}${SHIP[ship]}, de ${howMany(length, 'casilla')}?`;
    return asking(
      brief ? `¿${capital(SHIP[ship])}?` : question,
      `Dime los extremos del barco, o di "coloca el resto". ${question}`,
    );
  },
  'which-ship': ({ ships }) => {
    const names = ships.map((ship) => SHIP[ship]);
    return asking('¿Qué barco?', `¿Qué barco era: ${list(names, 'or')}?`);
  },
  confirm: ({ proposal }, manner) => yesOrNo(worded(PROPOSALS, proposal, manner)),
  side: ({ square }, manner) =>
    asking(`¿A qué lado de ${spoken(square, manner)}: "izquierda", "derecha", "arriba" o "abajo"?`),
  result: ({ square }, manner) => asking(`¿Qué era ${spoken(square, manner)}: agua, tocado o hundido?`),
  heading: ({ square }, manner) => asking(`Desde ${spoken(square, manner)}, ¿"horizontal" o "vertical"?`),
  square: ({ lack, otherEnd }, manner) =>
    asking(`${otherEnd ? 'Ahora, el otro extremo. ' : ''}${worded(LACKS, lack, manner)}`),
  'which-to-move': ({ ship, squares }, manner) =>
    asking(`¿Qué ${SHIP[ship]}: el que está en ${squareList(squares, manner, 'or')}?`),
  'which-line': () => asking('¿Qué fila o columna?'),
  'which-column': ({ columns }, manner) => asking(`¿Columna ${spelledChoice(columns, manner)}?`),
  'where-to-place': ({ ship }) => asking(`¿Dónde va el ${SHIP[ship]}?`),
  check: ({ awaiting }, { brief }) => {
    const question = {
      guest: '¿Miro si alguien se unió?',
      answer: '¿Miro si ya respondió?',
      move: '¿Miro si ya jugó?',
    }[awaiting];
    return asking(brief ? '¿Miro otra vez?' : question, `Di "novedades", o "salir" para volver más tarde. ${question}`);
  },
  code: () => asking('¿Cuál es el código de seis cifras?'),
  rematch: (question) => yesOrNo(rematchQuestion(question)),
  'drop-invitation': (question) => yesOrNo(dropQuestion(question)),
  'say-again': () => asking('¿Me lo repites?'),
  recheck: () => yesOrNo('¿Miro cómo va la partida?'),
};
