import { type Games, idOf, isOpen, type Seated } from '../../game/games';
import { codeOf, LOBBY } from '../../game/matchmaking/notice';
import type { Followed } from '../../game/matchmaking/seating';
import { otherSeat } from '../../rules/battle';
import { isComplete } from '../../rules/fleet';
import { type AtTable, type Phase, phaseAt } from '../state/phase';
import type { Session } from '../state/session';
import { lastExchange, outcomeOf, shotsUpToOwn, volley } from './narration';
import type { Route, Statement } from './statement';

export function phaseInMatch(seated: Seated): Phase & AtTable {
  return phaseAt({ kind: 'match', ...seated });
}

export function routeOf({ pointer: { notice } }: Seated): Route {
  const code = codeOf(notice);
  if (code) return { by: 'code', code };
  return { by: notice === LOBBY ? 'lobby' : 'rematch' };
}

/** What has become of the player's match that this session has not been told. It comes first in any reply. */
export function newsOf({ player, seated, event }: Followed, session: Session): readonly Statement[] {
  if (event === 'lapsed' || event === 'damaged') return [{ kind: `match-${event}` }];
  if (!seated || isOpen(seated)) return [];
  const phase = phaseInMatch(seated);
  const isOld = phase.kind === 'finished' && event !== 'finished' && player.focus === 'alexa';
  const news = isOld ? [] : unheard(seated, phase, session);
  return news.length > 0 ? [...headingFor({ player }), ...news] : [];
}

function unheard(seated: Seated, phase: AtTable, { seen }: Session): readonly Statement[] {
  const { table, view } = phase;
  const known = seen?.game === idOf(table) ? seen : undefined;
  const upToOwn = shotsUpToOwn(view);
  const begins = upToOwn === 0 && !view.winner && (known?.stage ?? 'open') === 'open';
  return [
    ...(begins ? [beginningOf(seated)] : []),
    ...volley(phase, view.shots.slice(Math.max(upToOwn, known?.shots ?? 0)), { live: true, inFull: true }),
    ...(known?.stage === 'finished' ? [] : outcomeOf(phase)),
  ];
}

/** An exchange with Alexa that this session missed: another device's, or its own, saved after all. */
export function missedExchange(phase: Phase, { seen }: Session): readonly Statement[] {
  if (phase.kind === 'idle' || phase.table.kind === 'match' || seen?.game !== idOf(phase.table)) return [];
  return seen.shots < phase.view.shots.length ? lastExchange(phase) : [];
}

export function beginningOf(seated: Seated): Statement {
  return { kind: 'match-begun', turnRule: seated.match.battle.turnRule };
}

/** Marks the change of subject, for a player whose mind is on their game against Alexa. */
export function headingFor({ player }: Games): readonly Statement[] {
  return player.focus === 'alexa' ? [{ kind: 'about-match' }] : [];
}

/** Whom a match is waiting for, or how it ended. */
export function standingOf(seated: Seated): readonly Statement[] {
  if (isOpen(seated)) return [{ kind: 'still-open', route: routeOf(seated) }];
  const phase = phaseInMatch(seated);
  if (phase.kind === 'waiting') {
    return [
      {
        kind: isComplete(phase.view.rules, seated.match.fleets[otherSeat(seated.seat)])
          ? 'their-turn'
          : 'opponent-placing',
      },
    ];
  }
  return phase.kind === 'aiming' ? [{ kind: 'your-turn' }] : outcomeOf(phase);
}
