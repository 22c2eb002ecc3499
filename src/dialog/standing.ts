import type { Player } from '../game/player';
import type { StoreTask } from '../game/store-task';
import type { Statement } from './reply/statement';
import type { Turn } from './state/context';

/** Loaded on first use, so that a plain shot does not pay for the standing. */
export function standingHandlers(): typeof import('./handlers/standing') {
  return require('./handlers/standing') as typeof import('./handlers/standing');
}

/** Counts a finished challenge that is waiting, and adds the standing to a reply that tells how it was won. */
export function* settleStanding(turn: Turn): StoreTask<Turn> {
  const { before, after, command, decision } = turn;
  const isWin = (said: Statement): boolean => said.kind === 'outcome' && said.opponent === 'challenge' && said.won;
  const endsAt = command.kind === 'repeat' ? -1 : decision.say.findIndex(isWin);
  const [was, is] = [before.games.player.challenge, after.games.player.challenge];
  // Starting a new day's challenge replaces the attempt that was waiting.
  const attempt = endsAt >= 0 ? is : [is, was].find((one) => one?.token !== undefined);
  return attempt ? yield* standingHandlers().withStanding(turn, attempt, endsAt) : turn;
}

export function* settleAtSessionEnd({ colour, challenge }: Player): StoreTask<void> {
  if (challenge?.token !== undefined) yield* standingHandlers().countAtSessionEnd(colour, challenge);
}
