import { shotsOf } from '../rules/view';
import type { Player, PlayHistory } from './player';
import type { Table } from './tables/table';

export const NO_HISTORY: PlayHistory = { scores: [], hitRates: {}, scored: [], unscored: 0 };

const GAMES_KEPT = 12;
const IDS_KEPT = 3;
const FEWEST_SHOTS = 5;

export function withEnding(player: Player, table: Table): Player {
  const { history = NO_HISTORY } = player;
  const unscored = history.unscored + (table.view.team ? 0 : 1);
  const ended = { ...player, history: { ...history, latest: table.focus, unscored } };
  return withHitRates(ended, table, (rates, rate) => [...rates, rate].slice(-GAMES_KEPT));
}

/** For a game that turns out not to have ended. */
export function withoutEnding(player: Player, table: Table): Player {
  const { history = NO_HISTORY } = player;
  const reopened = { ...player, history: { ...history, unscored: Math.max(0, history.unscored - 1) } };
  return withHitRates(reopened, table, (rates) => rates.slice(0, -1));
}

function withHitRates(
  player: Player,
  { view, outcome, hinted = [] }: Table,
  change: (rates: readonly number[], rate: number) => readonly number[],
): Player {
  const shots = shotsOf(view, 'you').filter(({ square }) => !hinted.includes(square));
  if (view.team || outcome?.how !== 'sunk' || shots.length < FEWEST_SHOTS) return player;
  const { history = NO_HISTORY } = player;
  const rate = Math.round((100 * shots.filter(({ result }) => result !== 'miss').length) / shots.length);
  const rates = change(history.hitRates[view.rules.name] ?? [], rate);
  return { ...player, history: { ...history, hitRates: { ...history.hitRates, [view.rules.name]: rates } } };
}

export function withScore(player: Player, { id }: Table, score: number): Player {
  const { history = NO_HISTORY } = player;
  const game = id.slice(-4);
  if (history.scored.includes(game)) return player;
  const scores = [...history.scores, score].slice(-GAMES_KEPT);
  return {
    ...player,
    history: { ...history, scores, scored: [...history.scored, game].slice(-IDS_KEPT), unscored: 0 },
  };
}
