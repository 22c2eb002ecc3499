// Measures the bots on seeded fleets, and fails when Admiral misses a limit. docs/bots.md explains the rows.
// It counts shots as `battleship bench` does, but with the bots in this process, where they can be timed exactly.
import { readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { Option, program } from 'commander';
import { estimateOf, fireAt, FLEET_STYLES, fleetNumbered, type FleetStyle } from '../src/arena/practice/bench';
import { withError } from '../src/arena/report/terminal';
import { coastalFleet } from '../src/bots/placing';
import { type Bot, BOT_NAMES, type BotName, BOTS } from '../src/bots/roster';
import { NAMED_HITS } from '../src/bots/tuning';
import { wholeNumber } from '../src/cli/options';
import { chartOf } from '../src/rules/chart';
import { type Fleet, isComplete } from '../src/rules/fleet';
import { formatFleet, parseFleet } from '../src/rules/notation';
import { seededRandom } from '../src/rules/random';
import { type RuleSetName, rulesNamed } from '../src/rules/rule-sets';

interface Limits {
  readonly least?: number;
  readonly most?: number;
}

/** By the label of the row. */
const LIMITS: Record<RuleSetName, Record<string, Limits>> = {
  classic: {
    'admiral on uniform fleets': { most: 55.7 },
    'admiral on ship-by-ship fleets': { most: 55.3 },
    'admiral on inland fleets': { most: 54 },
    'admiral on packed fleets': { most: 59.5 },
    'admiral on admiral fleets': { least: 57 },
    'density on admiral fleets': { least: 66 },
    'cadet on uniform fleets': { least: 70, most: 75 },
    "admiral's wins against density, %": { least: 86 },
  },
  'five-ship': { 'admiral on uniform fleets': { most: 43.9 } },
  quick: { 'admiral on uniform fleets': { most: 16.5 } },
};

program
  .name('npm run bench:bots --')
  .argument('[file]', 'also measure on these fleets, one a line, such as "A1-A4 C1-C3 ... J10"')
  .addOption(new Option('--rules <name>').choices(Object.keys(LIMITS)).default('classic'))
  .option('--fleets <count>', 'fleets a row', wholeNumber(2), 2000)
  .option(
    '--uniform <count>',
    "fleets for Admiral's row on uniform fleets, whose limit is the tightest",
    wholeNumber(2),
    10_000,
  )
  .option('--seed <n>', 'names the fleets and the shots', wholeNumber(0), 1)
  .parse();
const {
  fleets: count,
  uniform,
  seed,
  rules: ruleSet,
} = program.opts<{ fleets: number; uniform: number; seed: number; rules: string }>();
const rules = rulesNamed(ruleSet)!;

function readFleets(path: string): readonly Fleet[] {
  try {
    const fleets = readFileSync(path, 'utf8')
      .split('\n')
      .flatMap((line, index) => {
        if (line.trim() === '') return [];
        const ships = parseFleet(rules, line);
        if (!ships || !isComplete(rules, ships)) throw new Error(`line ${index + 1} is no legal fleet`);
        return [ships];
      });
    if (fleets.length < 2) throw new Error('it needs two fleets or more');
    return fleets;
  } catch (error) {
    return program.error(`error: cannot use ${path}: ${(error as Error).message}`);
  }
}

function draw(style: FleetStyle, length = count): readonly Fleet[] {
  return Array.from({ length }, (_, before) => fleetNumbered(before + 1, { rules, style, seed }));
}

/** The shots that each fleet takes. */
async function shots(name: string, aimAt: (fleet: Fleet) => Bot['aim'], fleets: readonly Fleet[]): Promise<number[]> {
  const needed: number[] = [];
  for (const [game, fleet] of fleets.entries()) {
    const [aim, random] = [aimAt(fleet), seededRandom(`${seed} ${name} ${game}`)];
    needed.push((await fireAt(rules, fleet, { shoot: (answers) => aim(chartOf(rules, answers), random) })).shots);
  }
  return needed;
}

function shotsOf(name: BotName, fleets: readonly Fleet[]): Promise<number[]> {
  return shots(name, () => BOTS[name].aim, fleets);
}

function print(label: string, figure: string, value = 0, limits = LIMITS[rules.name][label]): void {
  const { least = -Infinity, most = Infinity } = limits ?? {};
  const missed = value < least || value > most;
  const bounds = [least > -Infinity && `at least ${least}`, most < Infinity && `at most ${most}`].filter(Boolean);
  console.log(`${label.padEnd(44)}${figure.padEnd(16)}${bounds.join(', ')}${missed ? '  MISSED' : ''}`.trimEnd());
  if (missed) process.exitCode = 1;
}

function printMean(label: string, values: readonly number[]): void {
  const estimate = estimateOf(values);
  print(label, withError(estimate), estimate.mean);
}

/** Notes the whole process's processor time, in milliseconds, with its compiler and collector threads. */
function timed<T>(times: number[], work: () => T): T {
  const start = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(start);
  times.push((user + system) / 1000);
  return result;
}

async function printTimes(): Promise<void> {
  const random = seededRandom(`${seed} timing`);
  const [placings, aims]: [number[], number[]] = [[], []];
  const timedAim: Bot['aim'] = (...given) => timed(aims, () => BOTS.admiral.aim(...given));
  await shots(
    'timing',
    () => (timed(placings, () => BOTS.admiral.place(rules, random)), timedAim),
    draw('uniform', 200),
  );
  const printTime = (label: string, time: number, limits = {}): void =>
    print(label, `${time.toFixed(2)} ms`, time, limits);
  printTime('admiral, mean shot', estimateOf(aims).mean, { most: 10 });
  printTime('admiral, slowest shot', Math.max(...aims));
  printTime('admiral, mean placing', estimateOf(placings).mean);
  printTime('admiral, slowest placing', Math.max(...placings));
}

/** The most that learning Admiral's packing could be worth: the long ships are sunk without a miss. */
function spyOn(fleet: Fleet): Bot['aim'] {
  const known = fleet.flatMap(({ squares }) => (squares.length > 1 ? squares : []));
  return (chart, random) => known.pop() ?? BOTS.admiral.aim(chart, random);
}

function layoutOf(fleet: Fleet): string {
  return formatFleet(fleet.toSorted((one, other) => one.squares[0] - other.squares[0]));
}

async function main(): Promise<void> {
  const given = program.args.map(readFleets);
  console.log(
    `Node ${process.version} on ${cpus()[0]?.model}; ${rules.name} rules, ${count} fleets a row, seed ${seed}`,
  );
  // First, so that the slowest figures include a cold start.
  await printTimes();

  const measured = new Map<string, number[]>();
  for (const style of Object.keys(FLEET_STYLES) as FleetStyle[]) {
    const fleets = draw(style);
    for (const name of style === 'uniform' ? BOT_NAMES.toReversed() : (['admiral', 'density'] as const)) {
      const needed = await shotsOf(name, name === 'admiral' && style === 'uniform' ? draw(style, uniform) : fleets);
      measured.set(`${name} on ${style}`, needed);
      printMean(`${name} on ${style} fleets`, needed);
    }
    if (style !== 'admiral') continue;
    print("admiral's fleets that repeat another", String(count - new Set(fleets.map(layoutOf)).size));
    if (rules.fleet.some(({ length }) => length === 1)) {
      printMean('admiral, told where their long ships lie', await shots('spy', spyOn, fleets));
    }
  }

  const random = seededRandom(`${seed} coastal`);
  const coastal = Array.from({ length: count }, () => coastalFleet(rules, NAMED_HITS.people, random));
  for (const name of ['admiral', 'density'] as const)
    printMean(`${name} on coastal fleets`, await shotsOf(name, coastal));

  // Both sides need as many hits, and a miss passes the turn, so fewer shots win, and the opener wins a tie.
  const [ours, theirs] = [measured.get('admiral on ship-by-ship')!, measured.get('density on admiral')!];
  const wins = ours.map((needed, game) => (needed + (game % 2) <= theirs[game]! ? 100 : 0));
  printMean("admiral's wins against density, %", wins);

  for (const fleets of given) {
    const repeated = Array.from({ length: Math.ceil(count / fleets.length) }, () => fleets).flat();
    for (const name of ['admiral', 'density'] as const) {
      // Games on one fleet are not independent, so the error is taken over each fleet's mean.
      const games = await shotsOf(name, repeated);
      const means = fleets.map(
        (_, index) => estimateOf(games.filter((_, game) => game % fleets.length === index)).mean,
      );
      printMean(`${name} on the file's ${fleets.length} fleets`, means);
    }
  }
}

void main();
