import { parseImagePath } from '../../src/render/address';
import { formatSquare } from '../../src/rules/notation';
import { shipAt } from '../../src/rules/ship';
import { shotsOf } from '../../src/rules/view';
import { createWorld, type Echo, wordCount } from '../support/conversation';
import { square } from '../support/drawn';
import { playOut, riggedGame } from '../support/players';
import { playTogether } from '../support/veteran';

const PICTURES = 'https://pictures.example';

/** Shot 3 is a sure hit, shot 5 finds a ship, shot 6 leaves it wounded, and shot 7 hits another. */
const SHOTS = ['A1', 'A2', 'A3', 'A4', 'E1', 'H8', 'C6'];

async function reviewed(device = {}) {
  const ann = await riggedGame('start a new game', createWorld({ boardImageUrl: PICTURES }), device);
  await ann.say(...SHOTS, 'give up', 'yes', 'review my game');
  return ann;
}

/** The reply without its closing question. */
const answer = async (echo: Echo, ...lines: string[]) => (await echo.say(...lines)).replace(/ [^.]*\?$/, '');

test.each([
  [['how was shot three'], 'Shot 3, A3, hit, and I saw no better square.'],
  [['how was shot three', 'why'], 'A3 was a sure hit.'],
  [['how was shot three', 'what would you have done'], "I'd have been happy with A3 myself."],
  [['how was shot five'], 'Shot 5, E1, hit, and it was a good choice.'],
  [['how was my sixth shot'], 'Shot 6, H8, left a ship wounded; D1 was likelier.'],
  [['why'], /^The chance of a hit at H8 was about 1\d percent\. The chance at D1 was about 4\d percent\.$/],
  [['what would you have done'], "Instead of H8, I'd have fired at D1. As it turns out, I'd have missed."],
  [['how was my last shot'], 'Shot 7, C6, hit, but D1 was likelier.'],
  [['how was shot seven', 'why'], /^C6 hit, on a chance of about \d+ percent\. The chance at/],
  [['what would you have done on shot seven'], /^C6 hit, but I'd have fired at D1\./],
  [['what was my best shot'], 'Your best choice was shot 5, E1, and it hit.'],
  [['what was my worst shot'], /^Shot 6, H8, /],
  [['how was shot 40'], 'You fired seven shots in that game.'],
])('%j', async (lines, expected) => {
  const said = await answer(await reviewed(), ...lines);
  if (typeof expected === 'string') expect(said).toBe(expected);
  else expect(said).toMatch(expected);
});

test('"next mistake" goes through them in order, whatever is asked in between, and then says that there are no more', async () => {
  const ann = await reviewed();
  await ann.say('how was shot five');
  expect(await ann.say('why', 'next mistake')).toMatch(/^Shot 6, H8, left a ship wounded/);
  expect(await ann.say('what was my best shot', 'say that again', 'next')).toMatch(/^Shot 7, C6/);
  expect(await answer(ann, 'next mistake')).toBe('There are no more mistakes after that.');
  expect(await ann.say('why')).toMatch(/^C6 hit/);
  expect(await ann.say('yes')).toMatch(/^New game/);
});

test('the card and the screen follow to the moment before each shot', async () => {
  const ann = await reviewed({ screen: true });
  for (const number of [3, 7]) {
    await ann.say(`how was shot ${number}`);
    const { card, directives } = JSON.parse(JSON.stringify(ann.response()));
    const { target } = parseImagePath(card.image.largeImageUrl.slice(PICTURES.length + 1))!.scene;
    expect(card.title).toContain(String(number));
    expect(target.lesson!.shot).toBe(square(SHOTS[number - 1]!));
    expect(target.chart.squares.filter((known) => ['miss', 'hit', 'wreck'].includes(known))).toHaveLength(number - 1);
    const { main, faces } = directives[0].datasources.screen;
    expect(faces[main.rows[Math.floor(target.lesson!.shot / 10)][target.lesson!.shot % 10]][2]).toBe('chosen');
  }
});

test.each(['start a quick game', 'start a five ship game', 'daily challenge'])(
  'after "%s", every answer is short, names its square, and agrees with the log and the fleet',
  async (opening) => {
    const ann = createWorld().echo();
    await ann.say(opening);
    await playOut(ann, 3);
    const { solo, challenge } = await ann.player();
    const fleet = solo?.alexaFleet ?? challenge!.fleet;
    for (const [index, shot] of shotsOf(await ann.view(), 'you')
      .slice(0, 25)
      .entries()) {
      const verdict = await answer(ann, `how was shot ${index + 1}`);
      const [why, instead] = [await answer(ann, 'why'), await answer(ann, 'what would you have done')];
      for (const said of [verdict, why, instead]) {
        expect(said).toContain(formatSquare(shot.square));
        expect(wordCount(said)).toBeLessThan(28);
      }
      expect(/, hit\b/.test(verdict)).toBe(shot.result !== 'miss');
      const [, choice, result] = /fired at (\w+)\. As it turns out, I'd have (\w+)/.exec(instead) ?? [];
      if (!choice) continue;
      expect(result).toBe(shipAt(fleet, square(choice)) ? 'hit' : 'missed');
      if (/likelier|preferred/.test(verdict)) expect(verdict).toContain(choice);
    }
  },
);

test("the challenge's fleet is not given away by what she would have done", async () => {
  const ann = createWorld().echo();
  await ann.say('daily challenge', 'A1', 'F6', 'A6', 'give up', 'yes');
  expect(await answer(ann, 'what would you have done on shot one')).toMatch(/I'd have fired at \w+\.$/);
});

test('a question needs no summary first, but waits for the end of the game in hand', async () => {
  const ann = await riggedGame();
  expect(await ann.say('A1', 'how was shot one')).toContain("I'll review the game when it's over.");
  expect(await ann.say('give up', 'yes', 'stop', 'how was shot one')).toMatch(/^Shot 1, A1, hit/);
  expect(await createWorld().echo().say('what was my best shot')).toContain("There's nothing to review yet.");
});

test('outside a review, "why" gives the reason for a hint, or the review of the game that has just ended', async () => {
  const ann = await riggedGame();
  const hint = await ann.say('hint');
  expect(await ann.say('why')).toBe(hint);
  expect(await ann.say('no', ...SHOTS, 'give up', 'yes', 'why')).toMatch(/^You scored \d+ out of 100/);
});

test('a hinted shot is not judged', async () => {
  const ann = await riggedGame();
  await ann.say('hint', 'yes', 'give up', 'yes');
  for (const line of ['how was shot one', 'what was my best shot'])
    expect(await ann.say(line)).toContain("I suggested it, so it doesn't count.");
  expect(await answer(ann, 'next mistake')).toBe('I found no mistakes in that game.');
});

test('with two players, the questions are about the side that was reviewed, and name it', async () => {
  const ann = createWorld().echo();
  await ann.insist('start a quick game', 'two players');
  await playTogether(ann);
  const { shots } = (await ann.player()).together!.battle;
  for (const [seat, team] of ['Red', 'Blue'].entries()) {
    const second = formatSquare(shots.filter(({ by }) => by === seat)[1]!.square);
    expect(await ann.say(`how did ${team} do`, 'how was shot two')).toContain(`${team}'s shot 2, ${second},`);
  }
});

test.each([
  [
    'de-DE',
    [
      'schnelles spiel',
      'analyse',
      'wie war schuss fünf',
      'warum',
      'was hättest du gemacht',
      'was war mein bester schuss',
      'nächster fehler',
    ],
  ],
  [
    'es-ES',
    [
      'partida rápida',
      'analiza mi partida',
      'qué tal el tiro cinco',
      'por qué',
      'qué habrías hecho tú',
      'cuál fue mi mejor disparo',
      'siguiente error',
    ],
  ],
] as const)('%s explores a review too', async (locale, [opening, summary, ...questions]) => {
  const ann = createWorld().echo('ann', { locale });
  await ann.say(opening);
  await playOut(ann, 3);
  await ann.say(summary);
  const fifth = formatSquare(shotsOf(await ann.view(), 'you')[4]!.square);
  for (const line of questions.slice(0, 3)) expect(await ann.say(line)).toContain(fifth);
  for (const line of questions.slice(3)) expect(await ann.say(line)).toMatch(/(Schuss|tiro) \d+,? (auf|en) [A-F]\d/);
});

test('no shot is called the best if it was a mistake', async () => {
  const ann = createWorld().echo();
  await ann.say('start a quick game', 'A1', 'give up', 'yes');
  expect(await answer(ann, 'next mistake')).toMatch(/^Shot 1, A1, .* was likelier\.$/);
  expect(await answer(ann, 'what was my best shot')).toBe('No shot stood out in that game.');
});

test('the mission that a review offers stays on offer while the review is explored', async () => {
  const ann = createWorld().echo();
  await ann.say('start a quick game');
  const bows = (await ann.player()).solo!.alexaFleet.map(({ squares }) => formatSquare(squares[0]));
  const summary = await ann.say(...bows, 'give up', 'yes', 'review my game');
  expect(summary).toMatch(/was likelier\. Practise that in mission one\?$/);
  for (const question of ['why', 'next mistake'])
    expect(await ann.say(question)).toMatch(/ Sail on to mission one, Finish her off\?$/);
  expect(await ann.say('yes')).toMatch(/^Mission one/);
});
