import { householdOf } from '../../game/player';
import type { CommandOf } from '../input/command';
import type { Decision, TurnContext } from '../state/context';
import { sideNamed } from '../state/session';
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

/** The change of player has been made by now, in `identify`. What is left is their welcome. */
export function switchPlayer(context: TurnContext, { colour }: CommandOf<'switch-player'>): Decision {
  const { speaker, games, session } = context;
  const side = sideNamed(session, colour);
  if (speaker.arrival) return { games, ...(side ? { say: [] } : launch(context)) };
  if (side) return aside(context, { kind: 'side-taken', side });
  return colour === games.player.colour ? aside(context, { kind: 'playing-as', colour }) : whoIsPlaying(context);
}

export function whoIsPlaying(context: TurnContext): Decision {
  const { player } = context.games;
  return aside(
    context,
    { kind: 'playing-as', colour: player.colour },
    { kind: 'household', colours: householdOf(player) },
  );
}
