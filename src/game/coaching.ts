import { type Advice, adviceOn, type Hint, hintOn } from '../bots/review/advice';
import { seededRandom } from '../rules/random';
import type { Square } from '../rules/square';
import type { Games } from './games';
import { tableAt, tableOf } from './tables';
import type { Table } from './tables/table';

// What Admiral has to say of a player's shots. She is given only what the player can see.

export type { Advice, Merit } from '../bots/review/advice';

/** Asking twice gives the same square. */
export function hintFor({ view }: Table, seed: string): Hint {
  return hintOn(view.target.chart, seededRandom(seed));
}

export function adviceFor({ view }: Table, square: Square, seed: string): Advice {
  return adviceOn(view.target.chart, square, seededRandom(seed));
}

/** The finished game in hand, or else the one that ended last. A fresh session has Alexa's in hand only by default. */
export function tableToReview(games: Games): Table | undefined {
  const [inHand, latest] = [tableOf(games), games.player.history?.latest];
  const last = latest && tableAt(latest, games);
  return (inHand?.focus === 'alexa' ? [last, inHand] : [inHand, last]).find((table) => table?.outcome);
}
