import { spawnSync } from 'node:child_process';
import { ROOT } from '../support/tools';

const bench = (...words: string[]) =>
  spawnSync(process.execPath, ['--import', 'tsx', 'bench/main.ts', ...words], { cwd: ROOT, encoding: 'utf8' });

test('every part loads, and is listed', () => {
  const { status, stdout } = bench('--list');
  expect([status, stdout.match(/^\w+/gm)]).toEqual([0, expect.arrayContaining(['cold', 'turns', 'hearing', 'bots'])]);
});

test('a part gets its options', () => {
  const { status, stdout } = bench('size', '--games', '1');
  expect([status, stdout]).toEqual([0, expect.stringMatching(/^Largest document in 1 games +[\d,]+ bytes$/m)]);
});

test('an unknown part is named', () => {
  const { status, stderr } = bench('speed');
  expect([status, stderr]).toEqual([1, expect.stringContaining('there is no part "speed"')]);
});
