import { resultsOf } from '../../src/arena/tournament/results';
import { formatSquare } from '../../src/rules/notation';
import { FIVE_SHIP, QUICK } from '../../src/rules/rule-sets';
import {
  battlesOf,
  DECKS,
  FLEET,
  idle,
  overheard,
  PATIENT,
  play,
  reciting,
  scripted,
  standingsOf,
  survivorsAmong,
} from './bots';

describe('the event rules', () => {
  test('the opener alternates, and a hit earns another shot', async () => {
    const { pairings } = await play([scripted('one', DECKS), scripted('other', DECKS)], { games: 3 });
    expect(pairings[0].kept.map(({ opener, winner, shots }) => [opener, winner, shots.split(' ').length])).toEqual([
      [0, 0, 20],
      [1, 1, 20],
      [0, 0, 20],
    ]);
  });

  test('a bot hears exactly the protocol, and a repeated hit or sinking passes the turn', async () => {
    const { entrant, lines } = overheard(scripted('spy', ['A1', 'A1', 'E3', 'E3'], { any: 'console.error(line)' }));
    await play([entrant, reciting(['rival', FLEET, 'B9', 'nonsense'])], { games: 1 });
    expect(lines()).toEqual([
      ...['name', 'place'],
      ...['shoot', 'result A1 hit', 'shoot', 'result A1 hit'],
      'incoming B9 miss',
      ...['shoot', 'result E3 sunk', 'shoot', 'result E3 sunk'],
      'end win',
    ]);
  });

  test('sinking one submarine ten times wins nothing: two such bots are stopped', async () => {
    const tournament = await play([scripted('one', ['E3']), idle], { games: 1 });
    expect(battlesOf(tournament)[0].shots).toHaveLength(2000);
    expect(tournament.pairings[0].scores).toMatchObject(Array(2).fill({ wins: 0, losses: 0, draws: 1 }));
  });

  test('answers may come with a byte-order mark, CRLF, CR, blank lines, lower case and spaces', async () => {
    const sloppy = reciting(['\ufeff  Zoë \r', '\r', ` ${FLEET.toLowerCase()}\r`, DECKS.join(' \r\t').toLowerCase()]);
    expect(await standingsOf([sloppy, idle], { games: 1 })).toMatchObject([
      { name: 'Zoë', wins: 1, meanShots: 20 },
      {},
    ]);
  });

  test('an answer may come in pieces, and the last needs no line end', async () => {
    const halting = reciting(['halting', FLEET, ...DECKS.slice(0, -1)], 'printf J1; sleep 0.1; printf 0');
    const [battle] = battlesOf(await play([halting, idle], { games: 1 }));
    expect(formatSquare(battle.shots[19].square)).toBe('J10');
  });
});

