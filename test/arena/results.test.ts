import { reportOf } from '../../src/arena/report/html';
import { reportDataOf } from '../../src/arena/report/replays';
import { progressOn, summaryOf } from '../../src/arena/report/terminal';
import { resultsOf } from '../../src/arena/tournament/results';
import { DECKS, FLEET, play, reciting, scripted, standingsOf } from './bots';
import frozen from './fixtures/results.json';

describe('a round robin', () => {
  const tournament = play(
    [reciting(['broken', 'A1']), scripted('提督', ['J5', 'J6', ...DECKS]), scripted('perfect', DECKS)],
    { games: 4 },
  );

  test('keeps every field that --json has ever printed', async () => {
    expect(resultsOf(await tournament)).toMatchObject(frozen);
  });

  test('is summed up in tables that line up around wide characters', async () => {
    expect(summaryOf(resultsOf(await tournament))).toBe(`\
perfect wins with 8 points (3 bots, 4 games a pairing, seed 1)

   Captain  Points  Lost  Technical  Mean shots      Rating
1  perfect       8     0          0        20.0  1784 ± 256
2  提督          4     4          0           –  1500 ± 194
3  broken        0     8          8           –  1216 ± 256

    Wins against  #1  #2  #3
#1  perfect        ·   4   4
#2  提督           0   ·   4
#3  broken         0   0   ·

Technical losses
  broken: illegal fleet in 8 games (only 1 of 10 ships; lengths missing: 4, 3, 3, 2, 2, 2, 1, 1, 1)`);
  });
});

test('names are made harmless and distinct', async () => {
  const names = ['Nemo', '\x1b[31mNemo\x1b]0;title\x07\u202e\x9b', 'Nemo (2)', '\x07', 'x'.repeat(999)];
  const standings = await standingsOf(
    names.map((name) => reciting([name, 'A1'])),
    { games: 1 },
  );
  expect(standings.map(({ name }) => name)).toEqual([
    'Nemo',
    'Nemo (2)',
    'Nemo (2) (2)',
    'reciter',
    `${'x'.repeat(59)}…`,
  ]);
  expect(standings.map(({ rank }) => rank)).toEqual([1, 1, 1, 1, 1]);
});

describe('the report', () => {
  const assets = { script: '', style: '' };

  test('holds the first twenty games and the first technical loss, however many are played', async () => {
    const frail = scripted('frail', DECKS, { result: 'if (games === 30) process.exit(1)' });
    const { pairings } = reportDataOf(await play([frail, scripted('idle', ['J5'])], { games: 70 }));
    expect(pairings[0].games.map(({ number }) => number)).toEqual([...Array.from({ length: 20 }, (_, i) => i + 1), 30]);
    expect(pairings[0].games[0]).toMatchObject({
      fleets: [FLEET, FLEET],
      shots: DECKS.join(' '),
      verdict: 'frail wins in 20 shots',
    });
    expect(pairings[0].games[20].verdict).toBe('Technical loss for frail: crash (exited with status 1)');
  });

  test('lets no name close its script', async () => {
    const data = reportDataOf(await play([reciting(['</script><!--', '<b>']), reciting(['$&', 'A1'])], { games: 1 }));
    const json = /id="data">(.*?)<\/script>/.exec(reportOf(data, assets))[1];
    expect(json).not.toContain('<');
    expect(JSON.parse(json).pairings[0].names).toEqual(['</script><!--', '$&']);
  });
});

test.each([
  [false, 10, `${'█'.repeat(30)} 1000/1000 games\n`],
  [true, 500, '\r\x1b[K'],
])('progress is shown in bounded steps (terminal: %s)', (isTTY, steps, last) => {
  const written = [];
  const show = progressOn({ isTTY, write: (text) => written.push(text) });
  for (let played = 1; played <= 1000; played++) show(played, 1000);
  expect(written).toHaveLength(steps);
  expect(written.at(-1)).toBe(last);
});
