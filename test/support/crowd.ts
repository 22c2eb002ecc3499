import { setTimeout as sleep } from 'node:timers/promises';
import { memoryStore } from '../../src/store/memory';
import type { Store } from '../../src/store/store';
import { createWorld } from './conversation';
import { seatOf, tablesOf } from './matches';

/** Newcomers who all seek a stranger at once. A call to the store takes `callMs`, and has its effect halfway. */
export async function seekAtOnce(seekers: number, callMs: number, seed: number) {
  const sound = memoryStore();
  const matches = new Set<string>();
  const onlooker = createWorld({ store: sound });
  const started = Date.now();
  const crowd = Array.from({ length: seekers }, (_, index) => {
    const seeker = { calls: 0 };
    async function slowly<T>(call: () => Promise<T>) {
      seeker.calls++;
      await sleep(callMs / 2);
      const result = await call();
      await sleep(callMs / 2);
      return result;
    }
    const store: Store = {
      read: (...args) => slowly(() => sound.read(...args)),
      remove: (...args) => slowly(() => sound.remove(...args)),
      write(key, ...rest) {
        if (key.startsWith('matches/')) matches.add(key);
        return slowly(() => sound.write(key, ...rest));
      },
    };
    const { skill, reports } = createWorld({
      store,
      seed: `${seed} ${index}`,
      now: () => onlooker.clock.now + Date.now() - started,
    });
    return Object.assign(seeker, { reports, echo: onlooker.echo(`seeker ${index}`, { skill }) });
  });

  const echos = crowd.map(({ echo }) => echo);
  const replies = await Promise.all(echos.map((echo) => echo.say('find me an opponent')));
  const seats = await Promise.all(echos.map(seatOf));
  return {
    apologies: replies.filter((reply) => reply.startsWith('Sorry')).length,
    unpaired: seats.filter((seat) => !seat?.full).length,
    deadMatches: matches.size - (await tablesOf(echos)).length,
    calls: crowd.map(({ calls }) => calls),
    slowestMs: Math.max(...crowd.flatMap(({ reports }) => reports.map(({ ms }) => ms))),
  };
}
