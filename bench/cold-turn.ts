import type { Memory } from '../src/bots/learning/memory';
import { admiralKnowing } from '../src/bots/learning/rival';
import { uniformFleet } from '../src/bots/placing';
import { BOTS } from '../src/bots/roster';
import { chartOf } from '../src/rules/chart';
import { type Answer, answerTo } from '../src/rules/fleet';
import { seededRandom } from '../src/rules/random';
import { rulesNamed } from '../src/rules/rule-sets';

// Places Admiral's fleet and fires her first shots, which are the slowest because the most berths fit. Prints the
// milliseconds of processor time since the process began: Node's own start and all its threads count.

export interface ColdTurn {
  readonly rules: string;
  readonly shots: number;
  readonly seed: number;
  readonly memory?: Memory;
}

const { rules: name, shots, seed, memory } = JSON.parse(process.argv[2]!) as ColdTurn;
const [rules, random] = [rulesNamed(name)!, seededRandom(seed)];
const target = uniformFleet(rules, random);
const admiral = memory ? admiralKnowing({ ...memory, rules }) : BOTS.admiral;
admiral.place(rules, random);
const answers: Answer[] = [];
while (answers.length < shots) {
  answers.push(answerTo(rules, target, answers, admiral.aim(chartOf(rules, answers), random)));
}
const { user, system } = process.cpuUsage();
console.log((user + system) / 1000);
