import { memoryStore } from '../../src/store/memory';
import type { Store } from '../../src/store/store';
import { createWorld, type Echo } from '../support/conversation';
import { codeHeldBy } from '../support/matches';
import { playOut, riggedGame } from '../support/players';

/** A world that notes the store calls of each request, such as `GET PUT`. */
function meteredWorld() {
  const sound = memoryStore();
  const requests: string[] = [];
  const calls: string[] = [];
  const store: Store = {
    read: (...args) => (calls.push('GET'), sound.read(...args)),
    write: (...args) => (calls.push('PUT'), sound.write(...args)),
    remove: (...args) => (calls.push('DELETE'), sound.remove(...args)),
  };
  const { skill } = createWorld({ store, log: () => requests.push(calls.splice(0).join(' ')) });
  const onlooker = createWorld({ store: sound });
  const costOf = async (echo: Echo, line: string) => (await echo.say(line), requests.at(-1));
  return { ...onlooker, echo: (userId?: string) => onlooker.echo(userId, { skill }), requests, costOf };
}

test.each(['start a new game', 'play on paper'])('after "%s", every turn is one GET and one PUT', async (opening) => {
  const { echo, requests } = meteredWorld();
  const ann = echo();
  await ann.say(opening);
  await playOut(ann, 1);
  expect(new Set(requests)).toEqual(new Set(['GET PUT']));
});

test.each(['open', 'status', 'help', 'repeat', 'my record', 'A1', 'K11', 'give up', 'sounds on', 'stop'])(
  '"%s" changes nothing, and is one GET',
  async (line) => {
    const world = meteredWorld();
    const ann = await riggedGame('start a new game', world);
    await ann.say('A1');
    expect(await world.costOf(ann, line)).toBe('GET');
  },
);

test('so is a turn in a household, and one between two players', async () => {
  const { echo, costOf } = meteredWorld();
  const ann = echo();
  await ann.insist('start a new game', "I'm Blue", 'start a new game');
  expect(await costOf(ann, 'B4')).toBe('GET PUT');
  await ann.insist('two players');
  expect(await costOf(ann, 'B4')).toBe('GET PUT');
});

test('a newcomer who only listens leaves nothing stored', async () => {
  const { echo, requests } = meteredWorld();
  await echo().say('open', 'rules', 'stop');
  expect(requests).toEqual(['GET', 'GET', 'GET']);
});

test('a match adds one GET to its own turns, and none to a turn against Alexa', async () => {
  const { echo, costOf } = meteredWorld();
  const [ann, bob] = [echo('ann'), echo('bob')];
  await ann.say('play a friend');
  await bob.say(`join game ${await codeHeldBy(ann)}`);
  // Each player's first look notes that the match can no longer expire.
  for (const player of [ann, bob]) expect(await costOf(player, 'check')).toBe('GET GET PUT');
  const [opener, other] = (await ann.match()).battle.opener === 0 ? [ann, bob] : [bob, ann];
  expect(await costOf(other, 'check')).toBe('GET GET');
  expect(await costOf(other, 'B4')).toBe('GET GET');
  expect(await costOf(opener, 'B4')).toBe('GET GET PUT');
  await other.say('play against you');
  expect(await costOf(other, 'B4')).toBe('GET PUT');
});
