import { otherSeat, salvoOf, turnOf, winnerOf, withShot } from '../../rules/battle';
import { TEAMS } from '../../rules/view';
import { withPlayer } from '../games';
import { termsOf } from '../settings';
import { newSharedGame, type SharedGame, sharedView, winsAfter } from '../together';
import { type Applied, endedAt, firedIn, type GameEvent, outcomeOf, type Table } from './table';

/** Two people at one device. The table turns to face whoever is to fire, and at the end the winner. */
export function sharedTable(game: SharedGame): Table {
  const { battle, fleets } = game;
  const seat = winnerOf(battle) ?? turnOf(battle);
  const opponent = TEAMS[otherSeat(seat)];
  const view = sharedView(game, seat);
  const outcome = outcomeOf(battle, view, opponent);

  function after(next: SharedGame, events: readonly GameEvent[] = []): Applied {
    const table = sharedTable(next);
    const score = table.outcome ? [{ kind: 'running-score', wins: winsAfter(next) } as const] : [];
    return { table, events: [...events, ...endedAt(table), ...score] };
  }

  return {
    focus: 'together',
    id: game.id,
    revision: battle.shots.length + (outcome ? 1 : 0),
    opponent,
    turnRule: battle.turnRule,
    salvo: salvoOf(battle),
    view,
    stage: outcome ? 'finished' : 'aiming',
    outcome,
    wins: winsAfter(game),
    coached: false,
    moves: {
      fire({ square }) {
        const next = { ...game, battle: withShot(battle, fleets[otherSeat(seat)], square) };
        return after(next, firedIn(sharedView(next, seat)));
      },
      concede: () => after({ ...game, battle: { ...battle, concededBy: seat } }),
      ...(battle.shots.length === 0 && {
        configure: ({ settings }, { random }) => after(newSharedGame(termsOf(settings, battle.rules), game, random)),
      }),
    },
    storeIn: (games) => withPlayer(games, { focus: 'together', together: game }),
  };
}
