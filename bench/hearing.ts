import { Command } from 'commander';
import { judgeSet, SETS } from '../test/support/everyday';
import { report } from './figures';

const VERDICTS = ['understood', 'confirmed', 'missed', 'wrong move'];

export const hearing = new Command('hearing')
  .description('How many everyday sentences are understood')
  .argument('[sets...]', 'the sets of sentences', SETS)
  .action(measure);

async function measure(sets: string[]): Promise<void> {
  for (const set of sets) {
    const results = await judgeSet(set);
    for (const { situation, said, verdict, reply } of results)
      if (verdict !== 'understood') console.log(`${verdict} [${situation}] "${said}": ${reply.slice(0, 70)}`);
    for (const wanted of VERDICTS) {
      const count = results.filter(({ verdict }) => verdict === wanted).length;
      const detail = `${count} of ${results.length}`;
      report({ name: `${set}: ${wanted}`, value: (100 * count) / results.length, unit: '%', detail });
    }
  }
}
