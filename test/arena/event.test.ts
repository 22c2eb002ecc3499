import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { reportDataOf } from '../../src/arena/report/replays';
import { summaryOf } from '../../src/arena/report/terminal';
import { resultsOf } from '../../src/arena/tournament/results';
import { readEvent, SavedEvent } from '../../src/arena/tournament/saved-event';
import { entriesIn, fingerprintOf } from '../../src/cli/entrant';
import { QUICK } from '../../src/rules/rule-sets';
import { overheard, PATIENT, play } from './bots';

const EVENT = { rules: QUICK, games: 6, seatsAsListed: false };
const FLEET = 'A1-A3 C1-C2 E1-E2';

/** Misses some tenths of its shots, by its seed, and logs each start. `first` runs before it reads a line. */
function gunner(bot, missTenths = 3, first = ':') {
  const command = `echo started >&2; n=$BATTLESHIP_SEED; ${first}
    while read -r line; do case $line in
      name) echo ${bot};;
      place) set -- A1 A2 A3 C1 C2 E1 E2; echo ${FLEET};;
      shoot) n=$(((n * 75 + 74) % 65537)); if [ $((n % 10)) -lt ${missTenths} ]; then echo F6; else echo $1; shift; fi;;
    esac; done`;
  return { bot, command };
}

const gamesOf = ({ pairings }, names) =>
  pairings.filter(({ entrants }) => entrants.map(({ bot }) => bot).join() === names).map(({ kept }) => kept);

describe("a pairing's games", () => {
  test('depend on the seed and its two entries, and not on the order or the others', async () => {
    const [a, b, c] = ['a', 'b', 'c'].map((name) => gunner(name));
    const alone = gamesOf(await play([b, c], EVENT), 'b,c');
    expect(alone[0]).toHaveLength(6);
    expect(gamesOf(await play([c, a, b], EVENT), 'b,c')).toEqual(alone);
    expect(gamesOf(await play([b, c], { ...EVENT, seed: 2 }), 'b,c')).not.toEqual(alone);
  });

  test('differ among copies of one bot, so that no copy leads by repeating a lucky pairing', async () => {
    const games = gamesOf(await play([gunner('a'), gunner('a'), gunner('a')], EVENT), 'a,a');
    expect(new Set(games.map((kept) => JSON.stringify(kept))).size).toBe(3);
  });
});

describe('a bot that cannot play', () => {
  test.each([
    ['exits', 'exit 3', 'crash', {}],
    ['never shoots', `printf 'bad\\n${FLEET}\\n'; cat >/dev/null`, 'time-out', { answerMs: 1000 }],
  ])('and %s is tried five times in all, and forfeits every game', async (_, first, reason, limits) => {
    const { entrant, lines } = overheard(gunner('bad', 0, first));
    const forfeits = [];
    const plan = { ...EVENT, limits: { ...PATIENT, ...limits }, onForfeit: ({ bot }) => forfeits.push(bot) };
    const { standings } = resultsOf(await play([entrant, gunner('a'), gunner('b'), gunner('c')], plan));
    expect(standings[3]).toMatchObject({ bot: 'bad', technicalLosses: 18, faults: [{ reason, count: 18 }] });
    expect([lines().length, forfeits]).toEqual([5, ['bad']]);
  });

  test('holds up no other pairing while it is waited for', async () => {
    const controller = new AbortController();
    const onGame = ({ pairings }) => pairings.some(({ isSettled }) => isSettled) && controller.abort();
    const plan = { ...EVENT, jobs: 1, signal: controller.signal, onGame };
    const { standings } = resultsOf(await play([gunner('mute', 0, 'sleep 600'), gunner('a'), gunner('b')], plan));
    expect(standings.map(({ wins, losses, technicalLosses }) => [wins + losses, technicalLosses]).sort()).toEqual([
      [0, 0],
      [6, 0],
      [6, 0],
    ]);
  });

  test('now and then loses only those games, even if its first try fails', async () => {
    const marker = join(mkdtempSync(join(tmpdir(), 'arena-')), 'starts');
    const shy = gunner('shy', 0, `echo >> '${marker}'; case $(wc -l < '${marker}') in *6 | *1) exit 3;; esac`);
    const { standings } = resultsOf(await play([shy, gunner('a'), gunner('b')], { ...EVENT, jobs: 1 }));
    rmSync(join(marker, '..'), { recursive: true });
    expect(standings.find(({ bot }) => bot === 'shy').technicalLosses).toBe(1);
  });
});

