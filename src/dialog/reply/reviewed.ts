import type { Games } from '../../game/games';
import { tableAt } from '../../game/tables';
import { momentOf } from '../../rules/moment';
import { otherTeam } from '../../rules/view';
import type { Reply } from './reply';
import type { ReviewPlace } from './review-answer';
import type { Statement } from './statement';

export function reviewPlaceIn(statements: readonly Statement[]): ReviewPlace | undefined {
  return statements.find((statement) => statement.kind === 'lesson' || statement.kind === 'review-answer')?.at;
}

/** What is drawn beside a review: the moment before the shot under discussion, or else the end of the game. */
export function reviewedIn(games: Games, statements: readonly Statement[]): Reply['reviewed'] {
  const at = reviewPlaceIn(statements);
  const table = at && tableAt(at.focus, games);
  if (!at || table?.id !== at.game) return undefined;
  const better = at.shot?.better.map(({ square }) => square) ?? [];
  const view = (at.shot && momentOf(table.view, at.by, at.shot.number, better)) ?? table.view;
  return { view, opponent: view.team ? otherTeam(view.team) : table.opponent };
}
