import { createInterface } from 'node:readline';
import { stripVTControlCharacters } from 'node:util';
import type { Command } from 'commander';
import { BOT_SEAT, playAtConsole } from '../arena/console/console';
import { BotClient } from '../arena/protocol/bot-client';
import { freshSeed } from '../arena/protocol/seed';
import { englishLabels } from '../locales/en/labels';
import { boardsInColour } from '../render/terminal';
import { newBattle, otherSeat } from '../rules/battle';
import { CLASSIC } from '../rules/rule-sets';
import { ANY_BOT, anyBot, entrantOf, limitsOf, type RefereeOptions, withRefereeOptions } from './entrant';

interface Options extends RefereeOptions {
  readonly second?: boolean;
  readonly alternate?: boolean;
}

export function addConsole(program: Command): void {
  withRefereeOptions(program.command('console'))
    .description("run one bot for a game on a physical board: you type its results and the opponent's shots")
    .argument('<bot>', ANY_BOT, anyBot)
    .option('--second', 'the opponent fires first')
    .option('--alternate', 'a hit does not earn another shot')
    .action(run);
}

async function run(bot: string, options: Options): Promise<void> {
  const { stdin, stdout } = process;
  const seed = options.seed ?? freshSeed();
  const startBot = (): BotClient => new BotClient(entrantOf(bot, options), seed, limitsOf(options));
  const start = newBattle(
    CLASSIC,
    options.alternate ? 'alternate' : 'hit-again',
    options.second ? otherSeat(BOT_SEAT) : BOT_SEAT,
  );
  // The terminal's own line editing is enough for three letters, and leaves Ctrl-C a signal.
  const reader = createInterface({ input: stdin });
  const lines = reader[Symbol.asyncIterator]();
  try {
    await playAtConsole(startBot, start, {
      say: console.log,
      show(view) {
        const boards = boardsInColour(view, englishLabels);
        console.log(`\n${stdout.isTTY && stdout.hasColors() ? boards : stripVTControlCharacters(boards)}\n`);
      },
      async ask(prompt) {
        stdout.write(prompt);
        const next = await lines.next();
        if (next.done || !stdin.isTTY) stdout.write('\n');
        return next.done ? undefined : next.value;
      },
    });
  } finally {
    reader.close();
  }
}
