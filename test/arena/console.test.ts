import { playAtConsole, resultIn, wordsOf } from '../../src/arena/console/console';
import { BotClient } from '../../src/arena/protocol/bot-client';
import { newBattle } from '../../src/rules/battle';
import { parseSquare } from '../../src/rules/notation';
import { CLASSIC } from '../../src/rules/rule-sets';
import { DECKS, FLEET, PATIENT, scripted } from './bots';

/** The transcript after the opening lines. */
async function session(entrant, typed, start = newBattle(CLASSIC, 'hit-again', 0)) {
  const transcript = [];
  await playAtConsole(() => new BotClient(entrant, 1, PATIENT), start, {
    say: (text) => transcript.push(text),
    show: () => undefined,
    async ask(prompt) {
      transcript.push(prompt + (typed[0] ?? ''));
      return typed.shift();
    },
  });
  expect(transcript[0]).toBe(`Bot's fleet: ${FLEET}`);
  return transcript.slice(2);
}

test('a person types results and shots, and slips cost nothing', async () => {
  const typed = ['what', 'hit', 'hit', 'Miss!', '', 'k4', 'e 3', 'e3', 'quit'];
  expect(await session(scripted('Bot', ['B2', 'C3', 'B2']), typed)).toEqual([
    'Bot fires at B2. Miss, hit or sunk? what',
    'Type miss, hit or sunk. Other words: undo, board, quit.',
    'Bot fires at B2. Miss, hit or sunk? hit',
    'Bot fires at C3. Miss, hit or sunk? hit',
    'No legal fleet gives "hit" there. Check C3, B2, then answer again or undo.',
    'Bot fires at C3. Miss, hit or sunk? Miss!',
    "Opponent's shot? ",
    "Opponent's shot? k4",
    'Type a square from A1 to J10. Other words: undo, board, quit.',
    "Opponent's shot? e 3",
    'E3: sunk.',
    "Opponent's shot? e3",
    'E3: sunk, as before. A repeated shot passes the turn.',
    'Bot fires at B2: hit, as before. A repeated shot passes the turn.',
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

test('a fault ends the game with its reason', async () => {
  await expect(session(scripted('Bot', ['Z9']), [])).rejects.toThrow('technical loss for Bot: bad coordinates');
});

test.each([
  ['\ufeff MISS.\r', 'miss'],
  ['“Hit”', 'hit'],
  ['b4: hit, sunk!', 'sunk'],
  ['B 4 m', 'miss'],
  ['c4 miss', undefined],
  ['hit, not sunk', undefined],
])('%j answers a shot at B4 as %s', (line, result) => {
  expect(resultIn(wordsOf(line), parseSquare('B4'))).toBe(result);
});
