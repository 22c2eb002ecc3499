import { formatSquare } from '../../src/rules/notation';
import { pick, seededRandom } from '../../src/rules/random';
import { memoryStore } from '../../src/store/memory';
import type { Store } from '../../src/store/store';
import { createWorld, type Echo } from '../support/conversation';
import { decksOf } from '../support/drawn';
import { codeHeldBy, seatOf, tablesOf, tallyOf } from '../support/matches';

const SEEDS = Array.from({ length: 12 }, (_, seed) => seed);

/** Players whose calls to the store wait until all are waiting. The seed then picks the one that goes on. */
function arena(seed: number) {
  const random = seededRandom(`race ${seed}`);
  const sound = memoryStore();
  const waiting: (() => void)[] = [];
  let running = 0;
  function release() {
    if (running > 0 && waiting.length === running) waiting.splice(Math.floor(random() * running), 1)[0]!();
  }
  const turn = () => new Promise<void>((resolve) => (waiting.push(resolve), release()));
  const store: Store = {
    read: (...args) => turn().then(() => sound.read(...args)),
    write: (...args) => turn().then(() => sound.write(...args)),
    remove: (...args) => turn().then(() => sound.remove(...args)),
  };
  const world = createWorld({ seed, store, limits: { deadlineMs: 60_000, callMs: 60_000, pauseMs: 0 } });
  function skill(envelope: Parameters<typeof world.skill>[0]) {
    running++;
    return world.skill(envelope).finally(() => (running--, release()));
  }
  const onlooker = createWorld({ store: sound });
  const echo = (name: string) => onlooker.echo(name, { skill });
  const crowd = (count: number) => Array.from({ length: count }, (_, index) => echo(`player ${index}`));
  return { random, echo, crowd };
}

function allSay(echos: readonly Echo[], line: string) {
  return Promise.all(echos.map((echo) => echo.say(line)));
}

async function sizesOfTables(echos: readonly Echo[]) {
  return (await tablesOf(echos)).map((table) => table.length).sort();
}

async function inMatch(seed: number) {
  const { echo } = arena(seed);
  const [ann, bob] = [echo('ann'), echo('bob')];
  await ann.say('play a friend');
  await bob.say(`join game ${await codeHeldBy(ann)}`);
  return { ann, bob, echo };
}

function forEverySeed(title: string, check: (seed: number) => Promise<void>) {
  test(title, async () => {
    for (const seed of SEEDS) {
      await check(seed).catch((error) => {
        error.message = `With seed ${seed}: ${error.message}`;
        throw error;
      });
    }
  });
}

forEverySeed('of four guests with one code, one is seated and the rest are told that it is full', async (seed) => {
  const [host, ...guests] = arena(seed).crowd(5) as [Echo, ...Echo[]];
  await host.say('play a friend');
  const replies = await allSay(guests, `join game ${await codeHeldBy(host)}`);
  expect(replies.filter((reply) => reply.startsWith('You have an opponent!'))).toHaveLength(1);
  expect(replies.filter((reply) => reply.includes('already has two players'))).toHaveLength(3);
  expect(await sizesOfTables([host, ...guests])).toEqual([2]);
});

forEverySeed('five seekers make two matches, and one waits', async (seed) => {
  const seekers = arena(seed).crowd(5);
  for (const reply of await allSay(seekers, 'find me an opponent')) {
    expect(reply).toMatch(/^(You have an opponent!|Nobody is waiting)/);
  }
  expect(await sizesOfTables(seekers)).toEqual([1, 2, 2]);
});

test('thirty seekers make fifteen matches', async () => {
  const seekers = arena(0).crowd(30);
  await allSay(seekers, 'find me an opponent');
  expect(await sizesOfTables(seekers)).toEqual(Array(15).fill(2));
});

forEverySeed(
  'a look from another device, while a seat is being taken, leaves no seat without its player',
  async (seed) => {
    for (const byCode of [true, false]) {
      const { echo } = arena(seed);
      const [ann, bob, other] = [echo('ann'), echo('bob'), echo('bob')];
      await ann.say(byCode ? 'play a friend' : 'find me an opponent');
      const line = byCode ? `join game ${await codeHeldBy(ann)}` : 'find me an opponent';
      const [reply] = await Promise.all([bob.say(line), other.say('check', 'check', 'check', 'check')]);
      expect(await sizesOfTables([ann, bob])).toEqual(reply.includes('You have an opponent') ? [2] : [1]);
    }
  },
);

