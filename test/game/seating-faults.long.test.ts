import { DAY_MS } from '../../src/game/match';
import { formatSquare } from '../../src/rules/notation';
import { memoryStore } from '../../src/store/memory';
import { type Store, StoreRefusal } from '../../src/store/store';
import { createWorld, type Echo } from '../support/conversation';
import { decksOf } from '../support/drawn';
import { codeHeldBy, seatOf, tablesOf, tallyOf } from '../support/matches';

/** How one write goes wrong. `down`: the store then fails until the request is over. */
const FAILURES = {
  'the store goes down before it lands': { lands: false, down: true },
  'the store goes down after it lands': { lands: true, down: true },
  'it fails once': { lands: false, down: false },
  'it lands, but its answer is lost': { lands: true, down: false },
  'it meets a conflict with a write that never lands': { lands: false, down: false, conflict: true },
};
type Failure = { lands: boolean; down: boolean; conflict?: boolean };

const TIME_TO_SPEAK_MS = 5000;

/** Players on a store whose `nth` write, counted from `arm()`, goes wrong. */
function stage(nth: number, failure: Failure) {
  const sound = memoryStore();
  const state = { writes: -Infinity, down: false };
  const store: Store = {
    ...sound,
    read: (...args) => (state.down ? Promise.reject(new StoreRefusal()) : sound.read(...args)),
    async write(...args) {
      if (state.down) throw new StoreRefusal();
      if (++state.writes !== nth) return sound.write(...args);
      if (failure.conflict) return { kind: 'conflict' };
      if (failure.lands) await sound.write(...args);
      state.down = failure.down;
      throw new Error('Connection reset');
    },
  };
  const world = createWorld({ store, limits: { deadlineMs: 60_000, callMs: 60_000, pauseMs: 0 } });
  const skill: typeof world.skill = (envelope) =>
    world.skill(envelope).finally(() => ((state.down = false), (world.clock.now += TIME_TO_SPEAK_MS)));
  const onlooker = createWorld({ store: sound });
  const [ann, bob, cat] = ['ann', 'bob', 'cat'].map((name) => onlooker.echo(name, { skill })) as [Echo, Echo, Echo];
  return { ann, bob, cat, world, arm: () => (state.writes = 0), writes: () => state.writes };
}
type Stage = ReturnType<typeof stage>;

/** After an apology the player says the same again, once. */
async function insist(echo: Echo, line: string) {
  const agreeing = async () => {
    const reply = await echo.insist(line);
    return reply.includes('Cancel that, and') ? echo.say('yes') : reply;
  };
  const reply = await agreeing();
  return reply.startsWith('Sorry') ? agreeing() : reply;
}

async function meet({ ann, bob }: Stage) {
  expect(await insist(ann, 'play a friend')).toMatch(/Your code is/);
  expect(await insist(bob, `join game ${await codeHeldBy(ann)}`)).toMatch(/^You have an opponent!/);
}

async function resign(echo: Echo) {
  await insist(echo, 'resign');
  if ((await echo.say('yes')).startsWith('Sorry')) await echo.say('resign', 'yes');
}

/** Ann and Bob share a match that can be finished, and then have the given numbers of results. */
async function expectPlayable({ ann, bob, cat }: Stage, annsWins = 1) {
  for (const echo of [ann, bob]) await insist(echo, 'is it my turn');
  expect((await tablesOf([ann, bob, cat])).map((table) => table.length)).toEqual([2]);
  await resign(bob);
  await expectResults(ann, bob, annsWins);
}

async function expectResults(winner: Echo, loser: Echo, count: number) {
  for (const echo of [winner, loser, winner, loser]) await insist(echo, 'open');
  expect([await tallyOf(winner), await tallyOf(loser)]).toEqual([
    { wins: count, losses: 0 },
    { wins: 0, losses: count },
  ]);
}

