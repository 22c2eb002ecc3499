import { Command, Option } from 'commander';
import { type Bot, BOTS } from '../src/bots/roster';
import { wholeNumber } from '../src/cli/options';
import { type Battle, shotsBy, winnerOf } from '../src/rules/battle';
import { seededRandom } from '../src/rules/random';
import { RULE_SETS } from '../src/rules/rule-sets';
import { median } from '../test/support/conversation';
import { BEGINNER, duel, HEEDLESS_BEGINNER } from '../test/support/shooting';
import { meanOf, report } from './figures';

/** The first of each pair opens, and must win at least this percentage. */
const ROWS: readonly (readonly [label: string, first: Bot, second: Bot, atLeast?: number])[] = [
  ['heedless beginner beats cadet', HEEDLESS_BEGINNER, BOTS.cadet],
  ['beginner beats cadet', BEGINNER, BOTS.cadet, 50],
  ['captain beats cadet', BOTS.captain, BOTS.cadet, 65],
  ['admiral beats captain', BOTS.admiral, BOTS.captain, 65],
];

export const levels = new Command('levels')
  .description('Whole games between the levels and two kinds of beginner')
  .addOption(new Option('--rules <name>', 'one rule set only').choices(RULE_SETS.map(({ name }) => name)))
  .option('--games <count>', 'games a row', wholeNumber(2), 1000)
  .action(measure);

function measure({ games, rules: only }: { games: number; rules?: string }): void {
  for (const rules of RULE_SETS.filter(({ name }) => name === (only ?? name))) {
    const play = (first: Bot, second: Bot): Battle[] =>
      Array.from({ length: games }, (_, game) => duel(rules, [first, second], seededRandom(`levels ${game}`)));
    for (const [label, first, second, atLeast] of ROWS) {
      const wins = play(first, second).map((battle) => (winnerOf(battle) === 0 ? 100 : 0));
      report({ name: `${rules.name}: ${label}`, ...meanOf(wins), unit: '%', atLeast });
    }
    const fired = play(BEGINNER, BOTS.captain).map((battle) => shotsBy(battle, 0).length);
    report({ name: `${rules.name}: beginner's shots against captain, median`, value: median(fired) });
  }
}