describe('technical losses', () => {
  test.each([
    ['an exception', { shoot: 'null.aim' }, 'crash', /status 1: TypeError: Cannot read properties of null/],
    ['an exit', { place: 'process.exit(0)' }, 'crash', /^exited with status 0$/],
    ['killing its own group', { shoot: 'process.kill(0, 9)' }, 'crash', /SIGKILL/],
    ['an illegal fleet', { place: `console.log('A1-A4 B5')` }, 'illegal fleet', /^B5 touches A1-A4$/],
    ['a shot off the board', { shoot: `console.log('\\x1b[2JK11')` }, 'bad coordinates', /^"K11" is not a square/],
    ['an endless line', { shoot: `setInterval(() => process.stdout.write('x'.repeat(9999)))` }, 'flood', /printed/],
    ['endless blank lines', { shoot: `setInterval(() => console.log('\\n'.repeat(9999)))` }, 'flood', /printed/],
  ])('%s loses each game, with the reason named', async (_, on, reason, detail) => {
    const standings = await standingsOf([scripted('bad', [], on), idle]);
    expect(standings).toMatchObject([
      { name: 'idle', points: 2, technicalLosses: 0, meanShots: null },
      {
        name: 'bad',
        losses: 2,
        technicalLosses: 2,
        faults: [{ reason, count: 2, detail: expect.stringMatching(detail) }],
      },
    ]);
  });

  test('a program that does not exist goes by its command', async () => {
    const [, missing] = await standingsOf([{ bot: 'cmd:no-such-bot', command: 'no-such-bot' }, idle]);
    expect(missing).toMatchObject({
      name: 'cmd:no-such-bot',
      faults: [{ detail: expect.stringContaining('not found') }],
    });
  });

  test('when both are at fault, both lose', async () => {
    const standings = await standingsOf([reciting(['one', 'A1']), reciting(['other', 'A1'])]);
    expect(standings).toMatchObject(Array(2).fill({ points: 0, losses: 2, technicalLosses: 2, draws: 0 }));
  });

  test('a bot is started again after a fault, and wins the next game', async () => {
    const frail = scripted('frail', DECKS, { result: 'if (games === 2) process.exit(1)' });
    expect((await standingsOf([frail, idle], { games: 3 }))[0]).toMatchObject({ name: 'frail', wins: 2, losses: 1 });
  });

  test('a bot that always loops is timed out five times, forfeits the rest, and is killed', async () => {
    const { entrant, lines } = overheard({
      bot: 'loop',
      command: `echo $$ >&2; printf 'loop\\n${FLEET}\\n'; while :; do :; done`,
    });
    const punctual = reciting(['punctual', FLEET, FLEET, 'J5', FLEET, FLEET, 'J5', ...Array(46).fill(FLEET)]);
    const standings = await standingsOf([entrant, punctual], { games: 50, limits: { ...PATIENT, answerMs: 200 } });
    expect(standings[1].faults).toMatchObject([
      { reason: 'time-out', count: 50, detail: 'no answer to "shoot" within 200 ms' },
    ]);
    expect(lines()).toHaveLength(5);
    expect(await survivorsAmong(lines().map(Number))).toEqual([]);
  });

  test('start-up has a limit of its own', async () => {
    const slow = { bot: 'slow', command: `sleep 0.3; printf 'slow\\n${FLEET}\\n${DECKS.join('\\n')}\\n'` };
    const [winner] = await standingsOf([slow, reciting(['quick', FLEET])], {
      games: 1,
      limits: { ...PATIENT, answerMs: 50 },
    });
    expect(winner).toMatchObject({ name: 'slow', wins: 1 });
    const mute = () => ({ bot: 'mute', command: 'sleep 60' });
    const [loser] = await standingsOf([mute(), mute()], { games: 1, limits: { ...PATIENT, startUpMs: 50 } });
    expect(loser.faults[0].detail).toBe('no answer to "name" within 50 ms');
  });

  test('a flood on standard error is no fault', async () => {
    const chatty = scripted('chatty', DECKS, { any: `console.error('x'.repeat(200000))` });
    expect((await standingsOf([chatty, idle]))[0]).toMatchObject({ name: 'chatty', wins: 2 });
  });
});

describe('processes', () => {
  test.each([
    ['exits and leaves a child holding its pipes', 'sleep 600 & echo $! >&2'],
    ['ignores signals and the end of input', `trap '' TERM INT HUP; sleep 600 & echo $! >&2; echo $$ >&2; wait`],
  ])('nothing is left of a bot that %s', async (_, then) => {
    const { entrant, lines } = overheard(reciting(['parent', FLEET, ...DECKS], then));
    await play([entrant, idle], { games: 1 });
    expect(lines()[0]).toMatch(/^\d+$/);
    expect(await survivorsAmong(lines().map(Number))).toEqual([]);
  });

  test('one process plays a whole pairing, and each pairing has a fresh one with its own seed', async () => {
    const name = 'console.error(process.env.BATTLESHIP_SEED); console.log(1)';
    const seedsOf = async (plan) => {
      const watched = ['a', 'b', 'c'].map((bot) => overheard(scripted(bot, DECKS, { name })));
      await play(
        watched.map(({ entrant }) => entrant),
        plan,
      );
      return watched.flatMap(({ lines }) => lines().sort());
    };
    const seeds = await seedsOf({ seed: 1, jobs: 1 });
    // Each bot is screened once, and has two pairings.
    expect(seeds).toHaveLength(9);
    expect(await seedsOf({ seed: 1, jobs: 3 })).toEqual(seeds);
    expect(new Set([...seeds, ...(await seedsOf({ seed: 2 }))]).size).toBe(18);
  });
});

