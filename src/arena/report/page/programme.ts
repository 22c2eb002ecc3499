import type { PairingReplays, Replay } from '../replays';

/** Some five minutes' worth. */
const GAMES_SHOWN = 20;
/** The points are shown for this share of the pairings. Any later, they would give the standings away. */
const SHARE_WITH_POINTS = 2 / 3;

/** One pairing's turn in the show. */
export interface Act {
  readonly pairing: PairingReplays;
  readonly games: readonly Replay[];
  /** The pairings, shown or not, whose points are given after it. None, once the points are hidden. */
  readonly soFar: readonly PairingReplays[];
}

/** What the show plays, in order. Of a large field's pairings it takes each bot's first, and a spread of the rest. */
export function programmeOf(all: readonly PairingReplays[]): Act[] {
  const pairings = all.toSorted((one, other) => one.order - other.order);
  const stride = Math.max(1, Math.round(pairings.length / GAMES_SHOWN));
  const gamesEach = Math.ceil(GAMES_SHOWN / pairings.length);
  return pairings.flatMap((pairing, index) => {
    const isDebut = pairing.names.some((name) => pairings.find(({ names }) => names.includes(name)) === pairing);
    if (!isDebut && index % stride !== 0) return [];
    // A game kept from later on, for its technical loss, would break the running score.
    const games = pairing.games.filter(({ number }, before) => number === before + 1).slice(0, gamesEach);
    const soFar = index + 1 <= SHARE_WITH_POINTS * pairings.length ? pairings.slice(0, index + 1) : [];
    return { pairing, games, soFar };
  });
}
