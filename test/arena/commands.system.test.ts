import { once } from 'node:events';
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { version } from '../../package.json';
import { survivorsAmong } from './bots';
import { starterWith, workshop } from './workshop';

const { folder, start, run } = workshop({
  'chatty.mjs': starterWith(
    `shoot() { console.log('J10'); process.stdout.write('\\x1b[2Jaiming\\n'); return starter.shoot(); }`,
    `await import('node:fs'); console.log(import.meta.url); setInterval(() => {}, 1000);`,
  ),
  'common.js': `require('node:fs').readFileSync(__dirname + '/starter.py');
    exports.__esModule = true; exports.default = require('./starter').default;`,
  'throws.ts': starterWith(`async shoot() { throw new RangeError('no\\nidea'); }`),
  'late.ts': starterWith('shoot: () => new Promise(() => setTimeout(() => { throw "later"; }))'),
  'early.ts': `JSON.parse('{');`,
  'typo.ts': 'export default {,};',
  'partial.js': 'export default { shoot() {} };',
  'class.js': 'export default class {}',
  'bot.go': '',
  'hangs.ts': starterWith(
    `shoot: () => (games > 3 ? new Promise(() => console.log('stuck')) : starter.shoot()),
    prepareShipsForNewBattle: () => (games++, starter.prepareShipsForNewBattle())`,
    'let games = 0;',
  ),
  'old.ts': starterWith('learnRules: undefined'),
  'throws.py': 'import starter\nstarter.Chart.aim = lambda chart: 1 / 0\nstarter.main()',
  'club/ahab.ts': `import starter from '../starter'; export default { ...starter, captainName: 'Ahab' };`,
  'club/nemo/run': '#!/bin/sh\nexec python3 "$(cat where.txt)"',
  'club/nemo/where.txt': '../../starter.py',
  'club/broken.ts': 'export default {,};',
  'club/notes.txt': '',
  'club/.DS_Store': '',
  'club/two/a.py': '',
  'club/two/b.py': '',
  'mailed/bot.ts': `export { default } from '../starter';`,
  'mailed/-Zoë $HOME (v2).TS': `\ufeffimport starter from '../starter';\r\nexport default starter as object;\r\n`,
  'mailed/types.d.ts': '',
  'mailed/zipped/zipped/run':
    '\ufeff#!/usr/bin/env python3\r\nimport sys; sys.path.append("../../.."); import starter; starter.main()\r\n',
  'mailed/notepad.sh': '#!/bin/sh\r\nexec python3 ../starter.py\r\n',
  'v1/spare.py': '',
  'v1/main.py': 'import helper',
  'v1/helper.py': 'import sys; sys.path.append(".."); import starter; starter.main()',
});
mkdirSync(join(folder, 'folder.html'));
const PATIENT = ['--timeout', '60000', '--startup-timeout', '60000'];

async function results(args) {
  const { stdout, status } = await run([...args, '--json', ...PATIENT]);
  expect(status).toBe(0);
  return JSON.parse(stdout);
}

test('built-in bots and both starters play a tournament, alike from one seed on any number of cores', async () => {
  const args = ['tournament', 'density', 'starter.ts', 'cmd:python3 starter.py', '--games', '6', '--seed', '3'];
  const [first, second] = await Promise.all(['1', '3'].map((jobs) => results([...args, '--jobs', jobs])));
  expect(first.standings.map(({ name }) => name).sort()).toEqual(['Python starter', 'TypeScript starter', 'density']);
  expect(first.standings).toMatchObject(Array(3).fill({ technicalLosses: 0, draws: 0 }));
  expect(second).toEqual(first);
});

test.each([
  ['five-ship', 'alternate'],
  ['quick', 'hit-again'],
])(
  'the starters and the built-in bots play by the %s rules, and an old bot is told why it cannot',
  async (rules, turns) => {
    const played = await results([
      'tournament',
      'admiral',
      'starter.ts',
      'starter.py',
      '--games',
      '2',
      '--rules',
      rules,
    ]);
    expect(played).toMatchObject({ rules, turns, standings: Array(3).fill({ technicalLosses: 0, draws: 0 }) });
    expect(await run(['check', 'old.ts', '--rules', rules, ...PATIENT])).toMatchObject({
      status: 1,
      stdout: expect.stringContaining(`does not know the ${rules} rules`),
    });
  },
);

