// Measures the bots on seeded fleets, and fails when Admiral misses a limit. docs/bots.md explains the rows.
import { existsSync, readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { InvalidArgumentError, program } from 'commander';
import { packedFleet } from '../src/bots/admiral/packing';
import { inlandFleet, shipByShipFleet, uniformFleet } from '../src/bots/placing';
import { type Bot, type BotName, BOTS } from '../src/bots/roster';
import { type Fleet, isComplete, isLegal } from '../src/rules/fleet';
import { formatFleet, parseFleet } from '../src/rules/notation';
import { type Random, seededRandom } from '../src/rules/random';
import { CLASSIC } from '../src/rules/rule-sets';
import { shotsToSink } from '../test/support/shooting';

program
  .name('npm run bench:bots --')
  .argument('[file]', 'also measure on these fleets, one a line, such as "A1-A4 C1-C3 ... J10"')
  .option('--fleets <count>', 'fleets a row', parseCount, 2000)
  .option('--seed <text>', 'names the fleets and the shots', 'benchmark')
  .parse();
const { fleets: count, seed } = program.opts<{ fleets: number; seed: string }>();

function parseCount(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) < 2) throw new InvalidArgumentError('Give a whole number, 2 or more.');
  return Number(text);
}

function readFleets(path: string): readonly Fleet[] {
  try {
    const fleets = readFileSync(path, 'utf8')
      .split('\n')
      .flatMap((line, index) => {
        if (line.trim() === '') return [];
        const ships = parseFleet(CLASSIC, line);
        if (!ships || !isComplete(CLASSIC, ships) || !isLegal(CLASSIC, ships))
          throw new Error(`line ${index + 1} is no legal fleet`);
        return [ships];
      });
    if (fleets.length < 2) throw new Error('it needs two fleets or more');
    return fleets;
  } catch (error) {
    return program.error(`error: cannot use ${path}: ${(error as Error).message}`);
  }
}

function draw(name: string, place: (random: Random) => Fleet, length = count): readonly Fleet[] {
  const random = seededRandom(`${seed} ${name} fleets`);
  return Array.from({ length }, () => place(random));
}

function shots(name: BotName, fleets: readonly Fleet[]): number[] {
  return fleets.map((fleet, game) => shotsToSink(CLASSIC, BOTS[name], fleet, seededRandom(`${seed} ${name} ${game}`)));
}

const meanOf = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

function print(label: string, figure: string, value = 0, { least = -Infinity, most = Infinity } = {}): void {
  const missed = value < least || value > most;
  const limits = [least > -Infinity && `at least ${least}`, most < Infinity && `at most ${most}`].filter(Boolean);
  console.log(`${label.padEnd(44)}${figure.padEnd(16)}${limits.join(', ')}${missed ? '  MISSED' : ''}`.trimEnd());
  if (missed) process.exitCode = 1;
}

/** Prints a mean with its standard error. */
function printMean(label: string, values: readonly number[], limits = {}): void {
  const mean = meanOf(values);
  const error = Math.sqrt(meanOf(values.map((value) => (value - mean) ** 2)) / (values.length - 1));
  print(label, `${mean.toFixed(2)} ± ${error.toFixed(2)}`, mean, limits);
}

/** Processor time in milliseconds: of this thread, and of the process with its compiler and collector threads. */
interface Times {
  readonly thread: number;
  readonly all: number;
}

/** Only Linux tells a thread's time. Elsewhere the clock stands in for it, and needs an idle machine. */
const THREAD_TIME = '/proc/thread-self/schedstat';

function now(): Times {
  // Asking for the total first also brings the thread's count up to date.
  const { user, system } = process.cpuUsage();
  const thread = existsSync(THREAD_TIME) ? parseInt(readFileSync(THREAD_TIME, 'utf8')) / 1e6 : performance.now();
  return { thread, all: (user + system) / 1000 };
}

function timed<T>(times: Times[], work: () => T): T {
  const start = now();
  const result = work();
  const end = now();
  times.push({ thread: end.thread - start.thread, all: end.all - start.all });
  return result;
}

/** The most that learning Admiral's packing could be worth: the long ships are sunk without a miss. */
function shotsOfSpy(fleet: Fleet, game: number): number {
  const known = fleet.flatMap(({ squares }) => (squares.length > 1 ? squares : []));
  const spy: Bot = { ...BOTS.admiral, aim: (chart, random) => known.pop() ?? BOTS.admiral.aim(chart, random) };
  return shotsToSink(CLASSIC, spy, fleet, seededRandom(`${seed} spy ${game}`));
}

