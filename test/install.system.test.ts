import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { formatSquare } from '../src/rules/notation';
import { SQUARES } from '../src/rules/square';
import { ROOT } from './support/tools';

const NOT_SOURCE = ['.ask', '.git', '.tools', 'coverage', 'dist', 'node_modules'];
/** A git install first installs every development dependency, to build the package. */
const INSTALL_LIMIT_MS = 300_000;

const scratch = mkdtempSync(join(tmpdir(), 'battleship-install-'));
afterAll(() => rmSync(scratch, { recursive: true }));

const run = (cwd: string, program: string, ...args: string[]) =>
  promisify(execFile)(program, args, { cwd, maxBuffer: Infinity });

/** Packing rebuilds dist/, which other tests are using, so it happens in a copy. */
function copyOfCheckout(name: string) {
  const copy = join(scratch, name);
  cpSync(ROOT, copy, { recursive: true, filter: (path) => !NOT_SOURCE.includes(relative(ROOT, path)) });
  return copy;
}

async function tarball() {
  const copy = copyOfCheckout('packed');
  symlinkSync(join(ROOT, 'node_modules'), join(copy, 'node_modules'));
  await run(copy, 'npm', 'pack');
  return join(
    copy,
    readdirSync(copy).find((name) => name.endsWith('.tgz'))!,
  );
}

async function gitUrl() {
  const copy = copyOfCheckout('repository');
  const settings = ['user.name=test', 'user.email=test@example.com', 'commit.gpgsign=false'];
  await run(copy, 'git', 'init');
  await run(copy, 'git', 'add', '.');
  await run(copy, 'git', ...settings.flatMap((setting) => ['-c', setting]), 'commit', '--message', 'Test');
  return `git+${pathToFileURL(copy)}`;
}

test.concurrent.each([
  ['npm pack', tarball],
  ['a git URL', gitUrl],
])(
  'installed from %s, battleship plays a game to its end',
  async (name, source) => {
    const project = join(scratch, `from ${name}`);
    mkdirSync(project);
    writeFileSync(join(project, 'package.json'), '{}');
    await run(project, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', await source());

    const battleship = join(project, 'node_modules', '.bin', 'battleship');
    const playing = run(project, battleship, 'play', '--json', '--seed', '1', '--data', 'games');
    const shots = SQUARES.map((square) => `fire at ${formatSquare(square)}`);
    playing.child.stdin!.end(['start a new game', ...shots].join('\n'));
    const { stdout, stderr } = await playing;

    const logs = stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).shots);
    const sunkBy = (side: string) =>
      Math.max(...logs.map((log) => log.filter(({ by, result }) => by === side && result === 'sunk').length));
    expect(Math.max(sunkBy('you'), sunkBy('opponent'))).toBe(10);
    expect(stderr).toBe('');
  },
  INSTALL_LIMIT_MS,
);
