// Plays whole games between the levels and two kinds of beginner, in every rule set. docs/bots.md has the figures.
import { program } from 'commander';
import { estimateOf } from '../src/arena/practice/bench';
import { withError } from '../src/arena/report/terminal';
import { type Bot, BOTS } from '../src/bots/roster';
import { wholeNumber } from '../src/cli/options';
import { type Battle, shotsBy, winnerOf } from '../src/rules/battle';
import { seededRandom } from '../src/rules/random';
import { RULE_SETS } from '../src/rules/rule-sets';
import { median } from '../test/support/conversation';
import { BEGINNER, duel, HEEDLESS_BEGINNER } from '../test/support/shooting';

program.name('npm run bench:levels --').option('--games <count>', 'games a row', wholeNumber(2), 1000).parse();
const { games } = program.opts<{ games: number }>();

/** The first of each pair opens, and must win at least this percentage. */
const ROWS: readonly (readonly [label: string, first: Bot, second: Bot, least: number])[] = [
  ['heedless beginner beats cadet', HEEDLESS_BEGINNER, BOTS.cadet, 0],
  ['beginner beats cadet', BEGINNER, BOTS.cadet, 50],
  ['captain beats cadet', BOTS.captain, BOTS.cadet, 65],
  ['admiral beats captain', BOTS.admiral, BOTS.captain, 65],
];

for (const rules of RULE_SETS) {
  const play = (first: Bot, second: Bot): Battle[] =>
    Array.from({ length: games }, (_, game) => duel(rules, [first, second], seededRandom(`levels ${game}`)));
  for (const [label, first, second, least] of ROWS) {
    const wins = estimateOf(play(first, second).map((battle) => (winnerOf(battle) === 0 ? 100 : 0)));
    const verdict = wins.mean < least ? `  MISSED: at least ${least}` : '';
    console.log(`${`${rules.name}: ${label}, %`.padEnd(52)}${withError(wins)}${verdict}`);
    if (verdict) process.exitCode = 1;
  }
  const fired = play(BEGINNER, BOTS.captain).map((battle) => shotsBy(battle, 0).length);
  console.log(`${`${rules.name}: beginner's shots against captain`.padEnd(52)}median ${median(fired)}`);
}
