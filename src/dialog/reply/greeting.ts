import { householdOf } from '../../game/player';
import type { ResolvedCommand } from '../input/resolve';
import { type Decision, saying, type TurnContext } from '../state/context';
import { newsOf } from './news';
import type { Plain, Statement } from './statement';

/** What comes ahead of a command's own answer. `unreadable`: the player's match is of a later release. */
export function openingOf(context: TurnContext, { kind }: ResolvedCommand, unreadable = false): readonly Statement[] {
  const greeting: Plain[] = kind === 'launch' ? [context.isFirstVisit ? 'welcome' : 'welcome-back'] : [];
  const { player } = context.games;
  const who =
    kind === 'launch' && householdOf(player).length > 1 ? [{ kind: 'playing-as', colour: player.colour } as const] : [];
  return [...saying(...greeting).say, ...who, ...(unreadable ? saying('match-newer').say : []), ...newsOf(context)];
}

/** A newcomer's first launch or game says what there is to play. */
export function introductionFor(
  { isFirstVisit, session }: TurnContext,
  { kind }: ResolvedCommand,
  { games }: Decision,
): readonly Statement[] {
  return isFirstVisit && !session.asked && (kind === 'launch' || games?.player.solo) ? saying('rule-sets').say : [];
}
