// Times the image function on every tenth position of twenty seeded games, and fails beyond its budget.
import { cpus } from 'node:os';
import { handler } from '../src/lambda/board-image';
import { imagePath } from '../src/render/address';
import { viewOf } from '../src/rules/view';
import { battleAfter, FLEETS } from '../test/support/views';

const BUDGET = { milliseconds: 50, kilobytes: 100 };

const views = Array.from({ length: 20 }, (_, seed) => battleAfter(Infinity, seed)).flatMap((battle) =>
  battle.shots.flatMap((_, index) =>
    (battle.shots.length - index) % 10 === 1
      ? [viewOf({ ...battle, shots: battle.shots.slice(0, index + 1) }, FLEETS, 0)]
      : [],
  ),
);

async function draw(path: string): Promise<{ milliseconds: number; kilobytes: number }> {
  const start = performance.now();
  const { statusCode, body = '' } = await handler({ rawPath: `/${path}` });
  if (statusCode !== 200) throw new Error(`${path} gave ${statusCode}`);
  return { milliseconds: performance.now() - start, kilobytes: Buffer.byteLength(body, 'base64') / 1000 };
}

async function main(): Promise<void> {
  console.log(`Node ${process.version} on ${cpus()[0]?.model}; ${views.length} positions`);
  for (const size of ['large', 'small'] as const) {
    const paths = views.map((view) => imagePath(view, size));
    const runs = [];
    for (const path of paths) runs.push(await draw(path));
    const [first = NaN, ...warm] = runs.map((run) => run.milliseconds);
    warm.sort((one, other) => one - other);
    const [median = NaN, slow = NaN] = [0.5, 0.95].map((share) => warm[Math.floor(share * warm.length)]);
    const largest = Math.max(...runs.map((run) => run.kilobytes));
    console.log(
      `${size}: first ${first.toFixed(0)} ms, then median ${median.toFixed(0)} ms, 95th percentile ${slow.toFixed(0)} ms;`,
      `largest ${largest.toFixed(0)} KB; longest path ${Math.max(...paths.map((path) => path.length))} characters`,
    );
    if (slow > BUDGET.milliseconds || largest > BUDGET.kilobytes) {
      console.error(`Over the budget of ${BUDGET.milliseconds} ms and ${BUDGET.kilobytes} KB`);
      process.exitCode = 1;
    }
  }
}

void main();