test('a folder enters its bots, each in its own directory, and a bad one stops nobody', async () => {
  const { stdout, stderr, status } = await run(['tournament', 'club', '--games', '2', '--json', ...PATIENT]);
  const { standings } = JSON.parse(stdout);
  expect(Object.fromEntries(standings.map(({ name, technicalLosses }) => [name, technicalLosses]))).toEqual({
    'Ahab (ahab.ts)': 0,
    'Python starter (nemo)': 0,
    'broken.ts': 4,
  });
  expect(stderr.match(/^Left out: \S+/gm)).toEqual(['Left out: club/notes.txt', 'Left out: club/two']);
  expect(status).toBe(0);
});

test('bots play as they come from Windows or out of a zip file, or are told why they cannot', async () => {
  const { stdout, stderr } = await run(['tournament', 'mailed', '--games', '1', '--json', ...PATIENT]);
  const { standings } = JSON.parse(stdout);
  expect(Object.fromEntries(standings.map(({ bot, technicalLosses }) => [bot, technicalLosses]))).toEqual({
    'mailed/-Zoë $HOME (v2).TS': 0,
    'mailed/bot.ts': 0,
    'mailed/zipped': 0,
  });
  expect(stderr.match(/^Left out.*/gm)).toEqual([
    expect.stringContaining('mailed/notepad.sh (it has Windows line ends'),
  ]);
});

test('in a list, a folder with a main file is one bot, and its helpers are not entered', async () => {
  const { stdout, stderr } = await run(['bench', 'v1', 'Random', '--fleets', '1', '--json', ...PATIENT]);
  expect(JSON.parse(stdout).results).toMatchObject([
    { bot: 'v1', fleetsSunk: 1 },
    { bot: 'random', fleetsSunk: 1 },
  ]);
  expect(stderr).toContain('Entered v1 as one bot, since it holds main.py');
});

test('Ctrl-C prints the standings so far with the seed, and writes the report', async () => {
  const referee = start([
    'duel',
    'hangs.ts',
    'random',
    '--seed',
    '7',
    '--verbose',
    '--report',
    'half.html',
    ...PATIENT,
  ]);
  referee.stderr.on('data', (logged) => String(logged).includes('stuck') && referee.kill('SIGINT'));
  const [stdout, [status]] = await Promise.all([text(referee.stdout), once(referee, 'close')]);
  expect([stdout.split('\n')[0], status]).toEqual([
    expect.stringContaining('(interrupted after 3 games, seed 7)'),
    130,
  ]);
  expect(readFileSync(join(folder, 'half.html'), 'utf8')).toContain('"gamesPlayed":3');
});

test('bench lists the bots in the order given', async () => {
  const bench = await results(['bench', 'random', 'density', '--fleets', '6', '--rules', 'quick', '--jobs', 'all']);
  const figures = { meanShots: expect.any(Number), standardError: expect.any(Number), fleetsSunk: 6 };
  expect(bench.results).toMatchObject([
    { bot: 'random', ...figures },
    { bot: 'density', ...figures },
  ]);
});

test("a Python bot's exception gives its file and line, and the transcript has its game", async () => {
  const { standings } = await results(['duel', 'throws.py', 'random', '--games', '1', '--transcript', 'lines.txt']);
  expect(standings[1].faults).toMatchObject([{ game: 1, detail: expect.stringMatching(/by zero at throws.py:2$/) }]);
  expect(readFileSync(join(folder, 'lines.txt'), 'utf8')).toMatch(
    /^# throws.py, game 1 against random: crash .*\n> name\n< Python starter\n> place\n< .*\n> shoot\n! Traceback/m,
  );
});

test('a module may log, keep timers, await at the top or be CommonJS', async () => {
  const { stdout, stderr } = await run([
    'duel',
    'chatty.mjs',
    'common.js',
    '--games',
    '2',
    '--verbose',
    '--json',
    ...PATIENT,
  ]);
  expect(JSON.parse(stdout).standings).toMatchObject(Array(2).fill({ technicalLosses: 0 }));
  expect(stderr).toMatch(/^\[chatty.mjs\] file:.*chatty.mjs$/m);
  expect(stderr).toContain('[chatty.mjs] aiming\n');
});

test('an exception is a technical loss that says where it was thrown', async () => {
  const { standings } = await results(['duel', 'throws.ts', 'random', '--games', '1']);
  const detail = expect.stringMatching(/exception at throws.ts:3: RangeError: no idea$/);
  expect(standings[1]).toMatchObject({ bot: 'throws.ts', faults: [{ reason: 'crash', detail }] });
});