function layoutOf(fleet: Fleet): string {
  return formatFleet(fleet.toSorted((one, other) => one[0] - other[0]));
}

function printTimes(): void {
  const random = seededRandom(`${seed} timing`);
  const placings: Times[] = [];
  const aims: Times[] = [];
  const timedAdmiral: Bot = {
    place: () => timed(placings, () => BOTS.admiral.place(CLASSIC, random)),
    aim: (chart) => timed(aims, () => BOTS.admiral.aim(chart, random)),
  };
  for (let game = 0; game < 200; game++) {
    timedAdmiral.place(CLASSIC, random);
    shotsToSink(CLASSIC, timedAdmiral, uniformFleet(CLASSIC, random), random);
  }
  const printTime = (label: string, time: number, limits = {}): void =>
    print(label, `${time.toFixed(2)} ms`, time, limits);
  const inAll = aims.map(({ all }) => all);
  const streaks = inAll.slice(19).map((_, first) => 20 * meanOf(inAll.slice(first, first + 20)));
  printTime('Admiral, mean shot', meanOf(inAll), { most: 10 });
  printTime('Admiral, slowest shot, on its own thread', Math.max(...aims.map(({ thread }) => thread)), { most: 50 });
  printTime('... with the compiler and collector', Math.max(...inAll));
  printTime('Admiral, slowest 20 shots in a row', Math.max(...streaks), { most: 400 });
  printTime('Admiral, mean placing', meanOf(placings.map(({ all }) => all)));
  printTime('Admiral, slowest placing', Math.max(...placings.map(({ all }) => all)));
}

const given = program.args.map(readFleets);
console.log(`Node ${process.version} on ${cpus()[0]?.model}; ${count} fleets a row, seed "${seed}"`);
// First, so that the slowest figures include a cold start.
printTimes();

// Admiral's limit on uniform fleets is the tightest, so that row takes five times the sample.
const manyUniform = draw('uniform', (random) => uniformFleet(CLASSIC, random), 5 * count);
const uniform = manyUniform.slice(0, count);
const inland = draw('inland', (random) => inlandFleet(CLASSIC, random));
const packed = draw('packed', (random) => packedFleet(CLASSIC, 2, random));
const shipByShip = draw('ship by ship', (random) => shipByShipFleet(CLASSIC, random));
const own = draw('admiral', (random) => BOTS.admiral.place(CLASSIC, random));
const admiralOnDensity = shots('admiral', shipByShip);
const densityOnAdmiral = shots('density', own);
printMean('Admiral on uniform fleets', shots('admiral', manyUniform), { most: 55.7 });
printMean('Admiral on ship-by-ship fleets', admiralOnDensity, { most: 55.3 });
printMean('Admiral on inland fleets', shots('admiral', inland), { most: 54 });
printMean('Admiral on packed fleets', shots('admiral', packed), { most: 59.5 });
printMean('Admiral on its own fleets', shots('admiral', own), { least: 57 });
printMean('... when told where the long ships lie', own.map(shotsOfSpy));
printMean("density on Admiral's fleets", densityOnAdmiral, { least: 66 });

// Only a miss passes the turn and both sides need 20 hits, so fewer shots win, and the opener wins a tie.
const wins = admiralOnDensity.map((needed, game) => (needed + (game % 2) <= densityOnAdmiral[game]! ? 100 : 0));
printMean("Admiral's wins against density, %", wins, { least: 86 });
print("Admiral's fleets that repeat another", String(count - new Set(own.map(layoutOf)).size));

printMean('density on uniform fleets', shots('density', uniform));
printMean('density on ship-by-ship fleets', shots('density', shipByShip));
printMean('density on inland fleets', shots('density', inland));
printMean('density on packed fleets', shots('density', packed));
printMean('Captain on uniform fleets', shots('captain', uniform));
printMean('Cadet on uniform fleets', shots('cadet', uniform), { least: 70, most: 75 });
printMean('random on uniform fleets', shots('random', uniform));

for (const fleets of given) {
  const repeated = Array.from({ length: Math.ceil(count / fleets.length) }, () => fleets).flat();
  for (const name of ['admiral', 'density'] as const) {
    // Games on one fleet are not independent, so the error is taken over each fleet's mean.
    const games = shots(name, repeated);
    const means = fleets.map((_, index) => meanOf(games.filter((_, game) => game % fleets.length === index)));
    printMean(`${name} on the file's ${fleets.length} fleets`, means);
  }
}
