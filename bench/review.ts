import { Command, Option } from 'commander';
import { aimSensibly } from '../src/bots/aiming';
import { uniformFleet } from '../src/bots/placing';
import { reviewOf } from '../src/bots/review/review';
import { type Bot, BOTS } from '../src/bots/roster';
import { wholeNumber } from '../src/cli/options';
import { seededRandom } from '../src/rules/random';
import { RULE_SETS, type Rules } from '../src/rules/rule-sets';
import { byTheOdds } from '../test/support/pupils';
import { answersToSink } from '../test/support/shooting';
import { report } from './figures';

const LEAST_PERCENT = 95;

export const review = new Command('review')
  .description('How well a review tells players apart')
  .addOption(new Option('--rules <name>', 'one rule set only').choices(RULE_SETS.map(({ name }) => name)))
  .option('--games <count>', 'games a player', wholeNumber(1), 200)
  .action((options: { rules?: string; games: number }) => {
    for (const rules of RULE_SETS.filter(({ name }) => name === (options.rules ?? name))) {
      console.log(`${rules.name}: ${options.games} games a player, each on a uniform fleet of its own`);
      scoreTable(rules, options.games);
    }
  });

const STRONG: Record<string, Bot['aim']> = {
  admiral: BOTS.admiral.aim,
  'admiral, 1 in 4 at random': (chart, random) => (random() < 0.25 ? aimSensibly : BOTS.admiral.aim)(chart, random),
  'the likeliest square': byTheOdds,
  density: BOTS.density.aim,
};

function reviewed(rules: Rules, count: number, player: string, aim: Bot['aim']) {
  const random = seededRandom(`review ${player}`);
  return Array.from({ length: count }, () => {
    const answers = answersToSink(rules, { aim }, uniformFleet(rules, random), random);
    return { shots: answers.length, score: reviewOf(rules, answers).score };
  });
}

const mean = (values: readonly number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;
const percent = (flags: readonly boolean[]) => +(100 * mean(flags.map(Number))).toFixed(1);
const meanShots = (games: readonly { shots: number }[]) => +mean(games.map(({ shots }) => shots)).toFixed(1);

function scoreTable(rules: Rules, count: number) {
  const hunter = reviewed(rules, count, 'captain', BOTS.captain.aim);
  const rowOf = (games: typeof hunter) => {
    const scores = games.map(({ score = 0 }) => score).sort((one, other) => one - other);
    return {
      shots: meanShots(games),
      'score: 5%, median, 95%': [0.05, 0.5, 0.95].map((share) => scores[Math.floor(share * scores.length)]).join(' '),
      // A tie tells nobody apart, so it counts against the review.
      'above captain, %': percent(scores.flatMap((own) => hunter.map(({ score = 100 }) => own > score))),
    };
  };
  const strong = Object.entries(STRONG).map(([name, aim]) => [name, rowOf(reviewed(rules, count, name, aim))] as const);
  console.table({
    ...Object.fromEntries(strong),
    captain: rowOf(hunter),
    cadet: rowOf(reviewed(rules, count, 'cadet', BOTS.cadet.aim)),
  });
  for (const [name, row] of strong) {
    report({ name: `${name}: pairs above captain`, value: row['above captain, %'], unit: '%', atLeast: LEAST_PERCENT });
  }
}