forEverySeed('a rematch is either refused or taken, and its host hears which', async (seed) => {
  const { ann, bob, echo } = await inMatch(seed);
  await ann.say('resign', 'yes', 'rematch');
  await bob.open();
  await Promise.all([bob.say('yes'), echo('bob').say('cancel the rematch')]);
  const heard = await ann.say('check');
  const isTaken = (await seatOf(ann))!.id === (await seatOf(bob))!.id && !(await ann.player()).match!.counted;
  expect(heard).toContain(isTaken ? 'You have an opponent' : 'said no to a rematch');
});

forEverySeed('a player who seeks on two devices takes one seat, and never meets themselves', async (seed) => {
  const { echo } = arena(seed);
  await allSay([echo('ann'), echo('ann'), echo('bob')], 'find me an opponent');
  const players = [echo('ann'), echo('bob')];
  await allSay(players, 'is it my turn');
  expect(await sizesOfTables(players)).toEqual([2]);
});

forEverySeed('two hosts who each take the code of the other are not left in half a match', async (seed) => {
  const hosts = arena(seed).crowd(2);
  await allSay(hosts, 'play a friend');
  const codes = await Promise.all(hosts.map(codeHeldBy));
  await Promise.all(hosts.map((host, index) => host.insist(`join game ${codes[1 - index]}`)));
  await allSay(hosts, 'is it my turn');
  expect([[], [2]]).toContainEqual(await sizesOfTables(hosts));
});

forEverySeed('an invitation is either cancelled or taken, and both players hear the same', async (seed) => {
  const [host, guest] = arena(seed).crowd(2) as [Echo, Echo];
  await host.say('play a friend');
  const code = await codeHeldBy(host);
  const [cancelling, joining] = await Promise.all([host.say('cancel the invitation'), guest.say(`join game ${code}`)]);
  const joined = joining.includes('You have an opponent!');
  expect(cancelling.includes('invitation is cancelled')).toBe(!joined);
  expect(await sizesOfTables([host, guest])).toEqual(joined ? [2] : []);
});

forEverySeed('both resign at once, on two devices each: one result, counted once, and one rematch', async (seed) => {
  const { ann, bob, echo } = await inMatch(seed);
  const devices = [ann, bob, echo('ann'), echo('bob')];
  await allSay(devices, 'resign');
  await allSay(devices, 'yes');
  await allSay(devices, 'rematch');
  const [anns, bobs] = [await tallyOf(ann), await tallyOf(bob)];
  expect([anns.wins + anns.losses, bobs]).toEqual([1, { wins: anns.losses, losses: anns.wins }]);
  await allSay([ann, bob], 'is it my turn');
  expect(await sizesOfTables([ann, bob])).toEqual([2]);
  expect((await ann.view()).winner).toBeUndefined();
});

forEverySeed('a winning shot that races a resignation gives one result', async (seed) => {
  const { ann, bob, echo } = await inMatch(seed);
  const { battle, fleets } = await ann.match();
  const shooter = battle.opener === 0 ? ann : bob;
  const [last, ...rest] = decksOf(fleets[battle.opener === 0 ? 1 : 0]).map(formatSquare);
  await shooter.say(...rest);
  const otherDevice = echo(shooter.userId);
  await otherDevice.say('resign');
  await Promise.all([shooter.say(last!), otherDevice.say('yes')]);
  await allSay([ann, bob], 'open');
  const [anns, bobs] = [await tallyOf(ann), await tallyOf(bob)];
  expect([anns.wins + anns.losses, bobs]).toEqual([1, { wins: anns.losses, losses: anns.wins }]);
});

forEverySeed('whatever five players ask at once, every seat taken has its player', async (seed) => {
  const { crowd, random } = arena(seed);
  const players = crowd(5);
  const codes = ['111111'];
  for (let round = 0; round < 5; round++) {
    const lines = [
      'yes',
      'check',
      'find me an opponent',
      'play a friend',
      'cancel the invitation',
      `join game ${pick(codes, random)}`,
    ];
    await Promise.all(players.map((player) => player.say(pick(lines, random))));
    await tablesOf(players);
    for (const player of players) if (await seatOf(player)) codes.push((await codeHeldBy(player)) ?? codes[0]);
  }
});
