import { mixtureBound, Z_95 } from '../statistics';

/** How often a verdict may be wrong. */
const ERROR_RATE = 0.05;
/** Bots are evenly matched once the share of wins is known to lie this close to a half. */
export const EVEN_MARGIN = 0.03;

type Interval = readonly [number, number];

/** Whether the leader of a duel is the better bot. Games that nobody won say nothing, and are left out. */
export interface DuelVerdict {
  readonly outcome: 'better' | 'evenly matched' | 'too close to call';
  readonly winShare: number;
  /** The 95% interval of the share. */
  readonly interval: Interval;
}

/** `sequential` uses a wider interval, which stays valid when it is checked after every game. */
export function verdictOf(wins: number, losses: number, sequential: boolean): DuelVerdict {
  const games = wins + losses;
  if (games === 0) return { outcome: 'too close to call', winShare: 0.5, interval: [0, 1] };
  const [low, high] = (sequential ? confidenceSequence : wilsonInterval)(wins, games);
  const isEven = low > 0.5 - EVEN_MARGIN && high < 0.5 + EVEN_MARGIN;
  return {
    outcome: low > 0.5 || high < 0.5 ? 'better' : isEven ? 'evenly matched' : 'too close to call',
    winShare: wins / games,
    interval: [Math.max(0, low), Math.min(1, high)],
  };
}

/** With half a game's correction for continuity, without which equal bots get a winner too often: at 60–40, say. */
function wilsonInterval(wins: number, games: number): Interval {
  const lowEnd = (count: number): number => {
    const corrected = Math.max(0, count - 0.5);
    const spread = Z_95 * Math.sqrt((corrected * (games - corrected)) / games + Z_95 ** 2 / 4);
    return (corrected + Z_95 ** 2 / 2 - spread) / (games + Z_95 ** 2);
  };
  return [lowEnd(wins), 1 - lowEnd(games - wins)];
}

/** An interval that holds the true share at every point of a duel, however long. */
function confidenceSequence(wins: number, games: number): Interval {
  const margin = mixtureBound(games, ERROR_RATE) / (2 * games);
  return [wins / games - margin, wins / games + margin];
}
