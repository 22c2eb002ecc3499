import { median } from '../../test/support/conversation';
import { seekAtOnce } from '../../test/support/crowd';
import type { Figure } from './figures';

const SEEKERS = 50;
const CALL_MS = 30;
const CROWDS = 10;

/** Each seeker makes one request, and nobody checks afterwards. The figures are the sum, or the worst, of all crowds. */
export async function strangers(): Promise<Figure[]> {
  const crowds: Awaited<ReturnType<typeof seekAtOnce>>[] = [];
  for (let seed = 0; seed < CROWDS; seed++) crowds.push(await seekAtOnce(SEEKERS, CALL_MS, seed));
  const total = (count: 'apologies' | 'unpaired' | 'deadMatches'): number =>
    crowds.reduce((sum, crowd) => sum + crowd[count], 0);
  const calls = crowds.flatMap((crowd) => crowd.calls);
  const name = (figure: string): string => `${SEEKERS} seekers at once: ${figure}`;
  return [
    {
      name: name('left unpaired'),
      value: total('unpaired'),
      limit: 0,
      detail: `${CROWDS} crowds, ${CALL_MS} ms a call`,
    },
    { name: name('apologies'), value: total('apologies'), limit: 0 },
    { name: name('most calls for one'), value: Math.max(...calls), limit: 20, detail: `median ${median(calls)}` },
    { name: name('matches made in vain'), value: total('deadMatches') },
    { name: name('slowest answer'), value: Math.max(...crowds.map(({ slowestMs }) => slowestMs)), unit: ' ms' },
  ];
}