test.concurrent.each([
  ['late.ts', /exception: later$/],
  ['early.ts', /exception at early.ts:1: SyntaxError/],
  ['typo.ts', /typo.ts:1:16: ERROR: Expected identifier/],
  ['partial.js', /lacks captainName, prepareShipsForNewBattle\(\), reportLastShotResult\(\)/],
  ['class.js', /must export an object/],
])('%s fails with one line that says what to mend', async (bot, detail) => {
  const { status, stderr } = await run(['bot', bot], 'place\nshoot\n');
  expect({ status, lines: stderr.trim().split('\n') }).toEqual({ status: 1, lines: [expect.stringMatching(detail)] });
});

test.each(['SIGINT', 'SIGKILL'])('%s to the referee leaves no bot and no child of one', async (signal) => {
  const bot = `cmd:trap '' INT TERM HUP; sleep 600 & echo $$ $! >&2; wait`;
  const referee = start(['duel', bot, 'cmd:sleep 600', '--verbose', ...PATIENT]);
  const [logged] = await once(referee.stderr, 'data');
  const pids = /\] (\d+) (\d+)$/m.exec(String(logged)).slice(1).map(Number);
  referee.kill(signal);
  expect(await survivorsAmong(pids)).toEqual([]);
});

test('`bot` speaks the protocol and exits at the end of input', async () => {
  expect(await run(['bot', 'density', '--seed', '1'], 'name\r\nhello\nplace\nshoot\nend win\n')).toEqual({
    stdout: expect.stringMatching(/^density\n(\S+ ){9}\S+\n[A-J]\d+\n$/),
    stderr: '',
    status: 0,
  });
});

test('`console` prints the fleet and the shots', async () => {
  const { stdout, status } = await run(
    ['console', 'density', '--second', '--turns', 'alternate', ...PATIENT],
    'b4\r\nhit\r\n',
  );
  expect(stdout).toMatch(/^density's fleet: (\S+ ){9}\S+\n/);
  expect(stdout).toMatch(/\nB4: \w+\.\ndensity fires at \w+\. Miss, hit or sunk\? \nOpponent's shot\? \nStopped/);
  expect(status).toBe(0);
});

test.concurrent.each([
  ['bot', 'random'],
  ['console', 'random'],
])('`%s %s` ends quietly when its reader has gone', async (...args) => {
  const child = start(args);
  child.stdout.destroy();
  child.stdin.end('name\nplace\n');
  expect(await Promise.all([text(child.stderr), once(child, 'exit')])).toEqual(['', [0, null]]);
});

test('--version names the release', async () => {
  expect(await run(['--version'])).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' });
});

test.concurrent.each([
  [['duel', 'random'], 2, 'missing required argument'],
  [['duel', 'random', 'admirable'], 2, 'The built-in bots are random, density'],
  [['duel', 'random', 'bot.go'], 2, '"cmd:PROGRAM bot.go"'],
  [['duel', 'python3 starter.py', 'random'], 2, 'Add cmd:'],
  [['duel', 'random', 'random', '--rules', 'chess'], 2, 'classic, five-ship, quick'],
  [['duel', 'random', 'random', '--show'], 2, '--show needs --report'],
  [['duel', 'random', 'random', '--title', 'Cup'], 2, '--title needs --report'],
  [['bench', '--transcript', 'starter.ts', 'random'], 2, 'ends in .txt'],
  [['tournament', 'random'], 2, 'two bots or more'],
  [['tournament', 'folder.html'], 1, 'folder.html holds no bots'],
  [['duel', 'random', 'cmd:'], 2, 'A command must follow'],
  [['duel', 'random', 'random', '--games', '0'], 2, 'whole number'],
  [['tournament', '--report', 'starter.ts', 'random', 'density'], 2, 'ends in .html'],
  [['duel', 'random', 'random', '--report', 'nowhere/report.html'], 1, 'Cannot write the report to nowhere/'],
  [['duel', 'random', 'random', '--report', 'folder.html'], 1, 'Cannot write the report to folder.html'],
  [['console', 'cmd:exit 3'], 1, 'crash (exited with status 3)'],
])('%j exits with %i and one line', async (args, status, words) => {
  const outcome = await run(args);
  expect(outcome).toEqual({ status, stdout: '', stderr: expect.stringMatching(/^error: .*\n$/) });
  expect(outcome.stderr).toContain(words);
});
