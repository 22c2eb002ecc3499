import { Command } from 'commander';
import { median } from '../../test/support/conversation';
import { seekAtOnce } from '../../test/support/crowd';
import { report } from '../figures';

const SEEKERS = 50;
const CALL_MS = 30;
const CROWDS = 10;

export const strangers = new Command('strangers')
  .description('Crowds who all seek an opponent at once')
  .action(measure);

/** Each seeker makes one request, and nobody checks afterwards. The figures are the sum, or the worst, of all crowds. */
async function measure(): Promise<void> {
  const crowds: Awaited<ReturnType<typeof seekAtOnce>>[] = [];
  for (let seed = 0; seed < CROWDS; seed++) crowds.push(await seekAtOnce(SEEKERS, CALL_MS, seed));
  const total = (count: 'apologies' | 'unpaired' | 'deadMatches'): number =>
    crowds.reduce((sum, crowd) => sum + crowd[count], 0);
  const calls = crowds.flatMap((crowd) => crowd.calls);
  const name = (figure: string): string => `${SEEKERS} seekers at once: ${figure}`;
  report(
    {
      name: name('left unpaired'),
      value: total('unpaired'),
      atMost: 0,
      detail: `${CROWDS} crowds, ${CALL_MS} ms a call`,
    },
    { name: name('apologies'), value: total('apologies'), atMost: 0 },
    { name: name('most calls for one'), value: Math.max(...calls), atMost: 20, detail: `median ${median(calls)}` },
    { name: name('matches made in vain'), value: total('deadMatches') },
    { name: name('slowest answer'), value: Math.max(...crowds.map(({ slowestMs }) => slowestMs)), unit: ' ms' },
  );
}
