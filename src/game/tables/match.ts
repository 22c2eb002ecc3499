import { otherSeat, salvoOf } from '../../rules/battle';
import { isComplete } from '../../rules/fleet';
import { type View, viewOf } from '../../rules/view';
import { isOpen, type Seated } from '../games';
import { awaitedSeats, fireInMatch, leftBy, type Match, matchStatus, winsIn, withFleet, withTerms } from '../match';
import { routeOf } from '../matchmaking/notice';
import { termsOf } from '../settings';
import { startingFleet } from '../solo';
import { type Applied, endedAt, firedIn, type GameEvent, outcomeOf, type Stage, type Table } from './table';

/** A game against a person on another device. Its result is counted when the match is next read. */
export function matchTable(seated: Seated): Table {
  const { match, seat, pointer } = seated;
  const { battle, fleets } = match;
  const view = viewOf(battle, fleets, seat);
  const outcome = outcomeOf(battle, view, 'person');
  const hasPlaced = isComplete(battle.rules, fleets[otherSeat(seat)]);
  const wins = winsIn(match);
  const after = (next: Match, eventsIn: (view: View) => readonly GameEvent[] = () => []): Applied => {
    const table = matchTable({ ...seated, match: next });
    return { table, events: [...eventsIn(table.view), ...endedAt(table)] };
  };
  return {
    focus: 'match',
    // The match's own id is never shown.
    id: pointer.ticket.slice(0, 8),
    // The opponent's ships are left out: moving one must not make this player's screen stale.
    revision: battle.shots.length + match.arrangements[seat] + (outcome ? 1 : 0),
    opponent: 'person',
    turnRule: battle.turnRule,
    salvo: salvoOf(battle),
    view,
    stage: stageFor(seated),
    outcome: outcome && match.forfeited ? { ...outcome, how: 'forfeited' } : outcome,
    coached: false,
    remote: {
      route: routeOf(pointer.notice),
      awaiting: isOpen(seated) ? 'guest' : hasPlaced ? undefined : 'ships',
      run: match.earlierWins && { wins: wins[seat], losses: wins[otherSeat(seat)] },
    },
    moves: {
      fire: ({ square }, { now }) => after(fireInMatch(match, square, now), firedIn),
      concede: () => after(leftBy(match, seat)),
      ...(isOpen(seated) && {
        configure: ({ settings }, { random }) => {
          const terms = termsOf(settings);
          return after(withTerms(match, terms, startingFleet(terms.rules, settings.placement, random)));
        },
      }),
      ...(!outcome &&
        battle.shots.length === 0 && { arrange: ({ fleet }, { now }) => after(withFleet(match, seat, fleet, now)) }),
    },
    storeIn: (games) => ({ ...games, seated }),
  };
}

function stageFor({ match, seat }: Seated): Stage {
  if (matchStatus(match) === 'finished') return 'finished';
  if (!isComplete(match.battle.rules, match.fleets[seat])) return 'placing';
  if (matchStatus(match) === 'open') return 'inviting';
  return awaitedSeats(match).includes(seat) ? 'aiming' : 'waiting';
}
