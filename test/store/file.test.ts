import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { buildSync } from 'esbuild';
import { DAY_MS } from '../../src/game/match';
import { fileStore } from '../../src/store/file';
import { StoreRefusal } from '../../src/store/store';
import { patient, put, storeContract } from './contract';

const scratch = mkdtempSync(join(tmpdir(), 'battleship-store-'));
let folder: string;

beforeEach(() => {
  folder = join(mkdtempSync(join(scratch, 'test-')), 'not', 'yet', 'made');
});
afterEach(() => jest.restoreAllMocks());
afterAll(() => rmSync(scratch, { recursive: true }));

describe('the contract', () => storeContract(() => fileStore(folder)));

test.each(['../outside', '/root', 'players//ada', 'Players', '.locks', ''])('refuses the key %j', async (key) => {
  await expect(fileStore(folder).write(key, 'text', undefined, patient)).rejects.toThrow(StoreRefusal);
});

test('a file in place of the folder is a refusal, never a missing key', async () => {
  const file = join(scratch, 'a-file');
  writeFileSync(file, '');
  await expect(fileStore(file).read('players/ada', patient)).rejects.toThrow(`Cannot keep games in ${file}`);
  await expect(put(fileStore(file), 'players/ada', 'text')).rejects.toThrow(StoreRefusal);
});

test('leaves no copy of a removed text', async () => {
  await put(fileStore(folder), 'players/ada', 'text');
  await fileStore(folder).remove('players/ada', patient);
  expect(readdirSync(folder, { recursive: true }).sort()).toEqual(['.locks', 'players']);
});

test("a process's first write removes what has expired, and nothing else", async () => {
  const [unjoined, played] = ['{"tickets":["a"]}', '{"tickets":["a","b"]}'];
  const documents = [
    ['matches/unjoined', unjoined, 2.1, false],
    ['matches/fresh', unjoined, 1.9, true],
    ['matches/played', played, 900, true],
    ['matches/unreadable', '{"tick', 900, true],
    ['notices/old', 'text', 2.1, false],
    ['notices/fresh', 'text', 1.9, true],
    ['standings/old', 'text', 3.1, false],
    ['standings/fresh', 'text', 2.9, true],
    ['set-aside/players/old', 'text', 14.1, false],
    ['set-aside/matches/fresh', unjoined, 13.9, true],
    ['players/ada', 'text', 900, true],
  ] as const;
  const earlier = fileStore(folder);
  for (const [key, text, days] of documents) {
    await put(earlier, key, text);
    const written = new Date(Date.now() - days * DAY_MS);
    utimesSync(join(folder, `${key}.json`), written, written);
  }
  await put(fileStore(folder), 'players/bob', 'text');
  for (const [key, , , isKept] of documents)
    expect([key, (await earlier.read(key, patient)) !== undefined]).toEqual([key, isKept]);
});

describe('with other processes', () => {
  const program = join(scratch, 'counter.js');
  const counter = (...args: string[]) => spawn(process.execPath, [program, folder, ...args]);
  const saved = async () => (await fileStore(folder).read('counter', patient))?.text;

  beforeAll(() => {
    buildSync({ entryPoints: [join(__dirname, 'counter.ts')], bundle: true, platform: 'node', outfile: program });
  });

  async function pausedInMidWrite() {
    const version = await put(fileStore(folder), 'counter', '1');
    const writer = counter('1', 'pause');
    await once(writer.stdout, 'data');
    return { version, writer };
  }

  /** Stops the clock just after the other process took the lock, so that its claim never grows old. */
  function stopClock() {
    const [claim = ''] = readdirSync(join(folder, '.locks'));
    jest.spyOn(Date, 'now').mockReturnValue(Number(claim.split('.')[2]));
  }

  test('four at once lose no update', async () => {
    const outputs = await Promise.all([1, 2, 3, 4].map(() => text(counter('50').stdout)));
    const counts = outputs.join('').match(/\d+/g);
    expect(counts?.map(Number).sort((a, b) => a - b)).toEqual(Array.from({ length: 200 }, (_, index) => index + 1));
    expect(await saved()).toBe('200');
  });

  test('one killed in mid-write leaves the old text, and its lock is broken without waiting', async () => {
    const { version, writer } = await pausedInMidWrite();
    writer.kill('SIGKILL');
    await once(writer, 'exit');
    expect(await saved()).toBe('1');
    stopClock();
    await put(fileStore(folder), 'counter', '2', version);
    expect(readdirSync(join(folder, '.locks'))).toEqual([]);
  });

  test('a live one keeps its lock, and the signal ends the wait for it', async () => {
    const { version, writer } = await pausedInMidWrite();
    stopClock();
    const waiting = fileStore(folder).write('counter', '100', version, AbortSignal.timeout(50));
    await expect(waiting).rejects.toMatchObject({ name: 'TimeoutError' });
    writer.stdin.end();
    await once(writer, 'exit');
    expect(await saved()).toBe('2');
  });

  test('a frozen one loses its lock, and cannot overwrite its successor when it wakes', async () => {
    const { version, writer } = await pausedInMidWrite();
    await put(fileStore(folder), 'counter', '100', version);
    writer.stdin.end();
    expect(await text(writer.stdout)).toBe('failed\n');
    expect(await saved()).toBe('100');
  });
});
