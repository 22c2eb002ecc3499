// Times the image function on every tenth position of twenty seeded games of each rule set, and fails beyond its budget.
// Drawing waits for nothing, so the budget is on processor time, which other work on the machine hardly changes.
import { cpus } from 'node:os';
import { handler } from '../src/lambda/board-image';
import { imagePath } from '../src/render/address';
import { RULE_SETS, type Rules } from '../src/rules/rule-sets';
import { viewOf } from '../src/rules/view';
import { battleAfter, GAMES } from '../test/support/views';

const BUDGET = { milliseconds: 50, kilobytes: 100 };

function viewsOf(rules: Rules) {
  const { fleets } = GAMES[rules.name];
  return Array.from({ length: 20 }, (_, seed) => battleAfter(Infinity, seed, fleets, rules)).flatMap((battle) =>
    battle.shots.flatMap((_, index) =>
      (battle.shots.length - index) % 10 === 1
        ? [viewOf({ ...battle, shots: battle.shots.slice(0, index + 1) }, fleets, 0)]
        : [],
    ),
  );
}

async function draw(path: string): Promise<{ milliseconds: number; elapsed: number; kilobytes: number }> {
  const [start, usage] = [performance.now(), process.cpuUsage()];
  const { statusCode, body = '' } = await handler({ rawPath: `/${path}` });
  if (statusCode !== 200) throw new Error(`${path} gave ${statusCode}`);
  const { user, system } = process.cpuUsage(usage);
  return {
    milliseconds: (user + system) / 1000,
    elapsed: performance.now() - start,
    kilobytes: Buffer.byteLength(body, 'base64') / 1000,
  };
}

function quantile(times: number[], share: number): number {
  return Math.round(times.toSorted((one, other) => one - other)[Math.floor(share * times.length)]!);
}

async function main(): Promise<void> {
  console.log(`Node ${process.version} on ${cpus()[0]?.model}`);
  for (const [rules, size] of RULE_SETS.flatMap((one) => [[one, 'large'] as const, [one, 'small'] as const])) {
    const paths = viewsOf(rules).map((view) => imagePath(view, size, 'en'));
    const runs = [];
    for (const path of paths) runs.push(await draw(path));
    const [first, ...warm] = runs;
    const [processor, elapsed] = [warm.map((run) => run.milliseconds), warm.map((run) => run.elapsed)];
    const largest = Math.max(...runs.map((run) => run.kilobytes));
    console.log(`${rules.name}, ${size}, ${paths.length} positions:`, {
      'first call, processor ms': Math.round(first!.milliseconds),
      'median, processor ms': quantile(processor, 0.5),
      '95th percentile, processor ms': quantile(processor, 0.95),
      'median, elapsed ms': quantile(elapsed, 0.5),
      'largest picture, KB': Math.ceil(largest),
      'longest path': Math.max(...paths.map((path) => path.length)),
    });
    if (quantile(processor, 0.95) > BUDGET.milliseconds || largest > BUDGET.kilobytes) {
      console.error(`Over the budget of ${BUDGET.milliseconds} ms and ${BUDGET.kilobytes} KB`);
      process.exitCode = 1;
    }
  }
}

void main();
