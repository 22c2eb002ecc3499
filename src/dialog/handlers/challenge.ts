import { newChallenge } from '../../game/daily';
import type { StoreTask } from '../../game/store-task';
import { challengeTable } from '../../game/tables/challenge';
import { endingOf, lastExchange, scoreOf } from '../reply/narration';
import { type Decision, saying, type TurnContext } from '../state/context';

/** Starts today's challenge, goes back to it, or says how it went. */
export function* playChallenge({ games, today, random }: TurnContext): StoreTask<Decision> {
  const { challenge } = games.player;
  if (!challenge || challenge.day < today) {
    const fresh = yield* newChallenge(challenge, today, random);
    return {
      games: challengeTable(fresh).storeIn(games),
      say: [{ kind: 'challenge-started', par: fresh.par, newcomer: !challenge }],
    };
  }
  const table = challengeTable(challenge);
  const say = table.outcome
    ? [...endingOf(table), ...saying('one-attempt').say]
    : [...saying('about-challenge').say, scoreOf(table), ...lastExchange(table)];
  return { games: table.storeIn(games), say };
}
