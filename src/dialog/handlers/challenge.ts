import { newChallenge } from '../../game/daily';
import { withPlayer } from '../../game/games';
import type { StoreTask } from '../../game/store-task';
import { challengeTable } from '../../game/tables/challenge';
import { endingOf, lastExchange } from '../reply/narration';
import { type Decision, saying, type TurnContext } from '../state/context';

/** Goes back to an attempt that is under way, even yesterday's. Otherwise it starts today's, or says how that went. */
export function* playChallenge(context: TurnContext): StoreTask<Decision> {
  const { games, calendar } = context;
  const { challenge, news } = games.player;
  const table = challenge && challengeTable(challenge);
  if (table && !table.outcome)
    return { games: table.storeIn(games), say: [table.heading, table.score, ...lastExchange(table)] };
  if (table && challenge.day >= calendar.day)
    return { games: table.storeIn(games), say: [...endingOf(table), ...saying('one-attempt').say] };

  const fresh = yield* newChallenge(challenge, calendar.day, context);
  const newcomer = !challenge && !news.some(({ kind }) => kind === 'challenge-lapsed');
  return {
    games: challengeTable(fresh).storeIn(withPlayer(games, { calendar })),
    say: [{ kind: 'challenge-started', par: fresh.par, newcomer }],
  };
}
