import type { Entrant } from '../protocol/bot-client';
import { Pairing, type PairingPlan } from './pairing';

const GAMES_KEPT = { inAll: 200, aPairing: 20 };

export interface TournamentPlan extends PairingPlan {
  /** Pairings played at once. It has no effect on the results. */
  readonly jobs: number;
  readonly onGame?: (soFar: Tournament) => void;
}

export interface Tournament {
  readonly plan: TournamentPlan;
  readonly entrants: readonly Entrant[];
  /** In the order of play. */
  readonly pairings: readonly Pairing[];
}

/** A round robin. A duel is a tournament of two. */
export async function playTournament(entrants: readonly Entrant[], plan: TournamentPlan): Promise<Tournament> {
  // No bot has two pairings in one round, so the standings are nearly fair at any moment.
  const roundOf = ({ entrants: [one, other] }: Pairing): number =>
    (entrants.indexOf(one) + entrants.indexOf(other) - 1) % entrants.length;
  const pairings = entrants
    .flatMap((one, index) => entrants.slice(index + 1).map((other) => [one, other] as const))
    .map((pair, index) => new Pairing(pair, index, plan))
    .sort((one, other) => roundOf(one) - roundOf(other));
  const tournament = { plan, entrants, pairings };

  const gamesKept = Math.min(Math.ceil(GAMES_KEPT.inAll / pairings.length), GAMES_KEPT.aPairing);
  const queue = pairings.values();
  const work = async (): Promise<void> => {
    for (const pairing of queue) await pairing.play(gamesKept, () => plan.onGame?.(tournament));
  };
  await Promise.all(pairings.slice(0, plan.jobs).map(work));
  return tournament;
}
