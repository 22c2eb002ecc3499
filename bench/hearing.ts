import { judgeSet, SETS } from '../test/support/everyday';

const VERDICTS = ['understood', 'confirmed', 'missed', 'wrong move'];

async function main(sets: string[]) {
  for (const set of sets) {
    const results = await judgeSet(set);
    for (const { situation, said, verdict, reply } of results)
      if (verdict !== 'understood') console.log(`${verdict} [${situation}] "${said}": ${reply.slice(0, 70)}`);
    const shares = VERDICTS.map((wanted) => {
      const count = results.filter(({ verdict }) => verdict === wanted).length;
      return `${wanted} ${count} (${((100 * count) / results.length).toFixed(1)}%)`;
    });
    console.log(`${set}, ${results.length} sentences: ${shares.join(', ')}\n`);
  }
}

void main(process.argv.length > 2 ? process.argv.slice(2) : SETS);
