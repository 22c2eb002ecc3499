import { newPlayer } from '../../src/game/player';
import { CURRENT_PLAYER, write } from '../../src/game/store-task';
import { formatSquare } from '../../src/rules/notation';
import { spokenText } from '../../src/simulator/spoken';
import { Commit } from '../../src/store/commit';
import { keyOf } from '../../src/store/document';
import { memoryStore } from '../../src/store/memory';
import { type Store, StoreRefusal } from '../../src/store/store';
import { createWorld, type Echo, NEVER } from '../support/conversation';
import { FLEET, riggedGame, sink } from '../support/players';

/** A rigged game on a store whose calls a test can replace. `otherDevice` goes past the replacements. */
async function game(limits = { deadlineMs: 60_000, callMs: 60_000, pauseMs: 0 }) {
  const sound = memoryStore();
  const store = { ...sound };
  const world = createWorld({ store, limits });
  const echo = await riggedGame('start a new game', world);
  return { sound, store, world, echo, otherDevice: createWorld({ store: sound }).echo() };
}

/** Replaces the next write only. */
function nextWrite(store: Store, replacement: Store['write']) {
  const { write } = store;
  store.write = (...args) => ((store.write = write), replacement(...args));
}

function hang(signal: AbortSignal) {
  return new Promise<never>((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)));
}

async function ownShots(echo: Echo) {
  return (await echo.view()).shots.filter((shot) => shot.by === 'you').map((shot) => formatSquare(shot.square));
}

test('a write whose answer is lost is announced once, though another lands on top of it', async () => {
  const { sound, store, echo, otherDevice } = await game();
  nextWrite(store, async (...args) => {
    await sound.write(...args);
    await otherDevice.say('A2');
    throw new Error('Connection reset');
  });
  expect(await echo.say('A1')).toMatch(/^A1, .*hit!/);
  expect(await ownShots(echo)).toEqual(['A1', 'A2']);
});

test('a write that lands after it was given up is not played again', async () => {
  const { sound, store, echo } = await game();
  await echo.say('A1', 'A2');
  nextWrite(store, async (...late) => {
    nextWrite(store, async () => {
      nextWrite(store, async (...args) => (await sound.write(...late), sound.write(...args)));
      return { kind: 'conflict' };
    });
    throw new Error('Timed out');
  });
  await echo.insist('undo');
  expect(await ownShots(echo)).toEqual(['A1']);
});

test('a request is recognised when it comes again, fifteen writes later', async () => {
  const { world, echo } = await game();
  await echo.insist('J10', 'undo');
  const { request } = echo.last();
  await sink(echo, FLEET.slice(0, 6).with(5, FLEET[6]!));
  await world.skill(request);
  expect(world.reports.at(-1)).toMatchObject({ outcome: 'replayed' });
  expect(await ownShots(echo)).toHaveLength(15);
});

test('a conflict is decided again, on the game as it then stands, and counted', async () => {
  const { sound, store, world, echo, otherDevice } = await game();
  nextWrite(store, async (...args) => (await otherDevice.say('A1'), sound.write(...args)));
  expect(await echo.say('A1')).toMatch(/already fired at A1/);
  expect(world.reports.at(-1)).toMatchObject({ outcome: 'ok', conflicts: 1 });
});

test('a hung call is given up and tried again', async () => {
  const { store, echo } = await game({ deadlineMs: 60_000, callMs: 20, pauseMs: 0 });
  nextWrite(store, (_key, _text, _version, signal) => hang(signal));
  expect(await echo.say('A1')).toMatch(/^A1, .*hit!/);
});

test.each<[string, Partial<Store>, RegExp]>([
  ['reads hang', { read: (_key, signal) => hang(signal) }, /was not saved/],
  ['writes hang', { write: (_key, _text, _version, signal) => hang(signal) }, /couldn't confirm/],
  ['writes fail', { write: () => Promise.reject(new Error('SlowDown')) }, /couldn't confirm/],
  ['writes conflict', { write: async () => ({ kind: 'conflict' }) }, /was not saved/],
  ['writes are refused', { write: () => Promise.reject(new StoreRefusal()) }, /was not saved/],
])('when all %s, the deadline ends it, and the game is whole on the next try', async (_, broken, apology) => {
  const limits = { deadlineMs: 60_000, callMs: 600_000, pauseMs: 2 };
  const { sound, store, echo } = await game(limits);
  Object.assign(store, broken);
  limits.deadlineMs = 50;
  expect(await echo.say('A1')).toMatch(apology);
  Object.assign(store, sound);
  limits.deadlineMs = 60_000;
  expect(await echo.say('A1')).toMatch(/^A1, .*hit!/);
});

test('a player who repeats a winning shot that was not confirmed hears that they won', async () => {
  const { sound, store, echo } = await game();
  await sink(echo, FLEET.slice(0, -1));
  store.write = async (...args) => {
    await sound.write(...args);
    store.write = () => Promise.reject(new StoreRefusal());
    throw new Error('Connection reset');
  };
  expect(await echo.say('J10')).toMatch(/couldn't confirm/);
  Object.assign(store, sound);
  expect(await echo.say('J10')).toMatch(/You win/);
  expect((await echo.player()).records.classic?.against.captain).toEqual({ wins: 1, losses: 0 });
});

test("a player who repeats a shot that was not confirmed hears Alexa's shots too", async () => {
  const { sound, store, echo } = await game();
  store.write = async (...args) => {
    await sound.write(...args);
    store.write = () => Promise.reject(new StoreRefusal());
    throw new Error('Connection reset');
  };
  expect(await echo.say('B9')).toMatch(/couldn't confirm/);
  expect(await echo.say('B9')).toMatch(/^You missed at B9\. I /);
});

test('a damaged document is replaced only once its copy exists', async () => {
  const { sound, store, world, echo } = await game();
  const key = keyOf(CURRENT_PLAYER, echo.userId);
  await sound.write(key, '{"format":1', (await sound.read(key, NEVER))!.version, NEVER);
  let copy = '';
  nextWrite(store, async (aside) => ((copy = aside), { kind: 'conflict' }));
  expect(spokenText(await world.skill(echo.last().request))).toMatch(/set it aside/);
  expect(await sound.read(copy, NEVER)).toMatchObject({ text: '{"format":1' });
});

test('a document that could not be read back is never written', async () => {
  const store = memoryStore();
  const unsound = { ...newPlayer('ann'), records: { classic: { against: {}, streak: -1 } } };
  await expect(new Commit(store, 'ann', 'request').run(() => write(CURRENT_PLAYER, unsound))).rejects.toThrow(
    'unsound',
  );
  expect(await store.read(keyOf(CURRENT_PLAYER, 'ann'), NEVER)).toBeUndefined();
});
