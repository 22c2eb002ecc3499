import { setTimeout as sleep } from 'node:timers/promises';
import { playersIn, readSpread } from '../../src/game/standing';
import { formatSquare } from '../../src/rules/notation';
import { QUICK } from '../../src/rules/rule-sets';
import { shipAt } from '../../src/rules/ship';
import { ALL_SQUARES, columnOf, rowOf } from '../../src/rules/square';
import { Commit } from '../../src/store/commit';
import { memoryStore } from '../../src/store/memory';
import type { Store } from '../../src/store/store';
import { textsFor } from '../../src/locales/texts';
import { createWorld, type Echo } from './conversation';
import { decksOf } from './drawn';

/** Plays the challenge up to the shot that would win it in `shots`, and gives that shot. */
export async function nearlyFinish(echo: Echo, shots: number, locale = 'en-US') {
  await echo.say(textsFor(locale).page.buttons.daily);
  const { fleet } = (await echo.player()).challenge!;
  const decks = decksOf(fleet);
  const water = ALL_SQUARES.filter(
    (square) => Math.max(columnOf(square), rowOf(square)) < QUICK.size && !shipAt(fleet, square),
  );
  const squares = [...water.slice(0, shots - decks.length), ...decks].map(formatSquare);
  await echo.say(...squares.slice(0, -1));
  return squares.at(-1)!;
}

export async function finishIn(echo: Echo, shots: number, locale?: string) {
  return echo.say(await nearlyFinish(echo, shots, locale));
}

/** What the store itself has counted. */
export function storedSpread(store: Store, day: number) {
  return new Commit(store, 'nobody', 'a look').run(() => readSpread(day));
}

/**
 * Players who all fire their last shot at the same instant, and then all make one more request: every other one asks
 * for the standing, and the rest fall silent. A call to the store takes `callMs`, and has its effect halfway.
 */
export async function finishAtOnce(
  players: number,
  callMs: number,
  run = <T>(requests: () => Promise<T>) => requests(),
) {
  const sound = memoryStore();
  const traffic = { isSlow: false, largest: 0 };
  async function slowly<T>(call: () => Promise<T>) {
    if (traffic.isSlow) await sleep(callMs / 2);
    const result = await call();
    if (traffic.isSlow) await sleep(callMs / 2);
    return result;
  }
  const { echo, reports } = createWorld({
    store: {
      ...sound,
      read: (...args) => slowly(() => sound.read(...args)),
      write(key, text, ...rest) {
        if (key.startsWith('standings/')) traffic.largest = Math.max(traffic.largest, text.length);
        return slowly(() => sound.write(key, text, ...rest));
      },
    },
  });
  const echoes = Array.from({ length: players + 1 }, (_, index) => echo(`player ${index}`));
  const lastShots: string[] = [];
  for (const [index, one] of echoes.entries()) lastShots.push(await nearlyFinish(one, 7 + (index % 6)));
  const { day } = (await echoes[0]!.player()).challenge!;

  async function round<T>(requests: () => Promise<T>[]) {
    reports.length = 0;
    traffic.isSlow = true;
    const replies = await run(() => Promise.all(requests()));
    traffic.isSlow = false;
    const failed = reports.filter(({ outcome }) => outcome !== 'ok').length;
    return { replies, failed, ms: reports.map(({ ms }) => ms), counted: playersIn(await storedSpread(sound, day)) };
  }
  const finishing = await round(() => echoes.slice(1).map((one, index) => one.say(lastShots[index + 1]!)));
  const following = await round<unknown>(() =>
    echoes.slice(1).map((one, index) => (index % 2 ? one.fallSilent() : one.say('how did everyone else do'))),
  );
  const alone = await round(() => [echoes[0]!.say(lastShots[0]!)]);
  return { finishing, following, alone, largest: traffic.largest };
}
