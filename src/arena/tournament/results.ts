import type { RuleSetName, TurnRule } from '../../rules/rule-sets';
import type { Entrant } from '../protocol/bot-client';
import { type FaultCount, mergedByReason } from '../protocol/fault';
import { sum } from '../statistics';
import { distinctNames } from './names';
import { type Pairing, type Score, scoresIn } from './pairing';
import { type Rating, ratingsOf } from './ratings';
import { contendersIn, type LeftOut, type Tournament } from './tournament';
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

/** Who has shown itself to be the best, by the round robin and any final. */
export interface Lead {
  readonly outcome: 'clear' | 'too close to call' | 'unfinished';
  readonly champion: string | null;
  /** The champion alone, or those who cannot be told apart. Nobody, until the round robin is finished. */
  readonly contenders: readonly string[];
}

export interface FinalResults {
  /** The most games that a finalist may play. */
  readonly limit: number;
  readonly gamesPlayed: number;
  /** Those who stayed in longest come first. */
  readonly standings: readonly Totals[];
}

/** What `--json` prints. Programs read it, so fields may be added but never changed. */
export interface Results {
  readonly seed: number;
  readonly rules: RuleSetName;
  readonly turns: TurnRule;
  readonly gamesPerPairing: number;
  /** In all the round robin's pairings together. */
  readonly gamesPlayed: number;
  readonly interrupted: boolean;
  /** Best first. */
  readonly standings: readonly Standing[];
  /** The row's wins over the column, both in the order of the standings. Null where they have not met. */
  readonly crossTable: readonly (readonly (number | null)[])[];
  /** On the first of the standings, when there are only two. */
  readonly verdict?: DuelVerdict;
  readonly lead: Lead;
  readonly final?: FinalResults;
  readonly leftOut: readonly LeftOut[];
}

export interface RankedEntrant {
  readonly entrant: Entrant;
  readonly totals: Totals;
}

type NameOf = (entrant: Entrant) => string;

export function gamesPlayedIn(pairings: readonly Pairing[]): number {
  return sum(pairings.map(({ played }) => played));
}

export function namesIn({ entrants, pairings }: Tournament): NameOf {
  const captainOf = (entrant: Entrant): string | undefined =>
    scoresIn(entrant, pairings).find(({ score }) => score.captainName)?.score.captainName;
  const captains = new Map(entrants.map((entrant) => [entrant, captainOf(entrant)]));
  return distinctNames(entrants, (entrant) => captains.get(entrant));
}

/** The round robin, best first. It fits no ratings, so it is cheap enough to show while the games go on. */
export function rankingOf(tournament: Tournament): RankedEntrant[] {
  const nameOf = namesIn(tournament);
  return tournament.entrants
    .map((entrant) => ({ entrant, totals: totalsOf(entrant, tournament.pairings, nameOf) }))
    .sort(
      ({ totals: one }, { totals: other }) => other.points - one.points || one.technicalLosses - other.technicalLosses,
    );
}

export function finalResultsOf(tournament: Tournament): FinalResults | undefined {
  const { final, finalPairings } = tournament;
  if (!final) return undefined;
  const nameOf = namesIn(tournament);
  const gamesOf = ({ wins, losses, draws }: Totals): number => wins + losses + draws;
  const dropped = final.finalists
    .filter((entrant) => !final.remaining.includes(entrant))
    .map((entrant) => totalsOf(entrant, finalPairings, nameOf))
    .sort((one, other) => gamesOf(other) - gamesOf(one) || other.wins - one.wins);
  const stillIn = final.remaining
    .map((entrant) => totalsOf(entrant, finalPairings, nameOf))
    .sort((one, other) => other.wins - one.wins);
  const standings = [...stillIn, ...dropped];
  return { limit: final.limit, gamesPlayed: gamesPlayedIn(finalPairings), standings };
}

export function resultsOf(tournament: Tournament): Results {
  const { plan, pairings, final } = tournament;
  const table = rankingOf(tournament);
  const crossTable = table.map(({ entrant }) => {
    const met = scoresIn(entrant, pairings).filter(({ pairing }) => pairing.played > 0);
    return table.map((column) => met.find(({ rival }) => rival === column.entrant)?.score.wins ?? null);
  });
  const ratingOf = ratingsOf([...table.keys()], (row, column) => crossTable[row]?.[column] ?? 0);
  const gamesPlayed = gamesPlayedIn(pairings);
  const interrupted = pairings.some(({ isSettled }) => !isSettled) || (final?.nextRound ?? 0) > 0;
  const [first, second, third] = table;
  const verdict =
    first && second && !third ? verdictOf(first.totals.wins, second.totals.wins, Boolean(plan.untilClear)) : undefined;
  return {
    seed: plan.seed,
    rules: plan.rules.name,
    turns: plan.turnRule,
    gamesPerPairing: plan.untilClear ? gamesPlayed : plan.games,
    gamesPlayed,
    interrupted,
    standings: table.map((row, index) => ({
      rank: 1 + table.findIndex(({ totals }) => totals.points === row.totals.points),
      ...row.totals,
      ...ratingOf(index),
    })),
    crossTable,
    verdict,
    lead: leadOf((final?.remaining ?? contendersIn(tournament)).map(namesIn(tournament)), interrupted),
    final: finalResultsOf(tournament),
    leftOut: plan.leftOut ?? [],
  };
}

function leadOf(contenders: readonly string[], interrupted: boolean): Lead {
  const [champion = null] = contenders.length === 1 ? contenders : [];
  if (champion !== null) return { outcome: 'clear', champion, contenders };
  return { outcome: interrupted ? 'unfinished' : 'too close to call', champion, contenders };
}

function totalsOf(entrant: Entrant, pairings: readonly Pairing[], nameOf: NameOf): Totals {
  type Count = Exclude<keyof Score, 'captainName' | 'faults' | 'failures'>;
  const scores = scoresIn(entrant, pairings);
  const total = (count: Count): number => sum(scores.map(({ score }) => score[count]));
  const ratio = (count: Count, per: Count, digits: number): number | null =>
    total(per) === 0 ? null : Math.round((10 ** digits * total(count)) / total(per)) / 10 ** digits;
  const faults = scores.flatMap(({ rival, score }) =>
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
