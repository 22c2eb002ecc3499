import { daysInARow } from '../../game/challenge';
import { gamesPlayed, householdOf, recordAt, unfinishedGames } from '../../game/player';
import type { ResolvedCommand } from '../input/resolve';
import { type Decision, saying, type TurnContext } from '../state/context';
import { newsOf } from './news';
import type { Statement } from './statement';

/** What comes ahead of a command's own answer. `unreadable`: the player's match is of a later release. */
export function openingOf(context: TurnContext, { kind }: ResolvedCommand, unreadable = false): readonly Statement[] {
  const news = [...(unreadable ? saying('match-newer').say : []), ...newsOf(context)];
  if (kind !== 'launch') return news;
  const { player } = context.games;
  const who = householdOf(player).length > 1 ? [{ kind: 'playing-as', colour: player.colour } as const] : [];
  if (context.isFirstVisit) return saying('welcome').say;
  // A match or a result has the first claim on the player's attention.
  const isQuiet = news.length === 0 && !unfinishedGames(player).includes('match');
  const isIdle = isQuiet && unfinishedGames(player).length === 0;
  return [
    isIdle ? { kind: 'greeting', mastered: player.mastered } : { kind: 'welcome-back' },
    ...who,
    ...news,
    ...(isQuiet ? headlineFor(context, isIdle) : []),
  ];
}

/** The one thing most worth saying: days in a row that are at stake, then a winning streak, then today's challenge. */
function headlineFor({ games: { player }, today }: TurnContext, isIdle: boolean): readonly Statement[] {
  const { challenge, settings } = player;
  const isOpen = !challenge || challenge.day < today;
  const days = daysInARow(challenge, today);
  const wins = recordAt(player, settings.ruleSet).streak;
  if (isOpen && days > 0) return [{ kind: 'challenge-waits', days }];
  if (!isIdle || settings.brief) return [];
  if (wins > 1) return [{ kind: 'on-a-streak', wins }];
  return isOpen && (challenge !== undefined || gamesPlayed(player) > 0) ? [{ kind: 'challenge-waits', days }] : [];
}

/** A newcomer's first launch or game says what there is to play. */
export function introductionFor(
  { isFirstVisit, session }: TurnContext,
  { kind }: ResolvedCommand,
  { games }: Decision,
): readonly Statement[] {
  return isFirstVisit && !session.asked && (kind === 'launch' || games?.player.solo) ? saying('rule-sets').say : [];
}
