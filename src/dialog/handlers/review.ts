import { reviewAt, tableToReview } from '../../game/coaching';
import { focused } from '../../game/games';
import { NO_HISTORY, withScore } from '../../game/history';
import { tableAt } from '../../game/tables';
import type { Table } from '../../game/tables/table';
import { FEWEST_GAMES, trendOf } from '../../game/trend';
import type { CommandOf } from '../../hearing/command';
import { otherTeam, shotsOf, type Side, type Team, TEAMS } from '../../rules/view';
import type { Statement } from '../reply/statement';
import { type Decision, rulesInHand, type TurnContext } from '../state/context';
import { aside } from './talk';

export function review(context: TurnContext, command: CommandOf<'review'>): Decision {
  const inHand = context.phase.table;
  const table = command.focus ? tableAt(command.focus, context.games) : (tableToReview(context.games) ?? inHand);
  if (!table?.outcome) return aside(context, { kind: table ? 'review-later' : 'nothing-to-review' });

  const reviews = shootersAt(table, command.team).map((shooter) => ({ ...shooter, ...reviewAt(table, shooter.by) }));
  const isHinted = shotsOf(table.view, 'you').some(({ square }) => table.hinted?.includes(square));
  const say: Statement[] = [
    ...(table.focus === inHand?.focus ? [] : [{ kind: 'reviewing', focus: table.focus } as const]),
    ...reviews.map(({ team, score, luck }): Statement =>
      score === undefined || !luck ? { kind: 'too-few-shots', team } : { kind: 'skill', team, score, luck },
    ),
    ...(isHinted ? [{ kind: 'hints-left-out' } as const] : []),
  ];
  // Two players get one lesson between them, which keeps the reply short.
  const [pupil] = reviews
    .filter(({ score }) => score !== undefined)
    .sort((one, other) => (other.lesson?.cost ?? 0) - (one.lesson?.cost ?? 0));
  if (pupil?.score === undefined) return { say };

  const { by, team, score, lesson } = pupil;
  const player = team ? context.games.player : withScore(context.games.player, table, score);
  const games = { ...context.games, player };
  return {
    say: [...say, { kind: 'lesson', focus: table.focus, game: table.id, by, team, lesson }],
    card: { kind: 'review', shot: lesson?.number },
    // A game that is under way stays in hand.
    games: inHand && !inHand.outcome ? games : focused(games, table.focus),
  };
}

function shootersAt({ view }: Table, wanted?: Team): readonly { readonly by: Side; readonly team?: Team }[] {
  if (!view.team) return [{ by: 'you' }];
  const other = otherTeam(view.team);
  return (wanted ? [wanted] : TEAMS).map((team) => ({ by: team === other ? 'opponent' : 'you', team }));
}

export function tellProgress(context: TurnContext): Decision {
  const trend = trendOf(context.games.player.history ?? NO_HISTORY, rulesInHand(context).name);
  return aside(context, trend ? { kind: 'trend', trend } : { kind: 'no-trend', games: FEWEST_GAMES });
}
