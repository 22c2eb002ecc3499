import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startMinio } from '../support/minio';

const CLI = join(__dirname, '../../dist/cli.js');

let folder: string;
beforeEach(() => (folder = mkdtempSync(join(tmpdir(), 'battleship-play-'))));
afterEach(() => rmSync(folder, { recursive: true }));

function play(input: string, ...args: string[]) {
  const env = { ...process.env, XDG_DATA_HOME: folder };
  return spawnSync(process.execPath, [CLI, 'play', ...args], { input, env, encoding: 'utf8' });
}

function lastLine(input: string, ...args: string[]) {
  const { stdout, stderr, status } = play(input, '--json', ...args);
  expect({ stderr, status }).toEqual({ stderr: '', status: 0 });
  return JSON.parse(stdout.trim().split('\n').at(-1)!);
}

test('a game outlives the process, even under the same seed', () => {
  lastLine('fire at B4\n', '--seed', '1');
  const { shots } = lastLine('fire at J9\n', '--seed', '1');
  expect(shots.filter(({ by }) => by === 'you').map(({ square }) => square)).toEqual(['B4', 'J9']);
  expect(readdirSync(folder)).toEqual(['battleship-classic']);
});

test('every run is the same device, which remembers its player', () => {
  lastLine("fire at B4\nI'm Blue\nyes\nfire at C5\n");
  const { shots } = lastLine('fire at J9\n');
  expect(shots.filter(({ by }) => by === 'you').map(({ square }) => square)).toEqual(['C5', 'J9']);
});

test("a seed repeats a user's fleet, and gives another user another", () => {
  const fleetOf = (user: string, data: string) =>
    lastLine('new game\nstatus\n', '--seed', '7', '--user', user, '--data', join(folder, data)).response.response.card;
  const first = fleetOf('ann', 'one');
  expect(fleetOf('ann', 'two')).toEqual(first);
  expect(fleetOf('bob', 'one')).not.toEqual(first);
});

test('--screen and --locale reach the skill', () => {
  const { request, response } = lastLine('new game\n', '--screen', '--locale', 'en-GB');
  expect(request.request.locale).toBe('en-GB');
  expect(response.response.directives[0].type).toBe('Alexa.Presentation.APL.RenderDocument');
});

test.each([
  [['--seed', 'x'], 2],
  [['--locale', 'fr-FR'], 2],
  [['--user', ''], 2],
  [['--data', 'a', '--bucket', 'b'], 2],
  [['--data', __filename], 1],
])('%j is one line of error and status %d', (args, status) => {
  expect(play('', ...args)).toMatchObject({ status, stdout: '', stderr: expect.stringMatching(/^error: .*\n$/) });
});

test('--bucket keeps the games in S3, and names a bucket that is not there', async () => {
  const { bucket, env, stop } = await startMinio();
  const run = (name: string, input: string) =>
    spawnSync(process.execPath, [CLI, 'play', '--json', '--bucket', name], { input, env, encoding: 'utf8' });
  try {
    run(bucket, 'fire at B4\n');
    expect(JSON.parse(run(bucket, '').stdout).shots[0]).toMatchObject({ by: 'you', square: 'B4' });
    expect(run('elsewhere', '')).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^error: .*elsewhere.*\n$/),
    });
  } finally {
    await stop();
  }
});

test('a folder that can be read but not written ends the game with its cause', () => {
  // Permissions do not hold back root, so the folder of locks is made a file.
  writeFileSync(join(folder, '.locks'), '');
  const { status, stderr } = play('fire at B4\nfire at B5\n', '--data', folder);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^error: Cannot keep games in .* \(ENOTDIR\)\n$/)]);
});
