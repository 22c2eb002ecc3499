import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createWorld } from '../support/conversation';
import { judge, play, type Situation } from '../support/everyday';
import { decodeIntent, routed, said } from './readings';

// The sentences are model-labelled examples, not recordings.

const locale = 'de-DE';

/** Each row has a situation, a plain phrase, and sentences that must do just what it does. */
const KINDS: Record<string, [Situation, string, string][]> = {
  'a leading yes or no answers the question': [
    ['give-up', 'nein', 'nee, ich hab doch nur Quatsch gemacht; nein nein, das war bloß ein Witz'],
    ['give-up', 'ja', 'ja, ich hab genug; jawohl, die Partie ist gelaufen; ja, das wird eh nichts mehr'],
  ],
  "the question's own words answer it": [
    ['give-up', 'ja', 'ich gebe auf'],
    ['rematch', 'ja', 'nochmal, nochmal'],
    ['paper', 'Wasser', 'nein, mein Kind, daneben'],
    ['paper', 'Treffer', 'oh nein, getroffen; oh weh, Treffer'],
  ],
  'yes, no and "repeat" have many forms': [
    ['give-up', 'ja', 'freilich; das ist völlig richtig; meine Antwort ist ja; ich stimme zu; na logo'],
    ['give-up', 'nein', 'keineswegs; ganz bestimmt nicht; ich sage nein; kommt nicht in Frage; das stimmt nicht'],
    ['aiming', 'wiederholen', "sag's noch einmal; könnten Sie den Satz wiederholen; das hab ich net mitgekriegt"],
  ],
  'talk around a square is no correction': [
    ['fired', 'G2', 'na, dann halt G zwo; ich nehm halt G2'],
    ['two', 'E8', 'Oma möchte E acht'],
  ],
  'two ends are found amid words': [
    ['placing', 'D1 bis D3', 'der Kreuzer reicht von D eins hinunter bis D drei; es beginnt auf D1 und endet auf D3'],
  ],
  'ships have local names': [['placing', 'D1 bis D3', 'Fregatte von D1 bis D3; Dreier auf D1 senkrecht']],
  'letters may run down the side': [
    ['aiming', 'E6', 'Zeile E Spalte sechs'],
    ['aiming', 'lies Reihe fünf vor', 'lies Spalte fünf vor; lies die fünfte Reihe vor'],
  ],
  'a stop may be borrowed or rude': [['aiming', 'Stopp', 'stop; halt die Klappe; halts Maul; beende das Spiel; baba']],
  'a narrow question gets one fact': [
    ['aiming', 'wie lang ist ein Zerstörer', 'wie lang war noch mal der Zerstörer'],
    ['aiming', 'dürfen sich Schiffe berühren', 'können zwei Schiffe aneinander liegen'],
    ['aiming', 'welche Spielarten gibt es', 'erzähl mir was über die anderen Varianten'],
  ],
};

describe.each(Object.entries(KINDS))('%s', (_, rows) => {
  const cases = rows.flatMap(([situation, plain, sentences]) =>
    sentences.split('; ').map((sentence) => [situation, sentence, plain] as const),
  );
  test.each(cases)('%s: "%s" is "%s"', async (situation, sentence, plain) => {
    expect(await judge({ situation, locale, said: sentence, means: [plain] })).toMatchObject({ verdict: 'understood' });
  });
});

async function after(...lines: string[]) {
  const echo = createWorld().echo('ann', { locale });
  await echo.say(...lines);
  return echo;
}

test("the blind chess players' letter names are heard", () => {
  const names = 'Anna Bella Cäsar David Eva Felix Gustav Hektor'.split(' ');
  expect(names.map((name) => said(`${name} vier`, 'de'))).toEqual([...'ABCDEFGH'].map((letter) => `fire ${letter}4`));
});

test('a bare colour is a sample, to say who is playing', () => {
  expect(routed('Blau', 'de').name).toBe('SwitchPlayerIntent');
  expect(said('Blau', 'de')).toBe('switch-player colour=blue');
});

test('on paper, placing ships means drawing them', async () => {
  const ann = await after('auf Papier spielen');
  const before = await ann.view();
  expect(await ann.say('Moment, lass mich erst meine Schiffe setzen')).toContain('Zeichne sie auf dein Blatt');
  expect(await ann.view()).toEqual(before);
});

test('"zurück zu meinem Spiel" leaves the daily challenge for the game against Alexa', async () => {
  const ann = await after('neues Spiel', 'B4');
  const game = await ann.view();
  await ann.say('Tagesaufgabe', 'ja');
  expect(await ann.view()).not.toEqual(game);
  await ann.say('zurück zu meinem Spiel');
  expect(await ann.view()).toEqual(game);
});

test('"was ist der Unterschied" compares what was just listed', async () => {
  const ann = await after('welche Spielarten gibt es');
  expect(await ann.say('und was ist da der Unterschied')).toContain('zehn Schiffe');
  expect(await ann.say('welche Stufen gibt es', 'wo liegt denn der Unterschied zwischen denen')).toContain('Kadett');
});

test('asking for the code keeps the invitation', async () => {
  const ann = await after('Freunde einladen');
  const { match } = await ann.player();
  expect(await ann.say('wie war noch mal der Code')).toMatch(/\d/);
  expect((await ann.player()).match).toEqual(match);
});

test('a wish for water is no miss, even after a yes', async () => {
  const { echo } = await play('paper', locale, 'darf ich ein Wasser haben');
  const before = await echo.view();
  await echo.say('ja');
  expect(await echo.view()).toEqual(before);
  expect(before.awaiting).toBeDefined();
});

test.each([
  'mach das nicht rückgängig',
  'bitte kein neues Spiel',
  'nicht weiter in die Richtung',
  'schieß nicht nach unten',
  'die Geräusche nicht ausschalten',
  'ich will noch nicht aufhören',
])('the negated request "%s" is neither done nor offered', async (sentence) => {
  const { before, game, asked } = await play('line', locale, sentence);
  expect(game).toBe(before);
  expect(asked?.kind).toBe('shot');
});

test('talk that is not for the game is left unanswered, and is never a sure move', () => {
  const text = readFileSync(join(__dirname, 'fixtures/stray-de.txt'), 'utf8');
  const sentences = text.split(/\n|; /).filter((line) => /^[^#]/.test(line));
  const readings = sentences.map((sentence) => ({ sentence, ...decodeIntent(routed(sentence, 'de'), 'de') }));
  const answered = readings.filter(({ command }) => command?.kind !== 'fallback');
  expect(answered.length / sentences.length).toBeLessThanOrEqual(0.05);
  expect(answered.filter(({ cost, evidence }) => cost !== 'none' && evidence !== 'near')).toEqual([]);
});
