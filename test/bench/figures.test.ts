import { isMet, lineOf, report } from '../../bench/figures';

test.each([
  [{ value: 2.5, atMost: 2.5 }, true],
  [{ value: 2.51, atMost: 2.5 }, false],
  [{ value: 1, atMost: 0 }, false],
  [{ value: 70, atLeast: 70, atMost: 75 }, true],
  [{ value: 69.9, atLeast: 70, atMost: 75 }, false],
  [{ value: NaN, atMost: 1 }, false],
  [{ value: NaN, atLeast: 1 }, false],
  [{ value: 1e9 }, true],
])('%j is met: %s', (figure, met) => {
  expect(isMet({ name: 'shots', ...figure })).toBe(met);
  expect(lineOf({ name: 'shots', ...figure }).includes('MISSED')).toBe(!met);
});

test('a missed limit fails the run, whatever is reported after it', () => {
  const log = jest.spyOn(console, 'log').mockImplementation();
  try {
    report({ name: 'met', value: 1, atMost: 1 });
    expect(process.exitCode).toBeUndefined();
    report({ name: 'missed', value: 2, atMost: 1 }, { name: 'met', value: 1, atMost: 1 });
    expect([process.exitCode, log.mock.calls.length]).toEqual([1, 3]);
  } finally {
    process.exitCode = undefined;
    log.mockRestore();
  }
});

test('a line has the figure, its limits and its detail', () => {
  const figure = { name: 'wins', value: 72.5, standardError: 0.25, unit: '%', atLeast: 70, atMost: 75, detail: 'of 9' };
  expect(lineOf(figure).split(/ {2,}/)).toEqual(['wins', '72.50 ± 0.25%', 'at least 70%, at most 75%', '(of 9)']);
});
