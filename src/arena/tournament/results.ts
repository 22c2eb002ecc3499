import { otherSeat, SEATS } from '../../rules/battle';
import type { RuleSetName, TurnRule } from '../../rules/rule-sets';
import type { Entrant } from '../protocol/bot-client';
import { type FaultCount, mergedByReason } from '../protocol/fault';
import { sum } from '../statistics';
import { distinctNames } from './names';
import type { Score } from './pairing';
import { type Rating, ratingsOf } from './ratings';
import type { Tournament } from './round-robin';
import { type DuelVerdict, verdictOf } from './verdict';

export interface Totals {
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
  /** These two are over all games without a technical loss, won or not. */
  readonly hitRate: number | null;
  readonly meanShipsSunk: number | null;
  readonly faults: readonly FaultCount[];
}

export interface Standing extends Totals, Rating {
  /** Equal points share a rank. */
  readonly rank: number;
}

/** What `--json` prints. Programs read it, so fields may be added but never changed. */
export interface Results {
  readonly seed: number;
  readonly rules: RuleSetName;
  readonly turns: TurnRule;
  readonly gamesPerPairing: number;
  /** In all pairings together. */
  readonly gamesPlayed: number;
  readonly interrupted: boolean;
  /** Best first. */
  readonly standings: readonly Standing[];
  /** The row's wins over the column, both in the order of the standings. Null where they have not met. */
  readonly crossTable: readonly (readonly (number | null)[])[];
  /** On the first of the standings, when there are only two. */
  readonly verdict?: DuelVerdict;
}

export interface RankedEntrant {
  readonly entrant: Entrant;
  readonly totals: Totals;
  readonly scores: ReadonlyMap<Entrant, Score>;
}

export function gamesPlayedIn({ pairings }: Tournament): number {
  return sum(pairings.map(({ played }) => played));
}

export function namesIn({ entrants, pairings }: Tournament): (entrant: Entrant) => string {
  const captainOf = (entrant: Entrant): string | undefined =>
    pairings.map((pairing) => pairing.captainNames[pairing.entrants.indexOf(entrant)]).find(Boolean);
  return distinctNames(entrants, captainOf);
}

/** Best first. It fits no ratings, so it is cheap enough to show while the games go on. */
export function rankingOf(tournament: Tournament): RankedEntrant[] {
  const nameOf = namesIn(tournament);
  const rowOf = (entrant: Entrant): RankedEntrant => {
    const scores = new Map<Entrant, Score>();
    for (const pairing of tournament.pairings) {
      const seat = SEATS.find((one) => pairing.entrants[one] === entrant);
      if (seat !== undefined) scores.set(pairing.entrants[otherSeat(seat)], pairing.scores[seat]);
    }
    return { entrant, scores, totals: totalsOf(entrant, scores, nameOf) };
  };
  return tournament.entrants
    .map(rowOf)
    .sort(
      ({ totals: one }, { totals: other }) => other.points - one.points || one.technicalLosses - other.technicalLosses,
    );
}

export function resultsOf(tournament: Tournament): Results {
  const { plan, pairings } = tournament;
  const table = rankingOf(tournament);
  const winsOf = (row: RankedEntrant, over: RankedEntrant): number => row.scores.get(over.entrant)?.wins ?? 0;
  const haveMet = (row: RankedEntrant, rival: RankedEntrant): boolean => {
    const score = row.scores.get(rival.entrant);
    return score !== undefined && score.wins + score.losses + score.draws > 0;
  };
  const ratingOf = ratingsOf(table, winsOf);
  const gamesPlayed = gamesPlayedIn(tournament);
  const [first, second, third] = table;
  return {
    seed: plan.seed,
    rules: plan.rules.name,
    turns: plan.turnRule,
    gamesPerPairing: plan.untilClear ? gamesPlayed : plan.games,
    gamesPlayed,
    interrupted: pairings.some(({ isSettled }) => !isSettled),
    standings: table.map((row) => ({
      rank: 1 + table.findIndex(({ totals }) => totals.points === row.totals.points),
      ...row.totals,
      ...ratingOf(row),
    })),
    crossTable: table.map((row) => table.map((column) => (haveMet(row, column) ? winsOf(row, column) : null))),
    verdict:
      first && second && !third
        ? verdictOf(first.totals.wins, second.totals.wins, Boolean(plan.untilClear))
        : undefined,
  };
}

function totalsOf(entrant: Entrant, scores: RankedEntrant['scores'], nameOf: (entrant: Entrant) => string): Totals {
  type Count = Exclude<keyof Score, 'faults'>;
  const total = (count: Count): number => sum([...scores.values()].map((score) => score[count]));
  const ratio = (count: Count, per: Count, digits: number): number | null =>
    total(per) === 0 ? null : Math.round((10 ** digits * total(count)) / total(per)) / 10 ** digits;
  const faults = [...scores].flatMap(([rival, score]) =>
    score.faults.map((fault) => ({ ...fault, against: nameOf(rival) })),
  );
  return {
    name: nameOf(entrant),
    bot: entrant.bot,
    points: total('wins'),
    wins: total('wins'),
    losses: total('losses'),
    draws: total('draws'),
    technicalLosses: sum(faults.map(({ count }) => count)),
    meanShots: ratio('sinkingShots', 'sinkings', 2),
    hitRate: ratio('hits', 'shots', 4),
    meanShipsSunk: ratio('shipsSunk', 'cleanGames', 2),
    faults: mergedByReason(faults),
  };
}
