import { focused, type Games, liveMatch, type Seated } from '../../game/games';
import { unfinishedSolo } from '../../game/player';
import type { Solo } from '../../game/solo';
import type { CommandOf } from '../input/command';
import { lastExchange, recap, scoreOf } from '../reply/narration';
import { headingFor, phaseInMatch, standingOf } from '../reply/news';
import type { Statement } from '../reply/statement';
import { type Decision, saying, type TurnContext } from '../state/context';
import { phaseAt } from '../state/phase';
import { start } from './start';

// Coming back to a game: by launching, resuming, checking on a match or switching.

export function launch({ games, phase }: TurnContext): Decision {
  const solo = unfinishedSolo(games.player);
  if (phase.table?.kind === 'match') {
    const visit = visitMatch(games, phase.table);
    return solo ? { ...visit, say: [...visit.say, { kind: 'solo-waits' }] } : visit;
  }
  if (!solo) return { say: [], ask: { kind: 'play' } };
  const live = liveMatch(games);
  const aboutMatch = live
    ? [...headingFor(games), ...standingOf(live), ...saying('how-to-switch', 'about-solo').say]
    : [];
  return { games: focused(games, 'alexa'), say: [...aboutMatch, ...summary(solo)], ask: { kind: 'continue' } };
}

export function resume(context: TurnContext): Decision {
  const { phase, session } = context;
  const asked = session.asked?.kind;
  // "Ready" is a way to say yes to a game.
  if (asked === 'play') return start(context);
  if (phase.kind === 'idle') return saying('no-game');
  if (asked === 'continue') return saying();
  if (phase.table.kind === 'solo') return { say: recap(phase) };
  return { say: [...(asked === 'recheck' ? recap(phase) : []), ...standingOf(phase.table)] };
}

/** From a game against Alexa, it turns to the match only if there is something to do there. */
export function check({ games, phase }: TurnContext): Decision {
  const { player, seated } = games;
  if (phase.table?.kind === 'match' || !unfinishedSolo(player))
    return seated ? visitMatch(games, seated) : saying('no-match');
  const live = liveMatch(games);
  if (!live) return phase.kind === 'aiming' ? saying('your-turn') : saying();
  const visit = visitMatch(games, live);
  return ['waiting', 'inviting'].includes(phaseInMatch(live).kind) ? { say: visit.say } : visit;
}

export function switchGames(context: TurnContext, { to }: CommandOf<'switch'>): Decision {
  const { games, phase } = context;
  if ((to ?? (phase.table?.kind === 'match' ? 'alexa' : 'match')) === 'match') {
    return games.seated ? visitMatch(games, games.seated) : saying('no-match');
  }
  const solo = unfinishedSolo(games.player);
  return solo ? { games: focused(games, 'alexa'), say: [{ kind: 'about-solo' }, ...summary(solo)] } : start(context);
}

function visitMatch(games: Games, seated: Seated): Decision {
  return { games: focused(games, 'match'), say: [...headingFor(games), ...standingOf(seated)] };
}

function summary(solo: Solo): readonly Statement[] {
  const phase = phaseAt({ kind: 'solo', solo });
  const { view } = phase;
  if (phase.kind === 'placing') return [{ kind: 'placed-so-far', ships: view.own.ships.length }];
  return view.shots.length === 0 ? saying('no-shots-yet').say : [scoreOf(view, 'alexa'), ...lastExchange(phase)];
}