const STORIES: Record<string, (stage: Stage) => Promise<void>> = {
  async 'inviting, joining and resigning'(stage) {
    stage.arm();
    await meet(stage);
    await expectPlayable(stage);
  },

  async 'finding an opponent'(stage) {
    stage.arm();
    expect(await insist(stage.ann, 'find me an opponent')).toMatch(/^Nobody is waiting/);
    expect(await insist(stage.bob, 'find me an opponent')).toMatch(/^You have an opponent!/);
    await expectPlayable(stage);
  },

  async 'leaving the lobby for a friend, with a stranger about'(stage) {
    await stage.ann.say('find me an opponent');
    await stage.bob.say('play a friend');
    stage.arm();
    await meet(stage);
    await insist(stage.cat, 'find me an opponent');
    expect(await seatOf(stage.cat)).toMatchObject({ full: false });
    await insist(stage.cat, 'cancel the invitation');
    await expectPlayable(stage);
  },

  async 'a rematch'(stage) {
    await meet(stage);
    await resign(stage.bob);
    stage.arm();
    expect(await insist(stage.ann, 'rematch')).toMatch(/offered a rematch/);
    expect(await insist(stage.bob, 'rematch')).toMatch(/^You have an opponent!/);
    await expectPlayable(stage, 2);
  },

  async 'a rematch that is refused, withdrawn, and then taken'(stage) {
    const { ann, bob } = stage;
    await meet(stage);
    await resign(bob);
    stage.arm();
    await insist(ann, 'rematch');
    await insist(bob, 'cancel the rematch');
    expect(await insist(ann, 'open')).toContain('said no to a rematch');
    await insist(ann, 'rematch');
    await insist(ann, 'cancel the rematch');
    await insist(bob, 'rematch');
    expect(await insist(ann, 'rematch')).toMatch(/You have an opponent!.* You lead, one match to none/);
    await expectPlayable(stage, 2);
  },

  async 'the last three shots'(stage) {
    await meet(stage);
    const { battle, fleets } = await stage.ann.match();
    const [winner, loser] = battle.opener === 0 ? [stage.ann, stage.bob] : [stage.bob, stage.ann];
    const squares = decksOf(fleets[battle.opener === 0 ? 1 : 0]);
    await winner.say(...squares.slice(0, -3).map(formatSquare));
    stage.arm();
    for (const square of squares.slice(-3)) await insist(winner, formatSquare(square));
    await expectResults(winner, loser, 1);
    expect((await loser.match()).battle.shots.map((shot) => shot.square)).toEqual(squares);
  },

  async 'a forfeit'(stage) {
    await meet(stage);
    const { opener } = (await stage.ann.match()).battle;
    stage.world.clock.now += 8 * DAY_MS;
    stage.arm();
    await (opener === 0 ? expectResults(stage.bob, stage.ann, 1) : expectResults(stage.ann, stage.bob, 1));
  },
};

describe.each(Object.entries(FAILURES))('at each write in turn, %s', (_, failure) => {
  test.each(Object.entries(STORIES))('%s', async (_, story) => {
    for (let nth = 1; ; nth++) {
      const staged = stage(nth, failure);
      await story(staged).catch((error) => {
        error.message = `At write ${nth}: ${error.message}`;
        throw error;
      });
      expect(staged.world.reports.filter(({ outcome }) => outcome === 'fault')).toEqual([]);
      if (staged.writes() < nth) return expect(nth).toBeGreaterThan(3);
    }
  });
});

test('a host who left the lobby for a friend is not put back in it', async () => {
  // The writes are: calling off the old match, making the new one, pointing to it.
  const { ann, arm } = stage(3, FAILURES['the store goes down before it lands']);
  await ann.say('find me an opponent');
  arm();
  expect(await ann.say('play a friend', 'yes')).toMatch(/^Sorry/);
  await ann.open();
  expect(await seatOf(ann)).toBeUndefined();
});

describe.each([
  ['cancel', 0],
  ['stop', 0],
  ['open', 0],
  ['open', 90],
] as const)('a search that ends in an apology, then "%s" after %i days, leaves no match', (line, days) => {
  test.each([
    ['with nobody waiting', false],
    ['with somebody waiting', true],
  ])('%s', async (_, isWaiting) => {
    // The writes are: the lobby, the pointer, and the match.
    for (const nth of [1, 2, 3]) {
      const { ann, bob, cat, world, arm } = stage(nth, FAILURES['the store goes down before it lands']);
      if (isWaiting) await bob.say('find me an opponent');
      arm();
      expect(await ann.say('find me an opponent')).toMatch(/^Sorry/);
      world.clock.now += days * DAY_MS;
      expect(await ann.say(line)).not.toMatch(/opponent|invitation/);
      expect((await ann.storedText()) ?? '').not.toContain('ticket');
      const isPaired = isWaiting && days === 0;
      expect(await cat.say('find me an opponent')).toMatch(isPaired ? /^You have an opponent/ : /^Nobody is waiting/);
      expect(await seatOf(ann)).toBeUndefined();
    }
  });
});

test.each(['stop', 'cancel'])(
  '"%s" calls off a search that was saved, though the player heard an apology',
  async (line) => {
    const { ann, bob, arm } = stage(3, FAILURES['the store goes down after it lands']);
    arm();
    expect(await ann.say('find me an opponent')).toMatch(/^Sorry/);
    expect(await ann.say(line)).toBe('Your invitation is cancelled.');
    expect(await bob.say('find me an opponent')).toMatch(/^Nobody is waiting/);
  },
);
