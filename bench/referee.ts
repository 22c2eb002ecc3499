import { randomUUID } from 'node:crypto';
import { mkdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import type { Entrant } from '../src/arena/protocol/bot-client';
import { type CommandLine, startProcessTree } from '../src/arena/protocol/process-tree';
import { playedThrough } from '../src/arena/tournament/game-record';
import { Pairing } from '../src/arena/tournament/pairing';
import { type Seat, SEATS } from '../src/rules/battle';
import { CLASSIC } from '../src/rules/rule-sets';
import { median } from '../test/support/conversation';
import { buildOnce } from './build';
import { report } from './figures';

const GAMES = 500;
const ROUNDS = 5;
const MOST_RATIO = 2;
const RANDOM_BOT = [process.execPath, join(__dirname, '..', 'dist', 'cli.js'), 'bot', 'random'] as const;
/** Answers each message with the next line of a file, without looking at it. */
const BARE_BOT = `const answers = require('fs').readFileSync(process.argv[1], 'utf8').split('\\n').values();
  process.stdin.on('data', () => process.stdout.write(answers.next().value + '\\n'));`;

export const referee = new Command('referee')
  .description('A duel against a bare exchange of the same lines over the same pipes. It needs an idle machine')
  .action(async () => {
    buildOnce();
    mkdirSync(folder);
    await measure().finally(() => rmSync(folder, { recursive: true }));
  });

const folder = join(tmpdir(), `battleship-referee-${randomUUID()}`);
const fileOf = (seat: Seat, what: 'heard' | 'said'): string => join(folder, `${what}-${seat}`);

const bareBot = (seat: Seat): CommandLine => [process.execPath, '-e', BARE_BOT, fileOf(seat, 'said')];

async function duel(commandOf: (seat: Seat) => CommandLine, gamesKept = 0): Promise<Pairing> {
  const limits = { answerMs: 60_000, startUpMs: 60_000 };
  const plan = { rules: CLASSIC, turnRule: CLASSIC.turns, games: GAMES, seed: 1, lanes: 1, limits };
  const entrantAt = (seat: Seat): Entrant => ({ bot: 'random', command: commandOf(seat) });
  const pairing = new Pairing([entrantAt(0), entrantAt(1)], plan);
  await pairing.play(gamesKept, () => undefined);
  if (pairing.scores[0].cleanGames < GAMES) throw new Error('A bot took a technical loss');
  return pairing;
}

/** Every message of the duel that needs an answer, in order. */
async function record(): Promise<(readonly [Seat, string])[]> {
  const tapped = 'heard=$1 said=$2; shift 2; tee "$heard" | "$@" | tee "$said"';
  const { kept } = await duel(
    (seat) => ['sh', '-c', tapped, 'sh', fileOf(seat, 'heard'), fileOf(seat, 'said'), ...RANDOM_BOT],
    GAMES,
  );
  const messages = SEATS.map((seat) =>
    readFileSync(fileOf(seat, 'heard'), 'utf8')
      .split(/(?<=^(?:name|place|shoot)\n)/m)
      .values(),
  );
  const battles = kept.map((game) => playedThrough(game, CLASSIC, CLASSIC.turns).battle);
  const seats = [...SEATS, ...battles.flatMap(({ shots }) => [...SEATS, ...shots.map(({ by }) => by)])];
  return seats.map((seat) => [seat, messages[seat]!.next().value!]);
}

async function bareExchange(messages: readonly (readonly [Seat, string])[]): Promise<void> {
  const bots = SEATS.map((seat) => startProcessTree(bareBot(seat), { env: process.env }));
  const queue = messages.values();
  await new Promise<void>((done) => {
    const sendNext = (): void => {
      const { value } = queue.next();
      if (value) bots[value[0]]!.root.stdin.write(value[1]);
      else done();
    };
    for (const { root } of bots) root.stdout.on('data', sendNext);
    sendNext();
  });
  for (const bot of bots) bot.kill();
}

async function seconds(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

async function measure(): Promise<void> {
  const messages = await record();
  console.log(`${GAMES} games, ${messages.length} questions`);
  const ratios: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const bare = await seconds(() => bareExchange(messages));
    const refereed = await seconds(() => duel(() => RANDOM_BOT));
    const alone = await seconds(() => duel(bareBot));
    ratios.push(refereed / bare);
    console.log(
      `bare ${bare.toFixed(2)} s, refereed with the bare bots ${alone.toFixed(2)} s, with random bots ${refereed.toFixed(2)} s: ${(GAMES / refereed).toFixed(0)} games a second`,
    );
  }
  report({ name: 'A duel, against a bare exchange', value: median(ratios), unit: '×', atMost: MOST_RATIO });
}
