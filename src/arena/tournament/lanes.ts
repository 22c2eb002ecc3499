import type { BotClient, ClientSettings, Entrant } from '../protocol/bot-client';
import type { Fault } from '../protocol/fault';

/** The settings that a bench and a pairing share. */
export interface SeriesPlan extends ClientSettings {
  readonly games: number;
  readonly seed: number;
  /** Sets of processes that share the games. A bot that learns sees only its own lane's. */
  readonly lanes: number;
  /** Stops play at once. Games in progress are not counted. */
  readonly signal?: AbortSignal;
  readonly onFault?: (fault: Fault, game: number, entrant: Entrant, against?: Entrant) => void;
}

export interface Series<Lane, Outcome> {
  readonly newLane: (index: number) => Lane;
  /** Games are numbered from 1. */
  readonly play: (lane: Lane, game: number) => Promise<Outcome>;
  readonly record: (outcome: Outcome, game: number) => void;
  readonly isSettled?: () => boolean;
}

/**
 * Plays the lanes side by side, and then stops their bots. Games are dealt in twos, so that each lane sees both
 * openers. They are recorded in order, so that nothing depends on which lane is faster.
 */
export async function playInLanes<Lane extends readonly BotClient[], Outcome>(
  { games, lanes: most, signal }: SeriesPlan,
  { newLane, play, record, isSettled }: Series<Lane, Outcome>,
): Promise<void> {
  const lanes = Array.from({ length: Math.min(most, Math.ceil(games / 2)) }, (_, index) => newLane(index));
  const waiting = new Map<number, Outcome>();
  let recorded = 0;
  const isOver = (): boolean => Boolean(signal?.aborted) || Boolean(isSettled?.());
  const recordWaiting = (): void => {
    for (let outcome; !isOver() && (outcome = waiting.get(recorded + 1));) {
      waiting.delete(++recorded);
      record(outcome, recorded);
    }
  };
  const run = async (lane: Lane, index: number): Promise<void> => {
    for (let game = 2 * index + 1; game <= games && !isOver(); game += game % 2 === 1 ? 1 : 2 * lanes.length - 1) {
      waiting.set(game, await play(lane, game));
      recordWaiting();
    }
  };
  const killAll = (): void => {
    for (const client of lanes.flat()) client.kill();
  };
  signal?.addEventListener('abort', killAll);
  try {
    await Promise.all(lanes.map(run));
  } finally {
    signal?.removeEventListener('abort', killAll);
    await Promise.all(lanes.flat().map((client) => client.stop()));
  }
}
