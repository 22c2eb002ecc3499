import { followPointer } from '../../game/matchmaking/following';
import { asPlayer, focusOnReturn, householdOf, PLAYER_COLOURS, withoutNews } from '../../game/player';
import { asUpkeep, type StoreTask } from '../../game/store-task';
import { type Team, TEAMS } from '../../rules/view';
import type { CommandOf } from '../input/command';
import { newsOf } from '../reply/news';
import { type Decision, type TurnContext, withGames } from '../state/context';
import { NEW_SESSION, newsHeard } from '../state/session';
import { launch, switchGames } from './resume';
import { start, togetherAtStake } from './start';
import { aside } from './talk';

// The people who share one account.

/** Goes back to the two-player game that is under way, or starts one. */
export function playTogether(context: TurnContext, { settings = {} }: CommandOf<'together'>): Decision {
  return togetherAtStake(context.games.player) && Object.keys(settings).length === 0
    ? switchGames(context, { kind: 'switch', to: 'together' })
    : start(context, settings, 'together');
}

export function askWhere(_: TurnContext, { settings }: CommandOf<'someone'>): Decision {
  return { say: [], ask: { kind: 'where', settings } };
}

export function* switchPlayer(context: TurnContext, command: CommandOf<'switch-player'>): StoreTask<Decision> {
  const { player } = context.games;
  const household = householdOf(player);
  const colour =
    command.colour ??
    (command.isNew || household.length === 1
      ? PLAYER_COLOURS.find((free) => !household.includes(free))
      : (household[household.indexOf(player.colour) + 1] ?? household[0]));
  if (!colour) return whoIsPlaying(context);
  const isNew = !household.includes(colour);
  const side = sideTaken(context, command);
  if (side && (isNew || side === player.colour)) return aside(context, { kind: 'side-taken', side });
  if (colour === player.colour) return aside(context, { kind: 'playing-as', colour });
  const next = asPlayer(withoutNews(player, newsHeard(context.session, player.news)), colour);
  const changed = { kind: 'player-changed', colour, isNew, first: household.length === 1 } as const;
  if (side) return { games: { player: { ...next, focus: 'together' } }, say: [changed] };
  // From here on it is their launch, with a session that has been told nothing.
  const stored = yield* asUpkeep(followPointer({ ...next, focus: focusOnReturn(next) }, 'keep-looking', context));
  const theirs = { ...withGames(context, stored), session: NEW_SESSION };
  const launched = launch(theirs);
  return {
    ...launched,
    stored,
    games: launched.games ?? stored,
    told: stored.player.news,
    say: [changed, ...newsOf(theirs, theirs.phase, true), ...launched.say],
  };
}

/** In the middle of a two-player game, "I'm Blue" picks a side. It neither leaves the game nor asks for a household. */
function sideTaken({ phase, session }: TurnContext, { colour }: CommandOf<'switch-player'>): Team | undefined {
  const isPlaying = phase.view?.team && !phase.table.outcome && session.asked && session.asked.kind !== 'continue';
  return isPlaying ? TEAMS.find((team) => team === colour) : undefined;
}

export function whoIsPlaying(context: TurnContext): Decision {
  const { player } = context.games;
  return aside(
    context,
    { kind: 'playing-as', colour: player.colour },
    { kind: 'household', colours: householdOf(player) },
  );
}
