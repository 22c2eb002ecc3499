import { deflateSync, inflateSync } from 'node:zlib';
import { Command } from 'commander';
import { handler } from '../src/lambda/board-image';
import { imagePath } from '../src/render/address';
import { RULE_SETS, type Rules } from '../src/rules/rule-sets';
import { viewOf } from '../src/rules/view';
import { median } from '../test/support/conversation';
import { battleAfter, GAMES } from '../test/support/views';
import { report, rounded } from './figures';

const MOST_KILOBYTES = 100;
const MOST_RATIO = 3;

export const pictures = new Command('pictures')
  .description("The size of a card's picture, and the time to draw it")
  .action(measure);

/** Every tenth position of twenty seeded games. */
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

/** Processor time, which other work on the machine hardly changes. */
async function timed<T>(work: () => T | Promise<T>): Promise<[result: T, ms: number]> {
  const before = process.cpuUsage();
  const result = await work();
  const { user, system } = process.cpuUsage(before);
  return [result, (user + system) / 1000];
}

/** Draws a picture, and then only compresses its pixels again, which is the least that any PNG encoder must do. */
async function draw(path: string): Promise<Record<'drawMs' | 'compressMs' | 'kilobytes', number>> {
  const [{ statusCode, body = '' }, drawMs] = await timed(() => handler({ rawPath: `/${path}` }));
  if (statusCode !== 200) throw new Error(`${path} gave ${statusCode}`);
  const png = Buffer.from(body, 'base64');
  const pixels = inflateSync(png.subarray(png.indexOf('IDAT') + 'IDAT'.length));
  const [, compressMs] = await timed(() => deflateSync(pixels));
  return { drawMs, compressMs, kilobytes: png.length / 1000 };
}

async function measure(): Promise<void> {
  for (const [rules, size] of RULE_SETS.flatMap((one) => [[one, 'large'] as const, [one, 'small'] as const])) {
    const paths = viewsOf(rules).map((view) => imagePath(view, size, 'en'));
    const runs = [];
    for (const path of paths) runs.push(await draw(path));
    report(
      {
        name: `${rules.name}, ${size}: drawing, against compressing alone`,
        value: median(runs.map(({ drawMs, compressMs }) => drawMs / compressMs)),
        unit: '×',
        atMost: MOST_RATIO,
        detail: `median ${rounded(median(runs.map(({ drawMs }) => drawMs)))} ms, of ${paths.length} positions`,
      },
      {
        name: `${rules.name}, ${size}: largest picture`,
        value: Math.max(...runs.map(({ kilobytes }) => kilobytes)),
        unit: ' KB',
        atMost: MOST_KILOBYTES,
        detail: `longest address ${Math.max(...paths.map((path) => path.length))} characters`,
      },
    );
  }
}
