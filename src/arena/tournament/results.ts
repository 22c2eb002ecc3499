import { otherSeat, SEATS } from '../../rules/battle';
import type { Entrant } from '../protocol/bot-client';
import type { FaultCount, Score } from './pairing';
import { type Rating, ratingsOf, sum } from './ratings';
import type { Tournament } from './round-robin';

export interface Standing extends Rating {
  /** Equal points share a rank. */
  readonly rank: number;
  readonly name: string;
  readonly bot: string;
  readonly points: number;
  readonly wins: number;
  /** Technical losses included. */
  readonly losses: number;
  readonly draws: number;
  readonly technicalLosses: number;
  /** Over the games in which it sank the whole fleet. */
  readonly meanShots: number | null;
  readonly faults: readonly FaultCount[];
}

/** What `--json` prints. Programs read it, so fields may be added but never changed. */
export interface Results {
  readonly seed: number;
  readonly gamesPerPairing: number;
  /** Best first. */
  readonly standings: readonly Standing[];
  /** The row's wins over the column, both in the order of the standings. */
  readonly crossTable: readonly (readonly (number | null)[])[];
}

export function resultsOf({ plan, names, pairings }: Tournament): Results {
  const scores = pairings.flatMap(({ entrants, scores }) =>
    SEATS.map((seat) => ({ entrant: entrants[seat], against: entrants[otherSeat(seat)], ...scores[seat] })),
  );
  const scoresOf = (entrant: Entrant): typeof scores => scores.filter((score) => score.entrant === entrant);
  const winsOf = (entrant: Entrant, over: Entrant): number =>
    scores.find((score) => score.entrant === entrant && score.against === over)?.wins ?? 0;
  const ratingOf = ratingsOf([...names.keys()], winsOf);

  const table = [...names]
    .map(([entrant, name]) => ({ entrant, name, totals: totalsOf(scoresOf(entrant)) }))
    .sort(
      ({ totals: one }, { totals: other }) => other.points - one.points || one.technicalLosses - other.technicalLosses,
    );
  return {
    seed: plan.seed,
    gamesPerPairing: plan.games,
    standings: table.map(({ entrant, name, totals }) => ({
      rank: 1 + table.findIndex((other) => other.totals.points === totals.points),
      name,
      bot: entrant.bot,
      ...totals,
      ...ratingOf(entrant),
    })),
    crossTable: table.map((row) =>
      table.map((column) => (row === column ? null : winsOf(row.entrant, column.entrant))),
    ),
  };
}

function totalsOf(scores: readonly Score[]): Omit<Standing, 'rank' | 'name' | 'bot' | keyof Rating> {
  const total = (field: Exclude<keyof Score, 'faults'>): number => sum(scores.map((score) => score[field]));
  const faults = scores.flatMap((score) => [...score.faults.values()]);
  const countOf = (some: readonly FaultCount[]): number => sum(some.map((fault) => fault.count));
  return {
    points: total('wins'),
    wins: total('wins'),
    losses: total('losses'),
    draws: total('draws'),
    technicalLosses: countOf(faults),
    meanShots: total('sinkings') === 0 ? null : Math.round((100 * total('sinkingShots')) / total('sinkings')) / 100,
    faults: faults
      .filter((fault) => fault === faults.find((first) => first.reason === fault.reason))
      .map((first) => ({ ...first, count: countOf(faults.filter((fault) => fault.reason === first.reason)) })),
  };
}
