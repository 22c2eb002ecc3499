// Counts shots as `battleship bench` does, but with the bots in this process, where they can be timed exactly.
import { readFileSync } from 'node:fs';
import { Command, Option } from 'commander';
import { estimateOf, fireAt, FLEET_STYLES, fleetNumbered, type FleetStyle } from '../src/arena/practice/bench';
import { coastalFleet } from '../src/bots/placing';
import { type Bot, BOT_NAMES, type BotName, BOTS } from '../src/bots/roster';
import { NAMED_HITS } from '../src/bots/tuning';
import { wholeNumber } from '../src/cli/options';
import { chartOf } from '../src/rules/chart';
import { type Fleet, isComplete } from '../src/rules/fleet';
import { formatFleet, parseFleet } from '../src/rules/notation';
import { seededRandom } from '../src/rules/random';
import { isCrowded, type Rules, type RuleSetName, rulesNamed } from '../src/rules/rule-sets';
import { type Limit, meanOf, report, rounded } from './figures';

interface Plan {
  readonly rules: Rules;
  readonly fleets: number;
  readonly uniform: number;
  readonly seed: number;
}

const MOST_TIME_RATIO = 10;

/** By the label of the row. */
const LIMITS: Record<RuleSetName, Record<string, Limit>> = {
  classic: {
    'admiral on uniform fleets': { atMost: 55.7 },
    'admiral on ship-by-ship fleets': { atMost: 55.3 },
    'admiral on inland fleets': { atMost: 54 },
    'admiral on packed fleets': { atMost: 59.5 },
    'admiral on admiral fleets': { atLeast: 57 },
    'density on admiral fleets': { atLeast: 66 },
    'cadet on uniform fleets': { atLeast: 70, atMost: 75 },
    "admiral's wins against density, %": { atLeast: 86 },
  },
  'five-ship': { 'admiral on uniform fleets': { atMost: 43.9 } },
  quick: { 'admiral on uniform fleets': { atMost: 16.5 } },
  'big-fleet': { 'admiral on uniform fleets': { atMost: 47.8 } },
};

export const bots = new Command('bots')
  .description('The shots that each bot needs on seeded fleets')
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
  .action((file: string | undefined, options: Omit<Plan, 'rules'> & { rules: string }) =>
    measure({ ...options, rules: rulesNamed(options.rules)! }, file),
  );

function readFleets(rules: Rules, path: string): readonly Fleet[] {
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
    return bots.error(`error: cannot use ${path}: ${(error as Error).message}`);
  }
}

function draw({ rules, seed }: Plan, style: FleetStyle, length: number): readonly Fleet[] {
  return Array.from({ length }, (_, before) => fleetNumbered(before + 1, { rules, style, seed }));
}

/** The shots that each fleet takes. */
async function shots(
  { rules, seed }: Plan,
  name: string,
  aimAt: (fleet: Fleet) => Bot['aim'],
  fleets: readonly Fleet[],
): Promise<number[]> {
  const needed: number[] = [];
  for (const [game, fleet] of fleets.entries()) {
    const [aim, random] = [aimAt(fleet), seededRandom(`${seed} ${name} ${game}`)];
    needed.push((await fireAt(rules, fleet, { shoot: (answers) => aim(chartOf(rules, answers), random) })).shots);
  }
  return needed;
}

function shotsOf(plan: Plan, name: BotName, fleets: readonly Fleet[]): Promise<number[]> {
  return shots(plan, name, () => BOTS[name].aim, fleets);
}

/** Notes the whole process's processor time, in milliseconds, with its compiler and collector threads. */
function timed<T>(times: number[], work: () => T): T {
  const start = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(start);
  times.push((user + system) / 1000);
  return result;
}

async function reportTimes(plan: Plan): Promise<void> {
  const times = { admiral: [] as number[], density: [] as number[] };
  const aimWithBoth: Bot['aim'] = (...given) => {
    timed(times.density, () => BOTS.density.aim(...given));
    return timed(times.admiral, () => BOTS.admiral.aim(...given));
  };
  await shots(plan, 'timing', () => aimWithBoth, draw(plan, 'uniform', 200));
  const [admiral, density] = [estimateOf(times.admiral).mean, estimateOf(times.density).mean];
  report({
    name: "admiral's time for a shot, against density's",
    value: admiral / density,
    unit: '×',
    atMost: MOST_TIME_RATIO,
    detail: `${rounded(admiral)} ms to ${rounded(density)} ms`,
  });
}

/** Sinks the long ships without a miss, which bounds what a rival could gain by learning Admiral's packing. */
function aimKnowingLongShips(fleet: Fleet): Bot['aim'] {
  const known = fleet.flatMap(({ squares }) => (squares.length > 1 ? squares : []));
  return (chart, random) => known.pop() ?? BOTS.admiral.aim(chart, random);
}

function layoutOf(fleet: Fleet): string {
  return formatFleet(fleet.toSorted((one, other) => one.squares[0] - other.squares[0]));
}

async function measure(plan: Plan, file?: string): Promise<void> {
  const { rules, fleets: count, uniform, seed } = plan;
  const given = file === undefined ? [] : [readFleets(rules, file)];
  const reportMean = (name: string, values: readonly number[]): void =>
    report({ name, ...meanOf(values), ...LIMITS[rules.name][name] });
  console.log(`${rules.name} rules, ${count} fleets a row, seed ${seed}`);
  await reportTimes(plan);

  const measured = new Map<string, number[]>();
  for (const style of Object.keys(FLEET_STYLES) as FleetStyle[]) {
    const fleets = draw(plan, style, count);
    for (const name of style === 'uniform' ? BOT_NAMES.toReversed() : (['admiral', 'density'] as const)) {
      const needed = await shotsOf(
        plan,
        name,
        name === 'admiral' && style === 'uniform' ? draw(plan, style, uniform) : fleets,
      );
      measured.set(`${name} on ${style}`, needed);
      reportMean(`${name} on ${style} fleets`, needed);
    }
    if (style !== 'admiral') continue;
    report({ name: "admiral's fleets that repeat another", value: count - new Set(fleets.map(layoutOf)).size });
    if (rules.fleet.some(({ length }) => length === 1)) {
      reportMean('admiral, told where their long ships lie', await shots(plan, 'spy', aimKnowingLongShips, fleets));
    }
  }

  // Coastal fleets come from redrawing, which seldom succeeds on a crowded board.
  if (!isCrowded(rules)) {
    const random = seededRandom(`${seed} coastal`);
    const coastal = Array.from({ length: count }, () => coastalFleet(rules, NAMED_HITS.people, random));
    for (const name of ['admiral', 'density'] as const)
      reportMean(`${name} on coastal fleets`, await shotsOf(plan, name, coastal));
  }

  // Both sides need as many hits, and a miss passes the turn, so fewer shots win, and the opener wins a tie.
  const [ours, theirs] = [measured.get('admiral on ship-by-ship')!, measured.get('density on admiral')!];
  const wins = ours.map((needed, game) => (needed + (game % 2) <= theirs[game]! ? 100 : 0));
  reportMean("admiral's wins against density, %", wins);

  for (const fleets of given) {
    const repeated = Array.from({ length: Math.ceil(count / fleets.length) }, () => fleets).flat();
    for (const name of ['admiral', 'density'] as const) {
      // Games on one fleet are not independent, so the error is taken over each fleet's mean.
      const games = await shotsOf(plan, name, repeated);
      const means = fleets.map(
        (_, index) => estimateOf(games.filter((_, game) => game % fleets.length === index)).mean,
      );
      reportMean(`${name} on the file's ${fleets.length} fleets`, means);
    }
  }
}
