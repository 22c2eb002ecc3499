// Times Admiral's longest turns, and reviews, from a cold start, each in a process of its own. docs/bots.md has the
// figures.
import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import { program } from 'commander';
import { buildSync } from 'esbuild';
import { inlandFleet, uniformFleet } from '../src/bots/placing';
import { BOTS } from '../src/bots/roster';
import { wholeNumber } from '../src/cli/options';
import { contradictionIn } from '../src/rules/contradiction';
import type { Answer } from '../src/rules/fleet';
import { seededRandom } from '../src/rules/random';
import { RULE_SETS, type Rules } from '../src/rules/rule-sets';
import { LIARS, liesTold } from '../test/support/liars';
import { rivalry } from '../test/support/rivalry';
import { answersToSink } from '../test/support/shooting';
import type { ColdAnswer } from './cold-answer';
import type { ColdReview } from './cold-review';
import type { ColdTurn } from './cold-turn';

const LIMIT_MS = 400;
const LYING_GAMES = 100;

program.name('npm run bench:turns --').option('--runs <count>', 'processes a row', wholeNumber(1), 10).parse();
const { runs } = program.opts<{ runs: number }>();

/** Bundled as the Lambda is, so that no TypeScript compiler runs in the process that is timed. */
function timer(file: string): (task: ColdTurn | ColdAnswer | ColdReview) => number {
  const options = { entryPoints: [`${__dirname}/${file}`], bundle: true, platform: 'node' as const };
  const input = buildSync({ ...options, write: false }).outputFiles[0]!.text;
  return (task) => Number(execFileSync(process.execPath, ['-', JSON.stringify(task)], { input, encoding: 'utf8' }));
}

const [coldTurn, coldAnswer, coldReview] = [timer('cold-turn.ts'), timer('cold-answer.ts'), timer('cold-review.ts')];

function printRow(label: string, time: (seed: number) => number): void {
  const times = Array.from({ length: runs }, (_, seed) => time(seed));
  const [median, slowest] = [times.sort((one, other) => one - other)[runs >> 1]!, times.at(-1)!];
  const verdict = slowest > LIMIT_MS ? `  MISSED: at most ${LIMIT_MS} ms` : '';
  console.log(`${label.padEnd(40)}median ${median.toFixed(0)} ms, slowest ${slowest.toFixed(0)} ms${verdict}`);
  if (verdict) process.exitCode = 1;
}

/** From each game against a liar, the answer that took longest to check. The slowest come first. */
function hardestAnswers(rules: Rules): ColdAnswer[] {
  const games = Array.from({ length: LYING_GAMES }, (_, seed) => {
    let hardest = { ms: 0, rules: rules.name, answers: [] as readonly Answer[] };
    const liar = seed % 4 === 0 ? LIARS['mostly miss'] : LIARS['always miss'];
    liesTold(rules, 'admiral', liar, seededRandom(seed), (_, answers, newest) => {
      const began = performance.now();
      const contradiction = contradictionIn(rules, answers, newest);
      const ms = performance.now() - began;
      if (ms > hardest.ms) hardest = { ...hardest, ms, answers };
      return contradiction;
    });
    return hardest;
  });
  return games.sort((one, other) => other.ms - one.ms);
}

const REVIEWED = {
  "Captain's game": [BOTS.captain],
  "Cadet's game": [BOTS.cadet],
  'two Captains': [BOTS.captain, BOTS.captain],
};

console.log(`Node ${process.version} on ${cpus()[0]?.model}; processor time of the whole process, ${runs} runs a row`);
for (const rules of RULE_SETS) {
  const decks = rules.fleet.reduce((sum, { length }) => sum + length, 0);
  // The most work: five different layouts, and a taste that makes one more habit to weigh.
  const rival = { ...BOTS.density, place: inlandFleet };
  const learnt = rivalry(rules, rival, 10, seededRandom('turns')).memory;
  for (const memory of [undefined, learnt]) {
    // A salvo has a shot for each ship. No turn is longer than one that hits every deck.
    for (const shots of [1, rules.fleet.length, decks]) {
      const label = `${rules.name}, ${shots === 1 ? 'one shot' : `${shots} shots`}${memory ? ', known rival' : ''}`;
      printRow(label, (seed) => coldTurn({ rules: rules.name, shots, seed, memory }));
    }
  }
  const lies = hardestAnswers(rules);
  printRow(`${rules.name}, a liar's answer`, (seed) => coldAnswer(lies[seed % lies.length]!));
  for (const [name, bots] of Object.entries(REVIEWED)) {
    printRow(`${rules.name}, review of ${name}`, (seed) => {
      const random = seededRandom(seed);
      const players = bots.map((bot) => answersToSink(rules, bot, uniformFleet(rules, random), random));
      return coldReview({ rules: rules.name, players });
    });
  }
}
