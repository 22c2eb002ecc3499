import { existsSync } from 'node:fs';
import { appendFile, readFile, rm, writeFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { type Command, InvalidArgumentError } from 'commander';
import { freshSeed } from '../arena/protocol/seed';
import { reportOf } from '../arena/report/html';
import { reportDataOf } from '../arena/report/replays';
import { progressOn, summaryOf } from '../arena/report/terminal';
import { playTournament } from '../arena/tournament/round-robin';
import { ANY_BOT, anyBot, entrantOf, limitsOf, type RefereeOptions, withRefereeOptions } from './entrant';
import { wholeNumber } from './options';

interface Options extends RefereeOptions {
  readonly games: number;
  readonly jobs?: number;
  readonly json?: boolean;
  readonly report?: string;
}

export function addDuel(program: Command): void {
  withMatchOptions(program.command('duel'))
    .description('play two bots against each other')
    .argument('<bot>', ANY_BOT, anyBot)
    .argument('<rival>', 'another bot', anyBot)
    .action((bot: string, rival: string, options: Options) => run([bot, rival], options));
}

export function addTournament(program: Command): void {
  withMatchOptions(program.command('tournament'))
    .description('play every bot against every other')
    .argument('<bot>', ANY_BOT, anyBot)
    .argument('<rivals...>', 'the other bots', (bot: string, earlier?: string[]) => [...(earlier ?? []), anyBot(bot)])
    .option('--jobs <n>', 'pairings played at once (default: one for each core)', wholeNumber(1))
    .action((bot: string, rivals: string[], options: Options) => run([bot, ...rivals], options));
}

function withMatchOptions(command: Command): Command {
  return withRefereeOptions(
    command
      .option('--games <n>', 'games in each pairing', wholeNumber(1), 100)
      .option('--json', 'print the results as one JSON object')
      .option('--report <file.html>', 'write a page with the standings and replays', htmlFile),
  );
}

/** With its value left out, `--report` would take the next bot's source file and overwrite it. */
function htmlFile(path: string): string {
  if (/\.html?$/i.test(path)) return path;
  throw new InvalidArgumentError('Expected a file name that ends in .html.');
}

/** A bad path must fail before the games rather than after. */
async function checkWritable(path: string): Promise<void> {
  const isNew = !existsSync(path);
  await appendFile(path, '').catch((error: unknown) => {
    throw new Error(`Cannot write the report to ${path} (${String((error as NodeJS.ErrnoException).code)})`);
  });
  if (isNew) await rm(path);
}

async function run(bots: readonly string[], options: Options): Promise<void> {
  if (options.report !== undefined) await checkWritable(options.report);
  const tournament = await playTournament(
    bots.map((bot) => entrantOf(bot, options)),
    {
      games: options.games,
      seed: options.seed ?? freshSeed(),
      limits: limitsOf(options),
      jobs: options.jobs ?? availableParallelism(),
      onProgress: progressOn(process.stderr),
    },
  );
  const data = reportDataOf(tournament);
  console.log(options.json ? JSON.stringify(data.results) : summaryOf(data.results));
  if (options.report === undefined) return;
  const asset = (name: string): Promise<string> => readFile(join(__dirname, 'report', name), 'utf8');
  await writeFile(options.report, reportOf(data, { script: await asset('main.js'), style: await asset('style.css') }));
  console.error(`Wrote ${options.report}`);
}
