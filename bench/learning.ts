// Measures what Admiral gains and loses by learning a rival, and fails past a limit. docs/bots.md explains the rows.
import { Argument, Option, program } from 'commander';
import { estimateOf } from '../src/arena/practice/bench';
import { withError } from '../src/arena/report/terminal';
import { admiralKnowing } from '../src/bots/learning/rival';
import { uniformFleet } from '../src/bots/placing';
import { type Bot, BOTS } from '../src/bots/roster';
import { wholeNumber } from '../src/cli/options';
import { winnerOf } from '../src/rules/battle';
import { seededRandom } from '../src/rules/random';
import { CLASSIC, RULE_SETS, rulesNamed } from '../src/rules/rule-sets';
import { PLACERS, rivalry, shotsWhileLearning } from '../test/support/rivalry';
import { shotsToSink } from '../test/support/shooting';

const DUEL_GAMES = 200;
const SERIES_GAMES = 10;
const PARTS = ['habits', 'uniform', 'duels'] as const;

program
  .name('npm run bench:learning --')
  .addArgument(new Argument('[parts...]', 'what to measure, if not everything').choices(PARTS))
  .addOption(new Option('--rules <name>').choices(RULE_SETS.map(({ name }) => name)).default('classic'))
  .option('--rivals <count>', `rivals a row, of ${SERIES_GAMES} games each`, wholeNumber(2), 50)
  .option('--uniform <count>', 'rivals with uniform fleets, whose limit is the tightest', wholeNumber(2), 2000)
  .option('--duels <count>', `duels of ${DUEL_GAMES} games`, wholeNumber(1), 10)
  .option('--seed <n>', 'names the fleets and the shots', wholeNumber(0), 1)
  .parse();
const options = program.opts<{ rules: string; rivals: number; uniform: number; duels: number; seed: number }>();
const rules = rulesNamed(options.rules)!;

function print(label: string, values: readonly number[], { least = -Infinity, most = Infinity } = {}): void {
  const estimate = estimateOf(values);
  const missed = estimate.mean < least || estimate.mean > most;
  const limit = least > -Infinity ? `at least ${least}` : most < Infinity ? `at most ${most}` : '';
  console.log(`${label.padEnd(56)}${withError(estimate).padEnd(16)}${limit}${missed ? '  MISSED' : ''}`.trimEnd());
  if (missed) process.exitCode = 1;
}

function seeds(count: number, purpose: string): string[] {
  return Array.from({ length: count }, (_, index) => `${options.seed} ${purpose} ${index}`);
}

/** The first three games are whole ones against Captain, so one that she loses shows her only part of the fleet. */
function fourthGame(seed: string): number {
  const random = seededRandom(seed);
  const fleet = uniformFleet(rules, random);
  const { memory } = rivalry(rules, { ...BOTS.captain, place: () => fleet }, 3, random);
  return shotsToSink(rules, admiralKnowing(memory), fleet, random);
}

/** One rival's games are not independent, so the error is taken over each rival's mean. */
function printChange(placer: keyof typeof PLACERS, rivals: number, limits = {}): void {
  const changes = seeds(rivals, placer).map((seed) => {
    const fleets = PLACERS[placer](rules, SERIES_GAMES, seededRandom(seed));
    const { shots } = shotsWhileLearning(rules, fleets, seed);
    const unlearnt = (game: number) => shotsToSink(rules, BOTS.admiral, fleets[game]!, seededRandom(`${seed} ${game}`));
    return estimateOf(shots.slice(1).map((needed, before) => needed - unlearnt(before + 1))).mean;
  });
  print(`change in shots, games 2 to ${SERIES_GAMES}: ${placer}`, changes, limits);
}

function printWins(name: string, rival: Bot, limits = {}): void {
  const shares = seeds(options.duels, name).map((seed) => {
    const { battles } = rivalry(rules, rival, DUEL_GAMES, seededRandom(seed));
    return (100 * battles.filter((battle) => winnerOf(battle) === 0).length) / DUEL_GAMES;
  });
  print(`wins against ${name}, %`, shares, limits);
  print('  in the worst duel', [Math.min(...shares)]);
}

const MEASURES: Record<(typeof PARTS)[number], () => void> = {
  habits() {
    print('shots in the fourth game against one fleet', seeds(4 * options.rivals, 'fourth').map(fourthGame), {
      most: 30,
    });
    for (const placer of Object.keys(PLACERS) as (keyof typeof PLACERS)[])
      if (placer !== 'uniform') printChange(placer, options.rivals);
  },
  uniform: () => printChange('uniform', options.uniform, { most: 0.1 }),
  duels() {
    printWins('density', BOTS.density, rules === CLASSIC ? { least: 92 } : {});
    printWins('herself without memory', BOTS.admiral);
  },
};

for (const part of PARTS) if (program.args.length === 0 || program.args.includes(part)) MEASURES[part]();
