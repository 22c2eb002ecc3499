import { isOpen, liveMatch, type Seated } from '../../game/games';
import { awaitedSeats, hoursLeft } from '../../game/match';
import { decline, rematchOffered } from '../../game/matchmaking/rematch';
import type { StoreTask } from '../../game/store-task';
import type { ResolvedCommand } from '../input/resolve';
import { traitsOf } from '../input/traits';
import type { Decision, TurnContext } from '../state/context';
import { withoutHeadline } from './greeting';
import type { Question } from './question';
import type { Statement } from './statement';

// What is waiting for a player, whatever they came for: a deadline that is near, or a rematch.

const NEAR_HOURS = 48;

/** The questions that only ask what to do next, and so can give way to an offer. */
const IDLE_QUESTIONS: readonly Question['kind'][] = ['play', 'continue', 'other-game'];

export function deadlineOf(seated: Seated, now: number): Statement & { readonly kind: 'deadline' } {
  const { match, seat } = seated;
  const awaited = isOpen(seated) ? 'guest' : awaitedSeats(match).includes(seat) ? 'you' : 'opponent';
  return { kind: 'deadline', awaited, hours: hoursLeft(match, now, awaited === 'you' ? seat : undefined) };
}

/** The context is as the decision leaves it. */
export function* withReminders(
  { games, phase: { table }, session, now }: TurnContext,
  command: ResolvedCommand,
  decision: Decision,
): StoreTask<Decision> {
  const { say, ask } = decision;
  const { catchesUp } = traitsOf(command);
  if (ask === 'end' || (!catchesUp && session.asked)) return decision;
  const live = liveMatch(games);
  const deadline = live && deadlineOf(live, now);
  const near = deadline?.awaited === 'you' && deadline.hours < NEAR_HOURS ? [deadline] : [];
  const offer = catchesUp && (yield* rematchOffered(games.player, now));
  if (!offer) return { ...decision, say: [...say, ...near] };
  if (live && !isOpen(live)) {
    yield* decline(offer, now);
    return { ...decision, say: [...withoutHeadline(say), ...near, { kind: 'rematch-missed' }] };
  }
  if (ask && !IDLE_QUESTIONS.includes(ask.kind)) return decision;
  const isElsewhere = !table?.remote || !table.outcome;
  return {
    ...decision,
    say: withoutHeadline(say),
    ask: { kind: 'rematch', offered: true, isElsewhere, dropsInvitation: live !== undefined },
  };
}
