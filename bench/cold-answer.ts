import { BOTS } from '../src/bots/roster';
import { chartOf } from '../src/rules/chart';
import { contradictionIn } from '../src/rules/contradiction';
import type { Answer } from '../src/rules/fleet';
import { seededRandom } from '../src/rules/random';
import { rulesNamed } from '../src/rules/rule-sets';

// Checks the last of a paper player's answers and, if it stands, aims Admiral's next shot. Prints the milliseconds of
// processor time since the process began.

export interface ColdAnswer {
  readonly rules: string;
  readonly answers: readonly Answer[];
}

const { rules: name, answers } = JSON.parse(process.argv[2]!) as ColdAnswer;
const rules = rulesNamed(name)!;
const chart = chartOf(rules, answers);
if (!contradictionIn(rules, answers, answers.at(-1)!.square) && chart.afloat.length > 0) {
  BOTS.admiral.aim(chart, seededRandom(1));
}
const { user, system } = process.cpuUsage();
console.log((user + system) / 1000);
