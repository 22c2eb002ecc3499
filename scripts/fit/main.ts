// Fits the numbers in src/bots/tuning.ts again, and prints them. docs/bots.md says which command fits which.
import { Argument, InvalidArgumentError, program } from 'commander';
import { estimateOf } from '../../src/arena/practice/bench';
import { withError } from '../../src/arena/report/terminal';
import { tuningFor } from '../../src/bots/tuning';
import { wholeNumber } from '../../src/cli/options';
import { seededRandom } from '../../src/rules/random';
import { RULE_SETS, rulesNamed } from '../../src/rules/rule-sets';
import { fitPeople } from './people';
import { trialsFor, withNumber } from './sweep';
import { fitWeights, mapWeights, type Schedule } from './weights';

function number(text: string): number {
  if (!/^\d+(\.\d+)?$/.test(text)) throw new InvalidArgumentError('Give a number such as 2 or 0.5.');
  return Number(text);
}

const ruleSet = (): Argument => new Argument('<rules>').choices(RULE_SETS.map(({ name }) => name));

program.name('npm run fit --');

program
  .command('weights')
  .description("improve Admiral's weights by play on uniform fleets")
  .addArgument(ruleSet())
  .option('--rounds <count>', 'steps to take', wholeNumber(1), 12)
  .option('--games <count>', 'games a round', wholeNumber(100), 1500)
  .option('--step <size>', 'the size of the first step', number, 3)
  .option('--from-zero', 'forget the present weights')
  .option('--seed <text>', 'names the fleets and the shots', 'fit')
  .action((name: string, options: Schedule & { fromZero?: true; seed: string }) => {
    const rules = rulesNamed(name)!;
    const tuning = tuningFor(rules);
    let weights = options.fromZero ? mapWeights(tuning.weights, () => 0) : tuning.weights;
    for (const round of fitWeights(rules, { ...tuning, weights }, options, seededRandom(options.seed))) {
      console.log(`${round.shots.toFixed(2)} shots while exploring`);
      weights = round.weights;
    }
    console.log({ weights: mapWeights(weights, (weight) => Number(weight.toFixed(2))) });
  });

program
  .command('people')
  .description("fit the border's pull to where people put five ships")
  .action(() => {
    const { error, ...pull } = fitPeople();
    console.log(pull, `leaves a root mean square error of ${error.toFixed(1)} percentage points a square`);
  });

program
  .command('sweep')
  .description('play the same fleets with each value of one number, and print the mean shots')
  .addArgument(ruleSet())
  .argument('<path>', 'the number, such as cadet.lapses or habits.inland.belief')
  .argument('<values...>', 'the values to try', (text, earlier: number[] = []) => [...earlier, number(text)])
  .option('--games <count>', 'games a figure', wholeNumber(2), 2000)
  .option('--seed <text>', 'names the fleets and the shots', 'fit')
  .action((name: string, path: string, values: number[], { games, seed }: { games: number; seed: string }) => {
    const rules = rulesNamed(name)!;
    for (const value of values) {
      const tuning =
        withNumber(tuningFor(rules), path, value) ??
        program.error(`error: the ${name} tuning has no number at ${path}`);
      const figures = Object.entries(trialsFor(path)).map(([label, play]) => {
        const shots = Array.from({ length: games }, (_, game) => play(rules, tuning, seededRandom(`${seed} ${game}`)));
        return `${label} ${withError(estimateOf(shots))}`;
      });
      console.log(`${path} = ${value}: ${figures.join(', ')}`);
    }
  });

program.parse();
