import { daysInARow } from '../../game/challenge';
import { gamesPlayed, householdOf, type Player, recordAt, unfinishedGames } from '../../game/player';
import type { ResolvedCommand } from '../input/resolve';
import { traitsOf } from '../input/traits';
import { type Decision, saying, type TurnContext } from '../state/context';
import { newsOf } from './news';
import type { Statement } from './statement';

/** What comes ahead of a command's own answer. `unreadable`: the player's match is of a later release. */
export function openingOf(
  context: TurnContext,
  command: ResolvedCommand,
  after: TurnContext,
  unreadable = false,
): readonly Statement[] {
  const { player } = context.games;
  // A player who hands over keeps their news until they are back.
  if (after.games.player.colour !== player.colour) return [];
  const news = [
    ...(unreadable ? saying('match-newer').say : []),
    ...newsOf(context, after.phase, traitsOf(command).catchesUp),
  ];
  if (command.kind !== 'launch') return news;
  if (context.isFirstVisit) return saying('welcome').say;
  const isIdle = news.length === 0 && unfinishedGames(player).length === 0;
  return [
    isIdle ? { kind: 'greeting', mastered: player.mastered } : { kind: 'welcome-back' },
    ...whoPlays(player),
    ...news,
  ];
}

/** Nothing, until the account has a second player. */
export function whoPlays(player: Player): readonly Statement[] {
  return householdOf(player).length > 1 ? [{ kind: 'playing-as', colour: player.colour }] : [];
}

/** What follows a command's own answer: a newcomer hears what there is to play, and others the day's headline. */
export function closingOf(context: TurnContext, { kind }: ResolvedCommand, { games }: Decision): readonly Statement[] {
  if (!context.isFirstVisit) return kind === 'launch' ? headlineFor(context) : [];
  return !context.session.asked && (kind === 'launch' || games?.player.solo) ? saying('rule-sets').say : [];
}

/** For a welcome that turns out to have something more pressing to say. */
export function withoutHeadline(say: readonly Statement[]): readonly Statement[] {
  return say.filter(({ kind }) => kind !== 'challenge-waits' && kind !== 'on-a-streak');
}

/** The one thing most worth saying. After a match or a result: days in a row at stake, a winning streak, today's challenge. */
function headlineFor({ games: { player }, today }: TurnContext): readonly Statement[] {
  const { challenge, settings, news } = player;
  const unfinished = unfinishedGames(player);
  if (news.length > 0 || unfinished.includes('match')) return [];
  const isOpen = !challenge || challenge.day < today;
  const days = daysInARow(challenge, today);
  const wins = recordAt(player, settings.ruleSet).streak;
  if (isOpen && days > 0) return [{ kind: 'challenge-waits', days }];
  if (unfinished.length > 0 || settings.brief) return [];
  if (wins > 1) return [{ kind: 'on-a-streak', wins }];
  return isOpen && (challenge !== undefined || gamesPlayed(player) > 0) ? [{ kind: 'challenge-waits', days }] : [];
}
