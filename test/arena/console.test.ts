import { playAtConsole } from '../../src/arena/console/console';
import { typedShotIn, wordsOf } from '../../src/arena/console/typed';
import { BotClient } from '../../src/arena/protocol/bot-client';
import { newBattle } from '../../src/rules/battle';
import { parseSquare } from '../../src/rules/notation';
import { CLASSIC, FIVE_SHIP, QUICK } from '../../src/rules/rule-sets';
import { DECKS, FLEET, overheard, PLAN, scripted } from './bots';

/** The transcript after the opening lines. */
async function session(entrant, typed, start = newBattle(CLASSIC, 'hit-again', 0), fleet = FLEET, isPerson = false) {
  const transcript = [];
  await playAtConsole(() => new BotClient(entrant, 1, { ...PLAN, rules: start.rules }), start, {
    isPerson,
    say: (text) => transcript.push(text),
    show: () => undefined,
    async ask(prompt) {
      transcript.push(prompt + (typed[0] ?? ''));
      return typed.shift();
    },
  });
  expect(transcript[0]).toBe(`Bot's fleet: ${fleet}`);
  return transcript.slice(2);
}

test('a person types results and shots, and slips cost nothing', async () => {
  const typed = ['what', 'hit', 'hit', 'Miss!', '', 'k4', 'e 3', 'e3', 'quit'];
  expect(await session(scripted('Bot', ['B2', 'C3', 'B2']), typed)).toEqual([
    'Bot fires at B2. Miss, hit or sunk? what',
    'Type miss, hit or sunk. Other words: undo, board, quit.',
    'Bot fires at B2. Miss, hit or sunk? hit',
    'Bot fires at C3. Miss, hit or sunk? hit',
    expect.stringMatching(/^No legal fleet gives "hit" there. Check C3, B2. Answer again, /),
    'Bot fires at C3. Miss, hit or sunk? Miss!',
    "Opponent's shot? ",
    "Opponent's shot? k4",
    'Type a square from A1 to J10. Other words: undo, board, quit.',
    "Opponent's shot? e 3",
    'E3: sunk.',
    "Opponent's shot? e3",
    'E3: sunk, as before. A repeated shot is wasted.',
    'Bot fires at B2: hit, as before. A repeated shot is wasted.',
    "Opponent's shot? quit",
    'Stopped before the end of the game.',
  ]);
});

test('after an undo the bot has only heard the corrected answer', async () => {
  const bot = scripted('Bot', [], {
    result: `globalThis.heard = (globalThis.heard ?? '') + line`,
    shoot: `console.log({ undefined: 'B2', 'result B2 hit': 'B3' }[globalThis.heard])`,
  });
  expect(await session(bot, ['undo', 'miss', 'undo', 'hit'])).toEqual([
    'Bot fires at B2. Miss, hit or sunk? undo',
    'Nothing to take back.',
    'Bot fires at B2. Miss, hit or sunk? miss',
    "Opponent's shot? undo",
    'Taken back.',
    'Bot fires at B2. Miss, hit or sunk? hit',
    'Bot fires at B3. Miss, hit or sunk? ',
    'Stopped before the end of the game.',
  ]);
});

test('either side can win', async () => {
  const results = [...'hhhshhshhshshshsssss'];
  expect((await session(scripted('Bot', DECKS), results)).at(-1)).toBe('Bot wins after 20 shots.');
  const loss = await session(scripted('Bot', DECKS), [...DECKS], newBattle(CLASSIC, 'hit-again', 1));
  expect(loss.slice(-2)).toEqual(['J10: sunk.', 'Bot loses after 0 shots.']);
});

test.each(['undo', 'J10 was a miss'])('a mistaken last "sunk" is put right by "%s"', async (correction) => {
  const typed = [...'hhhshhshhshshshsssss', 'b4', correction, 'quit'];
  const transcript = await session(scripted('Bot', DECKS), typed, undefined, FLEET, true);
  expect(transcript.slice(-7, -4)).toEqual([
    'Bot wins after 20 shots.',
    'Press Enter to finish, or put a slip right: b4',
    expect.stringMatching(/^The game is over, unless/),
  ]);
  expect(transcript.at(-1)).toBe('Stopped before the end of the game.');
});

