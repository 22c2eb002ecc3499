import { BotClient } from '../../src/arena/protocol/bot-client';
import { DECKS, FLEET, idle, overheard, PATIENT, PLAN, reciting, scripted, standingsOf } from './bots';

const faultOf = async (bad) =>
  (await standingsOf([bad, scripted('slow', ['J5', 'J6', ...DECKS])])).find(({ bot }) => bot === bad.bot).faults[0];

test.each([
  [{ name: `console.log('Welcome!\\nNemo')` }, /banner.*"Welcome!" and "Nemo" both came before its fleet/],
  [{ name: `console.log('Nemo\\nNemo')` }, /^answered "name" twice/],
  [{ place: `console.log('${FLEET}\\n${FLEET}')` }, /^answered "place" twice/],
  [{ shoot: `console.log('J5\\nJ5')` }, /^answered "shoot" twice: "J5" was left over/],
  [{ result: `console.log('ok')` }, /^printed the extra line "ok" before its answer to "shoot"/],
])('a stray line is named: %j', async (on, detail) => {
  expect(await faultOf(scripted('bad', DECKS, on))).toMatchObject({
    cause: 'stray line',
    detail: expect.stringMatching(detail),
  });
});

test('an answer without a newline is named', async () => {
  const bad = { bot: 'bad', command: 'printf Nemo; cat >/dev/null' };
  const client = new BotClient(bad, 1, { ...PLAN, limits: { ...PATIENT, startUpMs: 200 } });
  expect((await client.place()).detail).toContain('end each answer with a newline');
});

test('a bot that never flushes is told so, and forfeits after one wait', async () => {
  const client = new BotClient({ bot: 'bad', command: 'cat >/dev/null; echo Nemo' }, 1, {
    ...PLAN,
    limits: { ...PATIENT, startUpMs: 50 },
  });
  expect(await client.place()).toMatchObject({ reason: 'time-out', detail: expect.stringContaining('flush') });
  expect(await client.place()).toMatchObject({ cause: 'unsent answer', transcript: undefined });
});

test('a bot that has answered a question before is late, and is not told to flush', async () => {
  const limits = { ...PATIENT };
  const client = new BotClient(reciting(['Nemo', FLEET, 'A1'], 'cat >/dev/null; echo A2'), 1, { ...PLAN, limits });
  await client.place();
  await client.shoot();
  limits.answerMs = 20;
  expect(await client.shoot()).toMatchObject({ detail: 'no answer to "shoot" within 20 ms', cause: undefined });
});

test.each([
  [
    'Traceback:\n  File "/b/bot.py", line 9, in <module>\n  File "/b/bot.py", line 4, in aim\n' +
      '  File "/usr/lib/python3/random.py", line 373, in choice\nIndexError: empty',
    'IndexError: empty at bot.py:4',
  ],
  [
    'Unhandled exception. System.Exception: no\n   at Bot.Shoot() in /b/Bot.cs:line 7\n   at Arena.Run() in /b/Arena.cs:line 2',
    'Unhandled exception. System.Exception: no at Bot.cs:7',
  ],
  [
    'Exception in thread "main" Oops\n\tat java.base/java.util.List.get(List.java:1)\n\tat Bot.aim(Bot.java:12)',
    'Exception in thread "main" Oops at Bot.java:12',
  ],
])('a stack trace gives its file and line, and is logged as printed (%#)', async (trace, complaint) => {
  const { entrant, lines } = overheard({ bot: 'bad', command: ['sh', '-c', 'printf %s "$0" >&2; exit 1', trace] });
  const fault = await new BotClient(entrant, 1, PLAN).place();
  expect(fault.detail).toBe(`exited with status 1: ${complaint}`);
  expect(lines()).toEqual(trace.split('\n'));
});

test('a fault names its game, and carries the lines of that game alone', async () => {
  const faults = [];
  const frail = scripted('frail', DECKS, {
    result: `if (games === 3) { console.error('Error: oops'); process.exit(1) }`,
  });
  const [{ faults: counts }] = await standingsOf([frail, idle], {
    games: 4,
    onFault: (...fault) => faults.push(fault),
  });
  expect(counts).toMatchObject([{ game: 3, against: 'idle', count: 1 }]);
  expect(faults.map(([{ transcript }, game]) => [game, transcript])).toEqual([
    [
      3,
      [
        '> result J10 sunk',
        '> end win',
        '> place',
        `< ${FLEET}`,
        '> shoot',
        '< A1',
        '> result A1 hit',
        '> shoot',
        '! Error: oops',
      ],
    ],
  ]);
});
