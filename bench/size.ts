import { Command } from 'commander';
import { wholeNumber } from '../src/cli/options';
import { largestDocument } from '../test/support/veteran';
import { report } from './figures';

export const size = new Command('size')
  .description("How large a player's document grows")
  .option('--games <count>', 'games of every rule set, level and way of placing', wholeNumber(1), 1000)
  .action(async ({ games }: { games: number }) => {
    report({ name: `Largest document in ${games} games`, value: await largestDocument(games), unit: ' bytes' });
  });
