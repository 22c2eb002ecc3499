import { type Seat, SEATS } from '../../rules/battle';
import { BotClient, type Entrant, type TimeLimits } from '../protocol/bot-client';
import { seedFor } from '../protocol/seed';
import { type Pairing, playPairing } from './pairing';
import type { Both } from './referee';

const GAMES_KEPT = { inAll: 200, aPairing: 20 };

export interface TournamentPlan {
  /** In each pairing. */
  readonly games: number;
  readonly seed: number;
  readonly limits: TimeLimits;
  /** Pairings played at once. It has no effect on the results. */
  readonly jobs: number;
  readonly onProgress?: (played: number, total: number) => void;
}

export interface PlayedPairing extends Pairing {
  readonly entrants: Both<Entrant>;
}

export interface Tournament {
  readonly plan: TournamentPlan;
  /** Every entrant, in the order given, with a name of its own. */
  readonly names: ReadonlyMap<Entrant, string>;
  readonly pairings: readonly PlayedPairing[];
}

/** A round robin. A duel is a tournament of two. */
export async function playTournament(entrants: readonly Entrant[], plan: TournamentPlan): Promise<Tournament> {
  const draw = entrants
    .flatMap((one, index) => entrants.slice(index + 1).map((other) => [one, other] as const))
    .map((pair, index) => {
      const clientAt = (seat: Seat): BotClient =>
        new BotClient(pair[seat], seedFor(plan.seed, index, seat), plan.limits);
      return { pair, clients: [clientAt(0), clientAt(1)] as const };
    });

  let played = 0;
  const gamesKept = Math.min(Math.ceil(GAMES_KEPT.inAll / draw.length), GAMES_KEPT.aPairing);
  const onGame = (): void => plan.onProgress?.(++played, draw.length * plan.games);
  const pairings = await inParallel(draw, plan.jobs, async ({ pair, clients }) => ({
    entrants: pair,
    ...(await playPairing(clients, { games: plan.games, gamesKept, onGame })),
  }));

  // A bot goes by the name it gave in its first pairing.
  const names = new Map<Entrant, string>();
  for (const { pair, clients } of draw) {
    for (const seat of SEATS) {
      if (!names.has(pair[seat])) names.set(pair[seat], unusedName(clients[seat].name, [...names.values()]));
    }
  }
  return { plan, names, pairings };
}

function unusedName(wanted: string, taken: readonly string[]): string {
  let name = wanted;
  for (let copy = 2; taken.includes(name); copy++) name = `${wanted} (${copy})`;
  return name;
}

async function inParallel<T, R>(items: readonly T[], jobs: number, work: (item: T) => Promise<R>): Promise<R[]> {
  const results: R[] = [];
  const queue = items.entries();
  const worker = async (): Promise<void> => {
    for (const [index, item] of queue) results[index] = await work(item);
  };
  await Promise.all(items.slice(0, jobs).map(worker));
  return results;
}
