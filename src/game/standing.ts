import type { Challenge, Spread, StandingShard } from './challenge';
import { asPlayer, type PlayerColour } from './player';
import { type Address, CURRENT_PLAYER, type Found, read, readAll, type StoreTask, write } from './store-task';

/** More would shorten the queue for each, and add a read to every look at the standing. */
const SHARDS = 16;

/**
 * It holds a shard to a third of the size limit. An attempt could count twice only if its player's document missed the
 * news that it was counted, and they stayed away while 32,000 others finished that day's challenge.
 */
export const TOKENS_KEPT = 2000;

function shardAt(day: number, index: number): Address & { readonly kind: 'standing' } {
  return { kind: 'standing', name: `${day}-${index}` };
}

/** A token always leads to the same shard, so one conditional write can both check and count it. */
function shardIndexOf(token: string): number {
  return parseInt(token, 36) % SHARDS;
}

function orEmpty(found: Found<'standing'>): StandingShard {
  return typeof found === 'string' ? { spread: {}, tokens: [] } : found;
}

function withAttempt(shard: StandingShard, token: string, shots: number): StandingShard {
  if (shard.tokens.includes(token)) return shard;
  return {
    spread: { ...shard.spread, [shots]: (shard.spread[shots] ?? 0) + 1 },
    tokens: [...shard.tokens, token].slice(-TOKENS_KEPT),
  };
}

/** Counts a finished attempt for its own day, unless it has been counted. */
export function* countAttempt({ day, battle, token }: Challenge): StoreTask<void> {
  if (token === undefined) return;
  const address = shardAt(day, shardIndexOf(token));
  yield* write(address, withAttempt(orEmpty(yield* read(address)), token, battle.shots.length));
}

/** Once the attempt is counted. After this nothing leads from the player to the standing. */
export function* dropToken(colour: PlayerColour, { token }: Challenge): StoreTask<void> {
  const account = yield* read(CURRENT_PLAYER);
  if (token === undefined || typeof account === 'string') return;
  const player = asPlayer(account, colour);
  if (player.challenge?.token !== token) return;
  const challenge = { ...player.challenge, token: undefined };
  yield* write(CURRENT_PLAYER, asPlayer({ ...player, challenge }, account.colour));
}

/** A day's spread. It includes `own`, an attempt at that day, even if that is still waiting to be counted. */
export function* readSpread(day: number, own?: Challenge): StoreTask<Spread> {
  const found = yield* readAll(Array.from({ length: SHARDS }, (_, index) => shardAt(day, index)));
  const total: Record<string, number> = {};
  for (const [index, shard] of found.map(orEmpty).entries()) {
    const { spread } =
      own?.token !== undefined && shardIndexOf(own.token) === index
        ? withAttempt(shard, own.token, own.battle.shots.length)
        : shard;
    for (const [shots, players = 0] of Object.entries(spread)) total[shots] = (total[shots] ?? 0) + players;
  }
  return total;
}

/** How many players finished in a number of shots that passes the test. */
export function playersIn(spread: Spread, test: (shots: number) => boolean = () => true): number {
  return Object.entries(spread).reduce((sum, [shots, players = 0]) => (test(Number(shots)) ? sum + players : sum), 0);
}

/** The fewest shots that were enough for half of the players. */
export function medianOf(spread: Spread): number {
  const half = playersIn(spread) / 2;
  const scores = Object.keys(spread).map(Number);
  return Math.min(...scores.filter((score) => playersIn(spread, (shots) => shots <= score) >= half));
}
