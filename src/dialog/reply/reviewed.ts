import type { Games } from '../../game/games';
import { tableAt } from '../../game/tables';
import { momentOf } from '../../rules/moment';
import { otherTeam } from '../../rules/view';
import type { Reply } from './reply';
import type { Statement } from './statement';

export function lessonIn(statements: readonly Statement[]): (Statement & { readonly kind: 'lesson' }) | undefined {
  return statements.find((statement) => statement.kind === 'lesson');
}

/** What is drawn beside a review: the moment of its lesson, or else the end of its game. */
export function reviewedIn(games: Games, statements: readonly Statement[]): Reply['reviewed'] {
  const told = lessonIn(statements);
  const table = told && tableAt(told.focus, games);
  if (!told || table?.id !== told.game) return undefined;
  const view = (told.lesson && momentOf(table.view, told.by, told.lesson.number, told.lesson.better)) ?? table.view;
  return { view, opponent: view.team ? otherTeam(view.team) : table.opponent };
}
