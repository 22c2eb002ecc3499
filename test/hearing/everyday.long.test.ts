import { judgeSet, SETS } from '../support/everyday';

test.each(SETS)(
  'the %s set of everyday sentences makes no wrong move, and is mostly understood',
  async (set) => {
    const results = await judgeSet(set);
    expect(results.filter(({ verdict }) => verdict === 'wrong move')).toEqual([]);
    expect(results.filter(({ verdict }) => verdict === 'understood').length / results.length).toBeGreaterThan(0.85);
  },
  400_000,
);