describe('a final', () => {
  const field = () => [gunner('good', 1), gunner('fair', 5), gunner('dead', 0, 'exit 3')];

  test("settles a close lead, and leaves the round robin's points alone", async () => {
    const close = resultsOf(await play(field(), { ...EVENT, games: 4 }));
    expect(close.lead).toEqual({ outcome: 'too close to call', champion: null, contenders: ['good', 'fair'] });
    expect(summaryOf(close)).toMatch(/^Too close to call \(.*\ngood and fair cannot be told apart/);

    const settled = resultsOf(await play(field(), { ...EVENT, games: 4, finalGames: 2000 }));
    expect(settled).toEqual({
      ...close,
      lead: { outcome: 'clear', champion: 'good', contenders: ['good'] },
      final: {
        limit: 2000,
        gamesPlayed: 50,
        standings: ['good', 'fair'].map((name) => expect.objectContaining({ name })),
      },
    });
    expect(summaryOf(settled)).toMatch(/^good wins the final .*\n.*After 50 games more[^]*The final +Won +Lost/);
  });

  test('crowns nobody at its limit', async () => {
    const results = resultsOf(await play([gunner('a'), gunner('b')], { ...EVENT, finalGames: 60 }));
    expect(results).toMatchObject({ interrupted: false, lead: { champion: null }, final: { gamesPlayed: 60 } });
    expect(summaryOf(results)).toMatch(/^Too close to call, even after a final/);
  });

  test('is not played when the lead is clear', async () => {
    const results = resultsOf(await play(field(), { ...EVENT, games: 20, finalGames: 2000 }));
    expect(results).toMatchObject({ lead: { outcome: 'clear', champion: 'good' }, final: undefined });
    expect(summaryOf(results)).toMatch(/^good wins with \d+ points.*\nIts lead over every other bot is too large/);
  });
});

describe('saved results', () => {
  const folder = mkdtempSync(join(tmpdir(), 'arena-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  const path = join(folder, 'event.json');
  const settings = { seed: 1, rules: 'quick', turns: 'hit-again', games: 6, timeout: 60_000, startupTimeout: 60_000 };

  /** Returns what the report would hold, and the pairings that were played. It stops after `gamesToPlay`. */
  async function run(entrants, { resume = true, gamesToPlay = Infinity, ...plan } = {}) {
    const contents = resume ? readEvent(path) : { settings, entries: [], pairings: [] };
    const fingerprint = ({ command }) => ({ code: command, data: '' });
    const store = new SavedEvent(contents, entrants, fingerprint, (text) => writeFileSync(path, text));
    store.save([]);
    const controller = new AbortController();
    let games = 0;
    const onGame = () => ++games === gamesToPlay && controller.abort();
    const tournament = await play(entrants, { ...EVENT, ...plan, jobs: 1, store, onGame, signal: controller.signal });
    return { games, data: reportDataOf(tournament, { title: '', show: false }) };
  }
  const [a, b, c, d] = ['a', 'b', 'c', 'd'].map((name) => gunner(name));

  test.each([
    [3, 168],
    [8, 162],
    [80, 100],
  ])('after %i games, give what an unbroken run does with %i more', async (gamesToPlay, more) => {
    const { data: unbroken } = await run([a, b, c], { resume: false, finalGames: 100 });
    const { data: broken } = await run([a, b, c], { resume: false, finalGames: 100, gamesToPlay });
    expect(broken.results).toMatchObject({ interrupted: true, lead: { outcome: 'unfinished', champion: null } });
    expect(await run([a, b, c], { finalGames: 100 })).toEqual({ games: more, data: unbroken });
  });

  test.each([
    ['a late entry', [d, a, b, c], 18],
    ['a changed entry', [a, gunner('b', 6), c], 12],
    ['a withdrawn entry', [a, c], 0],
  ])('with %s, play only what is new', async (_, entrants, games) => {
    const { data } = await run(entrants, { resume: false });
    await run([a, b, c], { resume: false });
    expect(await run(entrants)).toEqual({ games, data });
  });

  const fixture = join(__dirname, 'fixtures', 'event-1');
  const frozen = () => readFileSync(join(fixture, 'event.json'), 'utf8');

  test('of version 1 open whole, with no game played again', async () => {
    const contents = readEvent(join(fixture, 'event.json'));
    const { entrants } = entriesIn(join(fixture, 'bots'), {});
    const store = new SavedEvent(contents, entrants, fingerprintOf, () => undefined);
    const { seed, games, finalGames } = contents.settings;
    const onGame = jest.fn();
    const tournament = await play(entrants, { ...EVENT, seed, games, finalGames, store, onGame });
    expect(onGame).not.toHaveBeenCalled();
    expect(JSON.parse(JSON.stringify(resultsOf(tournament)).replaceAll(`${fixture}/`, ''))).toMatchObject(
      JSON.parse(readFileSync(join(fixture, 'results.json'), 'utf8')),
    );
    expect(JSON.parse(frozen())).toMatchObject(contents);
    expect(contents.pairings).toEqual(JSON.parse(frozen()).pairings);
  });

  test('open after an editor has added a byte-order mark and CRLF', () => {
    writeFileSync(path, `\ufeff${JSON.stringify(JSON.parse(frozen()), null, 2).replaceAll('\n', '\r\n')}`);
    expect(readEvent(path)).toEqual(readEvent(join(fixture, 'event.json')));
  });

  test.each([
    [(text) => text.slice(0, 999), 'it is not whole JSON'],
    [() => '{"seed": 1, "standings": []}', 'it does not hold a saved event'],
    [(text) => text.replace('"version":1', '"version":99'), 'a newer release'],
    [(text) => text.replace('"wins":', '"wins":"x","was":'), 'it is damaged at pairings.0.scores.0.wins'],
  ])('that cannot be used say why (%#)', (spoil, words) => {
    writeFileSync(path, spoil(frozen()));
    expect(() => readEvent(path)).toThrow(words);
  });
});
