import { reviewOf } from '../src/bots/review/review';
import type { Answer } from '../src/rules/fleet';
import { rulesNamed } from '../src/rules/rule-sets';

// Reviews each player's shots, and prints the milliseconds of processor time since the process began.

export interface ColdReview {
  readonly rules: string;
  readonly players: readonly (readonly Answer[])[];
}

const { rules, players } = JSON.parse(process.argv[2]!) as ColdReview;
for (const shots of players) if (!reviewOf(rulesNamed(rules)!, shots)) throw new Error('The game was not reviewed');
const { user, system } = process.cpuUsage();
console.log((user + system) / 1000);