describe('other rules', () => {
  test('are announced before the name, and five ships are named when hit', async () => {
    const fleet = 'A1-A5 B1-B4 C1-C3 D1-D3 E1-E2';
    const { entrant, lines } = overheard(
      scripted('spy', ['C1', 'D1'], { place: `console.log('${fleet}')`, any: 'console.error(line)' }),
    );
    await play([entrant, reciting(['rival', fleet, 'E1', 'E2', 'nonsense'])], {
      games: 1,
      rules: FIVE_SHIP,
      turnRule: 'alternate',
    });
    expect(lines().slice(0, 9)).toEqual([
      ...['rules five-ship', 'name', 'place'],
      ...['shoot', 'result C1 hit cruiser', 'incoming E1 hit destroyer'],
      ...['shoot', 'result D1 hit submarine', 'incoming E2 sunk destroyer'],
    ]);
  });

  test('a salvo is a shot for each ship afloat, and the first is half that', async () => {
    const [battle] = battlesOf(await play([idle, scripted('perfect', DECKS)], { games: 1, turnRule: 'salvo' }));
    const shooters = battle.shots.map(({ by }) => by).join('');
    expect(shooters.match(/0+|1+/g).map(({ length }) => length)).toEqual([5, 10, 7, 10]);
  });

  test('a bot that knows only the classic rules is told so, and soon forfeits', async () => {
    const { entrant, lines } = overheard(reciting(['old', FLEET], 'echo started >&2'));
    const modern = reciting(['new', ...Array(50).fill('A1-A3 C1-C2 E1-E2')]);
    const [, old] = await standingsOf([entrant, modern], { games: 50, rules: QUICK });
    expect(old.faults).toMatchObject([{ count: 50, detail: expect.stringContaining('does not know the quick rules') }]);
    expect(lines()).toHaveLength(5);
  });
});

describe('a long duel', () => {
  test('in lanes gives each pair of processes both openers, and counts the games in order', async () => {
    const { entrant, lines } = overheard(scripted('one', DECKS, { end: 'console.error(process.pid, line)' }));
    const { pairings } = await play([entrant, scripted('other', DECKS)], { games: 7, lanes: 2 });
    expect(pairings[0].kept.map(({ number, winner }) => `${number}:${winner}`).join(' ')).toBe(
      '1:0 2:1 3:0 4:1 5:0 6:1 7:0',
    );
    const pids = [...new Set(lines().map((line) => line.split(' ')[0]))];
    const endsOf = (pid) =>
      lines()
        .filter((line) => line.startsWith(`${pid} `))
        .map((line) => line.split(' ')[2])
        .join();
    expect(pids.map(endsOf).sort()).toEqual(['win,loss,win', 'win,loss,win,loss']);
  });

  test('stops as soon as the answer is clear', async () => {
    const plan = { games: 1000, untilClear: true, lanes: 2 };
    expect(resultsOf(await play([idle, scripted('perfect', DECKS)], plan))).toMatchObject({
      gamesPerPairing: 16,
      interrupted: false,
      verdict: { outcome: 'better', winShare: 1 },
    });
  });

  test('when interrupted, does not wait for a hanging bot or count its game', async () => {
    const controller = new AbortController();
    const hanging = scripted('hanging', DECKS, {
      any: `if (games === 3 && line === 'shoot') { console.error('stuck'); for (;;); }`,
    });
    const tournament = await play([{ ...hanging, onLog: () => controller.abort() }, idle], {
      games: 9,
      signal: controller.signal,
    });
    expect(resultsOf(tournament)).toMatchObject({
      gamesPlayed: 2,
      interrupted: true,
      standings: [{ name: 'hanging', wins: 2, technicalLosses: 0 }, { technicalLosses: 0 }],
    });
  });
});
