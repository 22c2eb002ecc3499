import { Command, Option } from 'commander';
import { aimSensibly } from '../src/bots/aiming';
import { uniformFleet } from '../src/bots/placing';
import { type Mistake, MISTAKES, mistakeIn } from '../src/bots/review/judgement';
import { positionOf } from '../src/bots/review/position';
import { reviewOf } from '../src/bots/review/review';
import { type Bot, BOTS } from '../src/bots/roster';
import { wholeNumber } from '../src/cli/options';
import { pick, seededRandom } from '../src/rules/random';
import { RULE_SETS, type Rules } from '../src/rules/rule-sets';
import { answersToSink } from '../test/support/shooting';
import { report } from './figures';

const LEAST_PERCENT = 95;

export const review = new Command('review')
  .description('How well a review tells players apart, and whether its lessons are right')
  .addOption(new Option('--rules <name>', 'one rule set only').choices(RULE_SETS.map(({ name }) => name)))
  .option('--games <count>', 'games a player', wholeNumber(1), 200)
  .option('--lessons', 'measure the lessons in place of the scores')
  .action((options: { rules?: string; games: number; lessons?: boolean }) => {
    for (const rules of RULE_SETS.filter(({ name }) => name === (options.rules ?? name))) {
      console.log(`${rules.name}: ${options.games} games a player, each on a uniform fleet of its own`);
      (options.lessons ? lessonTable : scoreTable)(rules, options.games);
    }
  });

const STRONG: Record<string, Bot['aim']> = {
  admiral: BOTS.admiral.aim,
  'admiral, 1 in 4 at random': (chart, random) => (random() < 0.25 ? aimSensibly : BOTS.admiral.aim)(chart, random),
  'the likeliest square': (chart) => positionOf(chart).open.reduce((a, b) => (b.chance > a.chance ? b : a)).square,
  density: BOTS.density.aim,
};

/** Admiral, but for making one kind of mistake at every other chance. */
function withMistake(mistake: Mistake): Bot['aim'] {
  return (chart, random) => {
    const position = positionOf(chart);
    const slips = random() < 0.5 ? position.open.filter((shot) => mistakeIn(position, shot) === mistake) : [];
    return (slips.length > 0 ? pick(slips, random) : position.best).square;
  };
}

function reviewed(rules: Rules, count: number, player: string, aim: Bot['aim']) {
  const random = seededRandom(`review ${player}`);
  return Array.from({ length: count }, () => {
    const answers = answersToSink(rules, { aim }, uniformFleet(rules, random), random);
    return { shots: answers.length, ...reviewOf(rules, answers) };
  });
}

const mean = (values: readonly number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;
const percent = (flags: readonly boolean[]) => +(100 * mean(flags.map(Number))).toFixed(1);
const meanShots = (games: readonly { shots: number }[]) => +mean(games.map(({ shots }) => shots)).toFixed(1);

function scoreTable(rules: Rules, count: number) {
  const hunter = reviewed(rules, count, 'captain', BOTS.captain.aim);
  const rowOf = (games: typeof hunter) => {
    const scores = games.map(({ score = 0 }) => score).sort((one, other) => one - other);
    const withLuck = (luck: string) => games.filter((game) => game.luck === luck);
    return {
      shots: meanShots(games),
      'score: 5%, median, 95%': [0.05, 0.5, 0.95].map((share) => scores[Math.floor(share * scores.length)]).join(' '),
      // A tie tells nobody apart, so it counts against the review.
      'above captain, %': percent(scores.flatMap((own) => hunter.map(({ score = 100 }) => own > score))),
      'lucky, unlucky: %': ['lucky', 'unlucky']
        .map((luck) => percent(games.map((game) => game.luck === luck)))
        .join(' '),
      'their shots': ['lucky', 'unlucky'].map((luck) => meanShots(withLuck(luck))).join(' '),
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

function lessonTable(rules: Rules, count: number) {
  const par = meanShots(reviewed(rules, count, 'admiral', BOTS.admiral.aim));
  const rows = MISTAKES.map((mistake) => {
    const games = reviewed(rules, count, mistake, withMistake(mistake));
    const row = {
      'shots lost': +(meanShots(games) - par).toFixed(1),
      'by the review': +mean(games.map(({ lesson }) => lesson?.cost ?? 0)).toFixed(1),
      'games with this lesson, %': percent(games.map(({ lesson }) => lesson?.mistake === mistake)),
    };
    return [mistake, row] as const;
  });
  console.table(Object.fromEntries(rows));
}
