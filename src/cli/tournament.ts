import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Command } from 'commander';
import type { Entrant } from '../arena/protocol/bot-client';
import { reportOf } from '../arena/report/html';
import { reportDataOf } from '../arena/report/replays';
import { standingsSoFar, summaryOf } from '../arena/report/terminal';
import { gamesPlayedIn, rankingOf } from '../arena/tournament/results';
import { playTournament, type TournamentPlan } from '../arena/tournament/round-robin';
import { ANY_BOT, anyBot, entrantOf, fieldOf, moreBots } from './entrant';
import { notBlank, wholeNumber } from './options';
import {
  type BattleOptions,
  battleSettingsOf,
  checkWritable,
  fileEnding,
  progressOf,
  seriesControlsOf,
  type SeriesOptions,
  withBattleOptions,
  withSeriesOptions,
} from './referee-options';

const USUAL_GAMES = 100;
/** The sequential test ends by itself within 14,000 games that have a winner. This is for those that have none. */
const MOST_GAMES_UNTIL_CLEAR = 20_000;

interface Options extends BattleOptions, SeriesOptions {
  readonly games?: number;
  readonly untilClear?: boolean;
  readonly report?: string;
  readonly title: string;
  readonly show?: boolean;
}

export function addDuel(program: Command): void {
  withMatchOptions(withSeriesOptions(program.command('duel'), 'pairs of processes that share the games', '1'))
    .description('play two bots against each other, and say which is the better')
    .argument('<bot>', ANY_BOT, anyBot)
    .argument('<rival>', 'another bot', anyBot)
    .option('--until-clear', 'play on until one bot is clearly better, or they are clearly even; --games is a limit')
    .action((bot: string, rival: string, options: Options) =>
      run([entrantOf(bot, options), entrantOf(rival, options)], { lanes: options.jobs, jobs: 1 }, options),
    );
}

export function addTournament(program: Command): void {
  withMatchOptions(withSeriesOptions(program.command('tournament'), 'pairings played at once', 'all'))
    .description('play every bot against every other')
    .argument('<bots...>', `${ANY_BOT}; a folder of bots enters them all`, moreBots)
    .action((bots: string[], options: Options, command: Command) => {
      const entrants = fieldOf(bots, options);
      if (entrants.length < 2) command.error(`error: a tournament needs two bots or more, and ${bots.join()} is one`);
      return run(entrants, { lanes: 1, jobs: options.jobs }, options);
    });
}

function withMatchOptions(command: Command): Command {
  return withBattleOptions(command)
    .option('--games <n>', `games in each pairing (default: ${USUAL_GAMES})`, wholeNumber(1))
    .option('--report <file.html>', 'write a page with the standings and replays', fileEnding('.html', '.htm'))
    .option('--title <text>', "the event's title, for the report", notBlank, 'Battleship arena')
    .option('--show', 'make the report open as a show, with the result hidden until the end')
    .hook('preAction', () => {
      const { report, show } = command.opts<Options>();
      if (report !== undefined) checkWritable(report, 'report');
      else if (show) command.error('error: --show needs --report FILE.html');
      else if (command.getOptionValueSource('title') === 'cli')
        command.error('error: --title needs --report FILE.html');
    });
}

async function run(
  entrants: readonly Entrant[],
  sharing: Pick<TournamentPlan, 'lanes' | 'jobs'>,
  options: Options,
): Promise<void> {
  const {
    untilClear,
    games = untilClear ? MOST_GAMES_UNTIL_CLEAR : USUAL_GAMES,
    report,
    title,
    show = false,
  } = options;
  const pairings = (entrants.length * (entrants.length - 1)) / 2;
  const progress = progressOf(options, games * pairings, untilClear ? 'games at most' : 'games');
  const tournament = await playTournament(entrants, {
    ...battleSettingsOf(options),
    ...seriesControlsOf(options),
    ...sharing,
    games,
    untilClear,
    onGame(soFar) {
      progress.show(gamesPlayedIn(soFar), () => standingsSoFar(rankingOf(soFar).map(({ totals }) => totals)));
    },
  });
  progress.clear();
  const data = reportDataOf(tournament, { title, show });
  const { results } = data;
  console.log(options.json ? JSON.stringify(results) : summaryOf(results));
  if (results.verdict?.outcome === 'too close to call' && !options.json && !untilClear && !results.interrupted) {
    console.error('\nTo play on until the answer is clear, run a duel with --until-clear.');
  }
  if (report === undefined) return;
  const asset = (name: string): Promise<string> => readFile(join(__dirname, 'report', name), 'utf8');
  await writeFile(report, reportOf(data, { script: await asset('main.js'), style: await asset('style.css') }));
  console.error(`Wrote ${report}`);
}
