import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createWorld } from '../support/conversation';
import { gameOf, judge, play, type Situation } from '../support/everyday';
import { said } from './readings';

const LOCALE = 'es-ES';

async function after(...lines: string[]) {
  const echo = createWorld().echo('ann', { locale: LOCALE });
  await echo.say(...lines);
  return echo;
}

/** For each kind of speech: a situation, a sentence, and the plain phrase that it must be as good as. */
const KINDS: Record<string, [Situation, string, string][]> = {
  'a leading yes or no answers the question': [
    ['give-up', 'sí, ya me he cansado', 'sí'],
    ['give-up', 'sí, total, para lo que me queda', 'sí'],
    ['give-up', 'claro que sí, menuda paliza', 'sí'],
    ['give-up', 'no, no, lo decía de broma', 'no'],
    ['give-up', 'que no, que ha sido el niño', 'no'],
    ['give-up', 'no, quiero seguir jugando', 'no'],
  ],
  'yes, no and repeat have many forms': [
    ['give-up', 'yo diría que sí', 'sí'],
    ['give-up', 'eso es totalmente cierto', 'sí'],
    ['give-up', 'me parece que no', 'no'],
    ['give-up', 'de eso nada', 'no'],
    ['aiming', 'no he oído bien lo último', 'repite'],
  ],
  "the question's own words answer it": [
    ['give-up', 'que me rindo, sí', 'sí'],
    ['rematch', 'otra vez, otra vez', 'sí'],
    ['paper', 'no, cielo, has fallado', 'agua'],
  ],
  '"no" answers, corrects or denies': [
    ['paper', 'no, agua', 'agua'],
    ['paper', 'no me has dado', 'agua'],
    ['aiming', 'F5, no, F6', 'F6'],
    ['fired', 'que no, que he dicho B5', 'no, dije B5'],
  ],
  'a hope or a polite "si" is no condition': [
    ['aiming', 'me decido por F6, a ver si acierto', 'F6'],
    ['aiming', 'habla más despacio, si puedes', 'habla más despacio'],
  ],
  'talk around a square is no correction': [
    ['two', 'el abuelo quiere la D9', 'D9'],
    ['fired', 'bueno, pues entonces la efe dos', 'F2'],
    ['fired', 'déjame ver, F2', 'F2'],
  ],
  'two ends stand amid words': [
    ['placing', 'el crucero va desde la D1 bajando hasta la D3', 'de D1 a D3'],
    ['placing', 'uno que empiece en D1 y acabe en D3', 'de D1 a D3'],
  ],
  'ships have local names': [
    ['placing', 'fragata de E1 a E3', 'crucero de E1 a E3'],
    ['placing', 'una corbeta de E1 a E2', 'destructor de E1 a E2'],
  ],
  'letters may run down the side': [
    ['aiming', 'fila C columna 4', 'C4'],
    ['aiming', 'lee la columna tres', 'lee la fila tres'],
  ],
  'a stop may be borrowed or rude': [
    ['aiming', 'stop', 'salir'],
    ['aiming', 'cierra el pico', 'salir'],
    ['aiming', 'deja de jugar', 'salir'],
  ],
};

describe.each(Object.entries(KINDS))('%s', (_, rows) => {
  test.each(rows)('%s: "%s" is "%s"', async (situation, sentence, plain) => {
    expect(await judge({ situation, locale: LOCALE, said: sentence, means: [plain] })).toMatchObject({
      verdict: 'understood',
    });
  });
});

test("the blind chess players' names are letters", () => {
  const names = 'Anna Bella César David Eva Félix Gustav Héctor'.split(' ');
  expect(names.map((name) => said(`${name} cuatro`, 'es'))).toEqual([...'ABCDEFGH'].map((letter) => `fire ${letter}4`));
});

test.each([
  ['¿cuánto medía el acorazado?', 'ship-length ship=battleship'],
  ['¿los barcos pueden ir pegados?', 'explain topic=touching'],
  ['¿qué tan grande es el tablero?', 'explain topic=size'],
  ['háblame de los otros modos', 'explain topic=modes'],
  ['¿y en qué se diferencian?', 'explain topic=difference'],
  ['comparte mi resultado', 'share'],
  ['Azul', 'switch-player colour=blue'],
])('"%s" gets its own answer', (sentence, command) => {
  expect(said(sentence, 'es')).toBe(command);
});

test.each<[Situation, string]>([
  ['aiming', 'no dispares a B4'],
  ['aiming', 'la B4 no me late'],
  ['aiming', 'dispara a B4, no, por favor'],
  ['aiming', 'no quites los sonidos'],
  ['fired', 'no quiero deshacer'],
  ['wounded', 'no sigas por abajo'],
  ['wounded', 'baja las luces'],
  ['paper', '¿me das más agua?'],
  ['paper', '¿fue agua la anterior?'],
  ['give-up', 'si me rindo pierdo la racha'],
])('%s: "%s" changes nothing', async (situation, sentence) => {
  const { before, game } = await play(situation, LOCALE, sentence);
  expect(game).toBe(before);
});

describe('asked whether to erase everything', () => {
  async function erases(answer: string) {
    const echo = await after('nueva partida', 'B4', 'borra mis datos', answer);
    return !(await echo.storedText());
  }

  test.each(['sí', 'si', 'si por favor', 'si, estoy segura', 'sí bórralo todo'])('"%s" is a yes', async (answer) => {
    expect(await erases(answer)).toBe(true);
  });

  test.each([
    ...['si lo borras pierdo todo', 'sí lo borras pierdo todo', 'si quieres', 'Si tú lo dices', 'si seguimos'],
    ...['pues si es seguro', 'y si mañana me arrepiento', 'si vale la pena', 'si está bien', 'sí digo que sí'],
    ...['si puedes', 'si se puede, vale', 'pues si eso', 'a ver si lo borras', 'sí, no, espera', 'sí, ¿qué se borra?'],
  ])('"%s" is not', async (answer) => {
    expect(await erases(answer)).toBe(false);
  });
});

test.each(['ahorita, déjame acomodarlos', 'espera, que coloco mis barcos', 'deja que los ponga'])(
  'on paper, "%s" gives time to draw',
  async (sentence) => {
    const echo = await after('jugar en papel');
    const before = await gameOf(echo);
    expect(await echo.say(sentence)).toContain('Dibújalos en tu hoja');
    expect(await gameOf(echo)).toBe(before);
  },
);

test('"volver a mi partida" leaves the daily challenge for the game that it interrupted', async () => {
  const echo = await after('nueva partida', 'B4');
  const before = await echo.view();
  await echo.say('reto del día', 'sí');
  expect((await echo.player()).focus).toBe('challenge');
  await echo.say('quiero volver a mi partida de antes');
  expect(await echo.view()).toEqual(before);
});

test('of talk that is not for the game, at most 5% is answered, and none changes it', async () => {
  const sentences = readFileSync(join(__dirname, 'fixtures/stray-es.txt'), 'utf8')
    .split('\n')
    .slice(1, -1)
    .flatMap((line) => line.split('; '));
  const answered = sentences.filter((sentence) => said(sentence, 'es') !== 'fallback');
  expect(answered.length / sentences.length).toBeLessThanOrEqual(0.05);
  for (const sentence of answered) {
    const { before, game } = await play('wounded', LOCALE, sentence);
    expect([sentence, game]).toEqual([sentence, before]);
  }
});
