import { execSync } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../support/tools';
import { FLEET } from './bots';
import { starterWith, workshop } from './workshop';

/** Fires at random, with a leading zero in every row but the tenth. */
const ANSWER = `let left;
  function answer(line) {
    if (line === 'name') console.log('Reader');
    if (line === 'place') left = [...'ABCDEFGHIJ'].flatMap((c) => [1,2,3,4,5,6,7,8,9,10].map((r) => c + ('0' + r).slice(-2)));
    if (line === 'place') console.log('${FLEET}');
    if (line === 'shoot') console.log(left.splice(Math.floor(Math.random() * left.length), 1)[0]);
  }`;
const READER = `${ANSWER} require('readline').createInterface({ input: process.stdin }).on('line', answer);`;
const inFolder = (source) => source.replace('./starter', '../starter');
const blaubär = inFolder(starterWith(`captainName: 'Blaubär'`));
const SHELL = `while read -r line; do case $line in name) echo Shell;; place) echo ${FLEET};; shoot) echo J5;; esac; done`;

const { folder, start, run } = workshop({
  'scripts/plain.js': READER,
  'scripts/guarded.cjs': `${ANSWER} sloppy = require('readline'); module.exports = { answer };
    if (require.main === module) sloppy.createInterface({ input: process.stdin }).on('line', answer);`,
  'scripts/awaiting.ts': `import { createInterface } from 'node:readline'; ${ANSWER}
    for await (const line of createInterface({ input: process.stdin })) answer(line as string);`,
  'scripts/blocking.js': `${ANSWER} const chunk = Buffer.alloc(9999);
    for (let size; (size = require('fs').readSync(0, chunk)); ) chunk.toString('utf8', 0, size).split('\\n').forEach(answer);`,
  'scripts/mailed.txt': `#!/bin/sh\n${SHELL}`,
  'scripts/bare.sh': SHELL,
  'office/reader.js': READER,
  'office/comment.ts': Buffer.from(`// Größe\n${inFolder(starterWith(''))}`, 'latin1'),
  'office/latin.ts': Buffer.from(blaubär, 'latin1'),
  'office/wide.ts': Buffer.from(`\ufeff${blaubär}`, 'utf16le'),
  'office/forgot.js': 'const bot = { shoot() {} };',
  'office/Nemo.java': '',
  'office/ahab.zip': '',
  'office/empty/notes.txt': '',
  'club/a.js': READER,
  'club/b/main.js': `require('fs').appendFileSync('log.txt', 'x'); ${READER}`,
  "club/O'Brien $(x).js": `require('fs').readFileSync('_data'); ${READER.replace(
    'console.log(left.',
    `console.log(Math.random() < 0.005 ? 'Z' + left.length : left.`,
  )}`,
  'club/_data': '',
  'mixed/bot.js': READER,
  'mixed/nemo.js': READER,
});
const PATIENT = ['--timeout', '60000', '--startup-timeout', '60000'];
const read = (name) => readFileSync(join(folder, name), 'utf8');

describe('a Python bot', () => {
  const ascii = workshop(
    { 'bear.py': `import sys\nfor line in sys.stdin: print('Blaubär' if line == 'name\\n' else '${FLEET}')` },
    { ...process.env, LC_ALL: 'C', PYTHONUTF8: '0', PYTHONCOERCECLOCALE: '0' },
  );

  test('speaks UTF-8 on a machine whose locale is ASCII', async () => {
    const { stdout } = await ascii.run(['duel', 'bear.py', 'random', '--games', '1', '--json', ...PATIENT]);
    expect(JSON.parse(stdout).standings[1].name).toBe('Blaubär');
  });
});

describe('check', () => {
  test('plays a script that speaks the protocol, however it is written or named', async () => {
    const { stdout, status } = await run(['check', 'scripts', ...PATIENT]);
    expect([stdout.match(/^\S+ +ready /gm)?.length, stdout, status]).toEqual([6, expect.any(String), 0]);
  });

  test('gives each entry one line, with the cause and what to do', async () => {
    const { stdout, stderr, status } = await run(['check', 'office', ...PATIENT]);
    expect(stdout.trimEnd().split('\n')).toEqual(
      [
        /^ahab.zip +left out +it is an archive: unpack it/,
        /^comment.ts +ready +TypeScript starter$/,
        /^empty +left out +it holds nothing to run/,
        /^forgot.js +fails .*neither exports a bot nor reads standard input/,
        /^latin.ts +fails .*latin.ts is not UTF-8 text: save it as UTF-8/,
        /^Nemo.java +left out +it needs building/,
        /^reader.js +ready +Reader$/,
        /^wide.ts +fails .*wide.ts is not UTF-8 text: save it as UTF-8/,
      ].map((line) => expect.stringMatching(line)),
    );
    expect([stderr, status]).toEqual([expect.stringContaining('2 of 8 ready'), 1]);
  });

  test('takes a folder with a main file as one bot, and says how to check each', async () => {
    expect(await run(['check', 'mixed', ...PATIENT])).toMatchObject({
      stdout: expect.stringMatching(/^Reader kept every rule/),
      stderr: expect.stringContaining('add --each'),
    });
    expect((await run(['check', 'mixed', '--each', ...PATIENT])).stdout).toMatch(/^bot.js +ready.*\nnemo.js +ready/);
  });
});

test('what is left out is in the standings, the JSON, the report and the failures, and a script plays', async () => {
  const args = ['tournament', 'office', '--games', '1', '--save', 'office.json', ...PATIENT];
  const { stdout } = await run([...args, '--report', 'office.html', '--failures', 'office-failures']);
  expect(stdout).toMatch(/^– +Nemo.java was left out: it needs building.*\n– +ahab.zip was .*\n– +empty was/m);
  expect(read('office.html')).toContain('it is an archive');
  expect(read('office-failures/ahab.zip.failures.txt')).toContain('it is an archive');
  expect(readdirSync(join(folder, 'office-failures'))).toHaveLength(6);

  const { leftOut, standings } = JSON.parse((await run([...args, '--resume', '--json'])).stdout);
  expect(leftOut[1]).toEqual({ name: 'ahab.zip', bot: 'office/ahab.zip', reason: expect.stringContaining('archive') });
  expect(standings.find(({ bot }) => bot === 'office/reader.js').technicalLosses).toBe(0);
});

describe('an event', () => {
  const RULES = ['--games', '10', '--seed', '4', '--turns', 'alternate', ...PATIENT];
  const event = (...args) => run(['tournament', 'club', '--json', ...args]);
  let unbroken;
  beforeAll(async () => {
    unbroken = await event(...RULES, '--save', 'whole.json', '--failures', 'failures');
  });

  test("hands an author a command that replays their failure, and nobody else's lines", () => {
    expect(readdirSync(join(folder, 'failures'))).toEqual(['O_Brien_x_.js.failures.txt']);
    const last = read('failures/O_Brien_x_.js.failures.txt').split(/^# /m).at(-1);
    const [, game, detail, command] = /^Game (\d+)[^]*happened: .*?\((.*)\)[^]*?^ {2}(\(cd .*)\)$/m.exec(last);
    expect(last).toMatch(/> shoot\n {2}< Z\d+\n$/);
    const battleship = `battleship() { '${process.execPath}' '${join(ROOT, 'dist/cli.js')}' "$@"; }`;
    execSync(`${battleship}; ${command} --transcript ../replayed.txt)`, { cwd: folder, stdio: 'ignore' });
    const replayed = read('replayed.txt').split(/^# /m).at(-1);
    expect(replayed).toMatch(new RegExp(`game ${game} against`));
    expect(replayed).toContain(detail);
    expect(replayed.match(/^[<>].*/gm)).toEqual(last.match(/(?<=^ {2})[<>].*/gm));
  });

  test.each(['SIGINT', 'SIGKILL'])('resumes after %s with its seed and rules, as if unbroken', async (signal) => {
    const save = `${signal}.json`;
    const referee = start(['tournament', 'club', ...RULES, '--jobs', '1', '--save', save]);
    const ended = once(referee, 'close');
    while (!existsSync(join(folder, save)) || JSON.parse(read(save)).pairings.length === 0) {
      await new Promise((go) => setTimeout(go, 10));
    }
    referee.kill(signal);
    await ended;
    const { stdout, stderr } = await event('--resume', '--save', save);
    expect(stderr).toMatch(/Resuming with seed 4: [012] of 3 pairings already played/);
    expect(stdout).toBe(unbroken.stdout);
  });

  test('plays a changed entry again, but not one that only wrote to its own files', async () => {
    await event(...RULES);
    expect((await event('--resume')).stderr).toBe('Resuming with seed 4: 3 of 3 pairings already played.\n');
    appendFileSync(join(folder, 'club/a.js'), '\n');
    expect((await event('--resume')).stderr).toMatch(/^club\/a.js has changed.*\nResuming with seed 4: 1 of 3 /);
  });

  test('starts afresh without --resume, and keeps the last event', async () => {
    writeFileSync(join(folder, 'fresh.json'), read('whole.json'));
    const { stdout, stderr } = await event('--games', '1', '--save', 'fresh.json', ...PATIENT);
    expect(JSON.parse(stdout).gamesPlayed).toBe(3);
    expect(stderr).toContain('fresh.previous.json');
    expect(read('fresh.previous.json')).toBe(read('whole.json'));
  });

  test.each([
    [['--resume', '--save', 'whole.json', '--rules', 'quick'], 2, 'the saved event has --rules classic'],
    [['--resume', '--save', 'none.json'], 1, 'Cannot resume from none.json: there is no such file'],
    [['--save', 'nowhere/event.json'], 1, 'Cannot write the results to nowhere/event.json'],
    [['--failures', 'starter.ts'], 1, 'Cannot write the failures to starter.ts'],
  ])('%j exits with %i and one line', async (args, status, words) => {
    const outcome = await event(...args);
    expect(outcome).toEqual({ status, stdout: '', stderr: expect.stringMatching(/^error: .*\n$/) });
    expect(outcome.stderr).toContain(words);
  });
});
