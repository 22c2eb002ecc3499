import { type Command, Option } from 'commander';
import { FLEET_STYLES, type FleetStyle, runBench } from '../arena/practice/bench';
import { checkBot } from '../arena/practice/check';
import { benchSummaryOf } from '../arena/report/terminal';
import { ANY_BOT, anyBot, entrantOf, entrantsOf, moreBots } from './entrant';
import { wholeNumber } from './options';
import {
  type BattleOptions,
  battleSettingsOf,
  progressOf,
  seriesControlsOf,
  type SeriesOptions,
  settingsOf,
  withBattleOptions,
  withRefereeOptions,
  withSeriesOptions,
} from './referee-options';

interface BenchOptions extends SeriesOptions {
  readonly fleets: number;
  readonly style: FleetStyle;
}

export function addBench(program: Command): void {
  const style = new Option('--style <name>', 'how the fleets are placed').choices(Object.keys(FLEET_STYLES));
  withRefereeOptions(withSeriesOptions(program.command('bench'), 'processes of each bot that share the fleets', '1'))
    .description('count the shots that each bot needs to sink the same fleets')
    .argument('<bots...>', `${ANY_BOT}; the others are compared with the first`, moreBots)
    .option('--fleets <n>', 'fleets to sink', wholeNumber(1), 500)
    .addOption(style.default('uniform'))
    .action(bench);
}

async function bench(bots: readonly string[], options: BenchOptions): Promise<void> {
  const progress = progressOf(options, options.fleets, 'fleets');
  const results = await runBench(entrantsOf(bots, options), {
    ...settingsOf(options),
    ...seriesControlsOf(options),
    games: options.fleets,
    lanes: options.jobs,
    style: options.style,
    onFleet(done) {
      progress.show(done);
    },
  });
  progress.clear();
  console.log(options.json ? JSON.stringify(results) : benchSummaryOf(results));
}

export function addCheck(program: Command): void {
  withBattleOptions(program.command('check'))
    .description('play a few games with a bot, and explain the first rule that it breaks')
    .argument('<bot>', ANY_BOT, anyBot)
    .action(async (bot: string, options: BattleOptions) => {
      const rivals = [entrantOf('random', {}), entrantOf('density', {})];
      const { passed, text } = await checkBot(entrantOf(bot, options), rivals, battleSettingsOf(options));
      console.log(text);
      if (!passed) process.exitCode = 1;
    });
}
