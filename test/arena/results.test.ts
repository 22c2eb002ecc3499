import { reportOf } from '../../src/arena/report/html';
import { Progress } from '../../src/arena/report/progress';
import { reportDataOf } from '../../src/arena/report/replays';
import { summaryOf } from '../../src/arena/report/terminal';
import { gameEndingOf } from '../../src/arena/report/wording';
import { resultsOf } from '../../src/arena/tournament/results';
import { battlesOf, DECKS, FLEET, idle, play, reciting, scripted, standingsOf } from './bots';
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
Too close to call (3 bots, 4 games a pairing, seed 1)
perfect and 提督 cannot be told apart: luck could explain the gap.

   Captain  Points  Lost  Technical  Hit rate  Sunk a game      Rating
1  perfect       8     0          0    100.0%         10.0  1784 ± 256
2  提督          4     4          0      0.0%          0.0  1500 ± 194
3  broken        0     8          8         –            –  1216 ± 256

    Wins against  #1  #2  #3
#1  perfect        ·   4   4
#2  提督           0   ·   4
#3  broken         0   0   ·

Technical losses
  broken (reciter): illegal fleet in 8 games, first in game 1 against 提督 (only 1 of 10 ships; lengths missing: 4, 3, 3, 2, 2, 2, 1, 1, 1)`);
  });
});

test('an interrupted round robin leaves blank the pairings that were never played', async () => {
  const controller = new AbortController();
  const plan = { jobs: 1, signal: controller.signal, onGame: () => controller.abort() };
  const results = resultsOf(
    await play(
      ['a', 'b', 'c'].map((name) => scripted(name, DECKS)),
      plan,
    ),
  );
  expect(results.crossTable).toEqual([
    [null, 1, null],
    [0, null, null],
    [null, null, null],
  ]);
  expect(summaryOf(results)).toMatch(/^a leads with 1 point .*interrupted after 1 game, seed 1/);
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
  const options = { title: '</script>', show: false };
  const assets = { script: '', style: '' };

  test('holds the first twenty games and the first technical loss, however many are played', async () => {
    const frail = scripted('frail', DECKS, { result: 'if (games === 30) process.exit(1)' });
    const tournament = await play([frail, idle], { games: 70 });
    const { pairings } = reportDataOf(tournament, options);
    const ending = (index) => gameEndingOf(pairings[0].games[index], battlesOf(tournament)[index], pairings[0].names);
    expect(pairings[0].games.map(({ number }) => number)).toEqual([...Array.from({ length: 20 }, (_, i) => i + 1), 30]);
    expect(pairings[0].games[0]).toMatchObject({
      fleets: [FLEET, FLEET],
      shots: DECKS.join(' '),
    });
    expect(ending(0)).toBe('frail wins in 20 shots');
    expect(ending(20)).toBe('Technical loss for frail: crash (exited with status 1)');
  });

  test('lets no name close its script', async () => {
    const data = reportDataOf(
      await play([reciting(['</script><!--', '<b>']), reciting(['$&', 'A1'])], { games: 1 }),
      options,
    );
    const json = /id="data">(.*?)<\/script>/.exec(reportOf(data, assets))[1];
    expect(json).not.toContain('<');
    expect(JSON.parse(json).pairings[0].names).toEqual(['</script><!--', '$&']);
  });
});

test('two bots with one captain are told apart by their files, and bots from a folder always are', async () => {
  const ahab = (more) => ({ ...reciting(['Ahab', 'A1']), ...more });
  const entrants = [
    { bot: 'v1.ts' },
    { bot: 'v2.ts' },
    { bot: 'a/x.py', file: 'x.py' },
    { bot: 'a/y.py', file: 'y.py' },
    { bot: 'b/y.py', file: 'y.py' },
  ];
  const standings = await standingsOf(entrants.map(ahab), { games: 1 });
  expect(standings.map(({ name }) => name)).toEqual(
    ['v1.ts', 'v2.ts', 'x.py', 'a/y.py', 'b/y.py'].map((file) => `Ahab (${file})`),
  );
});

test("a duel's summary opens with its verdict", async () => {
  const summaryOfDuel = async (shots) =>
    summaryOf(resultsOf(await play([scripted('one', DECKS), scripted('other', shots)], { games: 8 })))
      .split('\n')
      .slice(0, 2);
  expect(await summaryOfDuel(DECKS)).toEqual([
    'Too close to call at 4–4 (8 games, seed 1)',
    'one won 50.0% of the games (95% interval: 17.4% to 82.6%). Either bot may be the better.',
  ]);
  expect(await summaryOfDuel(['J5'])).toEqual([
    'one wins 8–0 (8 games, seed 1)',
    'one won 100.0% of the games (95% interval: 59.8% to 100.0%). It is the better bot.',
  ]);
});

describe('progress', () => {
  function shown(rows) {
    const written = [];
    const progress = new Progress({ rows, write: (text) => written.push(text) }, () => 0);
    for (let played = 1; played <= 1000; played++)
      progress.show({ done: played, total: 1000, unit: 'games' }, () => ['first', 'second']);
    progress.clear();
    return written;
  }

  test('is logged at each tenth, with the standings', () => {
    expect(shown().join('').match(/games/g)).toHaveLength(10);
    expect(shown().at(-2)).toBe(`${'█'.repeat(30)} 1000/1000 games\n  first\n  second\n`);
  });

  test('says how long is left, by the pace of this run alone', () => {
    const written = [];
    let now = 5000;
    const progress = new Progress({ write: (text) => written.push(text.replace(/^\S+ /, '')) }, () => now);
    for (const [ms, done, unit, isLimit] of [
      [0, 501, 'games'],
      [60_000, 506, 'games'],
      [60_000, 700, 'games'],
      [10_000, 950, 'games'],
      [0, 1, 'games of the final', true],
      [20_000, 501, 'games of the final', true],
    ]) {
      now += ms;
      progress.show({ done, total: 1000, unit, isLimit });
    }
    expect(written).toEqual([
      '506/1000 games, about 1 h 39 min left\n',
      '700/1000 games, about 3 min left\n',
      '950/1000 games, about 14 s left\n',
      '501/1000 games of the final at most, up to 20 s left\n',
    ]);
  });

  test("keeps within a terminal's height, and rubs out what it drew", () => {
    const written = shown(3);
    expect(written.join('')).not.toContain('second');
    expect(written.slice(1).every((text) => text.startsWith('\x1b[2F\x1b[J'))).toBe(true);
  });
});