test('a fault ends the game with its reason', async () => {
  await expect(session(scripted('Bot', ['Z9']), [])).rejects.toThrow('technical loss for Bot: bad coordinates');
});

test('an early slip is pointed out when it comes to light, and corrected without losing what followed', async () => {
  const bot = scripted('Bot', ['A2', 'B1', 'A1', 'C5']);
  const transcript = await session(bot, ['miss', 'j5', 'miss', 'j6', 'hit', 'A2 was a hit', 'sunk']);
  expect(transcript.slice(-7, -2)).toEqual([
    'Bot fires at A1. Miss, hit or sunk? hit',
    expect.stringMatching(/^No legal fleet gives "hit" there. Check A1, .*A2/),
    'Bot fires at A1. Miss, hit or sunk? A2 was a hit',
    'Corrected: A2 hit.',
    'Bot fires at A1. Miss, hit or sunk? sunk',
  ]);
  expect(transcript.at(-2)).toBe('Bot fires at C5. Miss, hit or sunk? ');
});

test("the opponent's fleet puts every wrong answer right, and the bot hears only the answers", async () => {
  const { entrant, lines } = overheard(scripted('Bot', ['E3', 'B9', 'A1'], { any: 'console.error(line)' }));
  const transcript = await session(entrant, ['miss', 'j5', 'sunk', 'A1-A4 B5 C9', FLEET.toLowerCase(), 'hit']);
  expect(transcript.filter((line) => !line.includes('?'))).toEqual([
    'J5: miss.',
    'That is no legal fleet: B5 touches A1-A4.',
    'Corrected: E3 sunk, B9 miss.',
    'Type a square from A1 to J10. Other words: undo, board, quit.',
    'Stopped before the end of the game.',
  ]);
  expect(lines().slice(lines().lastIndexOf('place')).join()).toBe(
    'place,shoot,result E3 sunk,incoming J5 miss,shoot,result B9 miss',
  );
});

test('under the salvo rule, each side has a shot for each ship afloat, and the opener half as many', async () => {
  const bot = scripted('Bot', ['A1', 'B1', 'C1', 'D1', 'E1'], { place: `console.log('A1-A3 C1-C2 E1-E2')` });
  const typed = ['m', 'm', 'c1', 'c2', 'f6', 'm', 'm'];
  const transcript = await session(bot, typed, newBattle(QUICK, 'salvo', 0), 'A1-A3 C1-C2 E1-E2');
  const shooters = transcript.filter((line) => line.includes('?')).map((line) => line[0]);
  expect(shooters.join('')).toBe('BBOOOBBO');
});

test('with five ships, every hit names its ship', async () => {
  const bot = scripted('Bot', ['B4'], { place: `console.log('A1-A5 B1-B4 C1-C3 D1-D3 E1-E2')` });
  const fleet = 'carrier A1-A5, battleship B1-B4, cruiser C1-C3, submarine D1-D3, destroyer E1-E2';
  const transcript = await session(bot, ['hit', 'hit my cruiser', 'd2'], newBattle(FIVE_SHIP, 'alternate', 0), fleet);
  expect(transcript.slice(0, 6)).toEqual([
    'Bot fires at B4. Miss, hit or sunk? hit',
    'Which ship? Type it with the answer: "hit cruiser".',
    'Bot fires at B4. Miss, hit or sunk? hit my cruiser',
    "Opponent's shot? d2",
    'D2: hit submarine.',
    'Bot fires at B4: hit cruiser, as before. A repeated shot is wasted.',
  ]);
});

test.each([
  ['\ufeff MISS.\r', { result: 'miss' }],
  ['“Hit”', { result: 'hit' }],
  ['b4: hit, sunk!', { square: parseSquare('B4'), result: 'sunk' }],
  ['B 4 m', { square: parseSquare('B4'), result: 'miss' }],
  ['Patrol boat sunk', { result: 'sunk', ship: 'destroyer' }],
  ['k4 miss', undefined],
  ['miss cruiser', undefined],
  ['hit cruiser carrier', undefined],
  ['hit, not sunk', undefined],
])('%j is read as %j', (line, typed) => {
  expect(typedShotIn(FIVE_SHIP, wordsOf(line))).toEqual(typed);
});
