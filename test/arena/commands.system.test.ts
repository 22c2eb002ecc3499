import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../support/tools';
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
});
const PATIENT = ['--timeout', '60000', '--startup-timeout', '60000'];

async function results(args) {
  const { stdout, status } = await run([...args, '--json', ...PATIENT]);
  expect(status).toBe(0);
  return JSON.parse(stdout);
}

test('built-in bots and both starters play a tournament, alike from one seed on any number of cores', async () => {
  const args = ['tournament', 'density', 'starter.ts', 'cmd:python3 starter.py', '--games', '6', '--seed', '3'];
  const first = await results([...args, '--jobs', '1']);
  expect(first.standings.map(({ name }) => name).sort()).toEqual(['Python starter', 'TypeScript starter', 'density']);
  expect(first.standings).toMatchObject(Array(3).fill({ technicalLosses: 0, draws: 0 }));
  expect(await results([...args, '--jobs', '3'])).toEqual(first);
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

test.each([
  ['throws.ts', /exception at throws.ts:3: RangeError: no idea$/],
  ['late.ts', /exception: later$/],
  ['early.ts', /exception at early.ts:1: SyntaxError/],
  ['typo.ts', /typo.ts:1:16: ERROR: Expected identifier/],
  ['partial.js', /lacks captainName, prepareShipsForNewBattle\(\), reportLastShotResult\(\)/],
  ['class.js', /must export an object/],
])('%s is a technical loss that says what to mend', async (bot, detail) => {
  const { standings } = await results(['duel', bot, 'random', '--games', '1']);
  expect(standings[1]).toMatchObject({ bot, faults: [{ reason: 'crash', detail: expect.stringMatching(detail) }] });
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
  const { stdout, status } = await run(['console', 'density', '--second', '--alternate', ...PATIENT], 'b4\r\nhit\r\n');
  expect(stdout).toMatch(/^density's fleet: (\S+ ){9}\S+\n/);
  expect(stdout).toMatch(/\nB4: \w+\.\ndensity fires at \w+\. Miss, hit or sunk\? \nOpponent's shot\? \nStopped/);
  expect(status).toBe(0);
});

test.each([
  [['duel', 'random'], 2, 'missing required argument'],
  [['duel', 'random', 'admirable'], 2, 'The built-in bots are random, density'],
  [['duel', 'random', 'starter.py'], 2, '"cmd:python3 starter.py"'],
  [['duel', 'random', 'cmd:'], 2, 'A command must follow'],
  [['duel', 'random', 'random', '--games', '0'], 2, 'whole number'],
  [['tournament', '--report', 'starter.ts', 'random', 'density'], 2, 'ends in .html'],
  [['duel', 'random', 'random', '--report', 'nowhere/report.html'], 1, 'no such file or directory'],
  [['console', 'cmd:exit 3'], 1, 'crash (exited with status 3)'],
])('%j exits with %i and one line', async (args, status, words) => {
  const outcome = await run(args);
  expect(outcome).toEqual({ status, stdout: '', stderr: expect.stringMatching(/^error: .*\n$/) });
  expect(outcome.stderr).toContain(words);
});

test('the starter type-checks against the built declarations, and Node can import the library', () => {
  const project = join(folder, 'typed');
  mkdirSync(join(project, 'node_modules'), { recursive: true });
  symlinkSync(ROOT, join(project, 'node_modules', 'battleship-classic'));
  cpSync(join(folder, 'starter.ts'), join(project, 'starter.ts'));
  const node = (...args) => spawnSync(process.execPath, args, { cwd: project, encoding: 'utf8' });
  const options = ['--noEmit', '--strict', '--module', 'node16', '--lib', 'es2022'];
  expect(node(require.resolve('typescript/bin/tsc'), ...options, 'starter.ts')).toMatchObject({
    stdout: '',
    status: 0,
  });
  const code = `import { squaresOf } from 'battleship-classic'; console.log(...squaresOf('A1-A2'))`;
  expect(node('--input-type=module', '--eval', code).stdout).toBe('A1 A2\n');
});
