import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { BOTS } from '../../src/bots/roster';
import { chartOf } from '../../src/rules/chart';
import { formatSquare, parseSquare } from '../../src/rules/notation';
import { seededRandom } from '../../src/rules/random';
import { CLASSIC } from '../../src/rules/rule-sets';
import { spokenText } from '../../src/simulator/spoken';
import { startMinio } from '../support/minio';
import { ROOT } from '../support/tools';

const PLAY = [join(ROOT, 'dist/cli.js'), 'play', '--json'];

let folder: string;
beforeEach(() => (folder = mkdtempSync(join(tmpdir(), 'battleship-sharing-'))));
afterEach(() => rmSync(folder, { recursive: true }));

function exchangeIn(line: string) {
  const { response, shots } = JSON.parse(line);
  const asked = response.sessionAttributes?.memory.asked?.kind;
  return { spoken: spokenText(response), asked, own: shots.filter(({ by }) => by === 'you') };
}

/** A person at a terminal, who knows only what it prints. */
function terminal(args: string[], env = {}) {
  const child = spawn(process.execPath, [...PLAY, ...args], { env, stdio: ['pipe', 'pipe', 'inherit'] });
  const closed = once(child, 'close');
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const launched = lines.next();
  return {
    async say(line: string) {
      await launched;
      child.stdin.write(`${line}\n`);
      return exchangeIn((await lines.next()).value);
    },
    leave: () => (child.stdin.end(), closed),
  };
}

/** Fires when asked for a shot, and otherwise checks, until the match is over. */
async function playMatch(player: ReturnType<typeof terminal>, seed: string) {
  const random = seededRandom(seed);
  const giveUpAt = Date.now() + 100_000;
  let { asked, own } = await player.say('check');
  while (asked !== 'rematch' && Date.now() < giveUpAt) {
    const chart = chartOf(
      CLASSIC,
      own.map(({ square, result }) => ({ square: parseSquare(square), result })),
    );
    ({ asked, own } = await player.say(asked === 'shot' ? formatSquare(BOTS.captain.aim(chart, random)) : 'check'));
  }
  return (await player.say('my record')).spoken.match(/Against people: [^.]*/)?.[0];
}

async function expectWholeMatch(args: string[], env = {}) {
  const [ann, bob] = [terminal(['--user', 'ann', ...args], env), terminal(['--user', 'bob', ...args], env)];
  try {
    const code = /code is ([\d ,]+)/.exec((await ann.say('play a friend')).spoken)![1]!.replace(/\D/g, '');
    expect((await bob.say(`join game ${code}`)).spoken).toMatch(/^You have an opponent!/);
    expect((await Promise.all([playMatch(ann, 'ann'), playMatch(bob, 'bob')])).sort()).toEqual([
      'Against people: no wins and one loss',
      'Against people: one win and no losses',
    ]);
  } finally {
    await Promise.all([ann.leave(), bob.leave()]);
  }
}

test('two processes that share a folder play a whole match', () => expectWholeMatch(['--data', folder]));

test('two processes that share a bucket play a whole match', async () => {
  const minio = await startMinio();
  await expectWholeMatch(['--bucket', minio.bucket], minio.env).finally(minio.stop);
});

test.each([
  ['writing', ['A1', 'J10']],
  ['written', ['A1', 'J10']],
  ['renamed', ['A1', 'E5', 'J10']],
])('a process killed in a write (%s) leaves the game whole and unlocked', (DIE, kept) => {
  const play = (input: string, ...nodeArgs: string[]) =>
    spawnSync(process.execPath, [...nodeArgs, ...PLAY, '--data', folder, '--seed', '1'], {
      input,
      env: { DIE },
      encoding: 'utf8',
    });
  const lastExchange = ({ stdout }: { stdout: string }) => exchangeIn(stdout.trim().split('\n').at(-1)!);

  const killed = play('fire at A1\nE5\n', '--require', join(__dirname, 'die-in-write.cjs'));
  expect([killed.signal, lastExchange(killed).spoken]).toEqual(['SIGKILL', expect.stringContaining('A1')]);
  expect(lastExchange(play('fire at J10\n')).own.map(({ square }) => square)).toEqual(kept);
});
