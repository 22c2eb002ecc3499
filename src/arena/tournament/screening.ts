// Finds the bots that cannot play at all, once, so that no pairing has to wait for them.
import { BotClient, type Entrant, GAMES_TO_FORFEIT } from '../protocol/bot-client';
import { Fault } from '../protocol/fault';
import { seedFor } from '../protocol/seed';
import type { SeriesPlan } from './lanes';
import { idOf } from './names';

/**
 * The fault with which a bot forfeits the event: it failed to start, or to answer up to its first shot, on every try.
 * The later tries run side by side, so a silent bot costs two waits.
 */
export async function forfeitOf(entrant: Entrant, plan: SeriesPlan): Promise<Fault | undefined> {
  const fault = await tryOnce(entrant, plan, 0);
  if (!fault) return undefined;
  const retries = Array.from({ length: GAMES_TO_FORFEIT - 1 }, (_, index) => tryOnce(entrant, plan, index + 1));
  return (await Promise.all(retries)).every(Boolean) ? fault : undefined;
}

async function tryOnce(entrant: Entrant, plan: SeriesPlan, attempt: number): Promise<Fault | undefined> {
  const { signal } = plan;
  if (signal?.aborted) return undefined;
  const client = new BotClient(entrant, seedFor(plan.seed, idOf(entrant), 'screening', attempt), plan);
  const kill = (): void => {
    client.kill();
  };
  signal?.addEventListener('abort', kill);
  const fleet = await client.place();
  const last = fleet instanceof Fault ? fleet : await client.shoot();
  await client.stop();
  signal?.removeEventListener('abort', kill);
  if (!(last instanceof Fault) || signal?.aborted) return undefined;
  return client.hasFailedToStart || last.reason === 'time-out' ? last : undefined;
}
