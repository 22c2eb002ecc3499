import { type Seat, SEATS, shotsBy } from '../../rules/battle';
import { formatFleet, formatSquare } from '../../rules/notation';
import type { KeptGame } from '../tournament/pairing';
import type { Both } from '../tournament/referee';
import { namesIn, type Results, resultsOf } from '../tournament/results';
import type { Tournament } from '../tournament/round-robin';
import { counted, faultNameOf } from './wording';

/** Keeps the page small however long the tournament was. */
const MOST_PAIRINGS = 200;

/** A game as the page holds it. The rules work out who fired each shot and what it did. */
export interface Replay {
  readonly number: number;
  readonly opener: Seat;
  readonly fleets: Both<string>;
  /** `B4 C7 …` */
  readonly shots: string;
  /** How it ended, in a sentence or two. */
  readonly ending: string;
  readonly winner?: Seat;
  /** The name of each side's technical loss, or nothing. */
  readonly faults: Both<string>;
}

export interface PairingReplays {
  /** Its place in the order of play. */
  readonly order: number;
  readonly names: Both<string>;
  /** These three count all its games, kept or not. */
  readonly played: number;
  readonly wins: Both<number>;
  readonly technicalLosses: Both<number>;
  readonly games: readonly Replay[];
}

export interface Billing {
  /** Of the event. */
  readonly title: string;
  /** Whether the page opens as a show. */
  readonly show: boolean;
}

/** All that the page shows. */
export interface ReportData extends Billing {
  readonly results: Results;
  /** The leaders' pairings first. */
  readonly pairings: readonly PairingReplays[];
}

export function reportDataOf(tournament: Tournament, billing: Billing): ReportData {
  const results = resultsOf(tournament);
  const nameOf = namesIn(tournament);
  const places = ({ names }: PairingReplays): number =>
    names.reduce((total, name) => total + results.standings.findIndex((standing) => standing.name === name), 0);
  const pairings = tournament.pairings
    .filter(({ played }) => played > 0)
    .map(({ entrants, scores, played, kept }, order) => {
      const names = both(entrants, nameOf);
      const wins = both(scores, (score) => score.wins);
      const technicalLosses = both(scores, ({ faults }) => faults.reduce((total, { count }) => total + count, 0));
      return { order, names, played, wins, technicalLosses, games: kept.map((game) => replayOf(game, names)) };
    })
    .sort((one, other) => places(one) - places(other));
  return { ...billing, results, pairings: pairings.slice(0, MOST_PAIRINGS) };
}

function both<T, R>([one, other]: Both<T>, convert: (item: T) => R): Both<R> {
  return [convert(one), convert(other)];
}

function replayOf(game: KeptGame, names: Both<string>): Replay {
  return {
    number: game.number,
    opener: game.battle.opener,
    fleets: both(game.fleets, formatFleet),
    shots: game.battle.shots.map(({ square }) => formatSquare(square)).join(' '),
    ending: endingOf(game, names),
    winner: game.winner,
    faults: both(game.faults, (fault) => (fault ? faultNameOf(fault) : '')),
  };
}

function endingOf({ battle, faults, winner }: KeptGame, names: Both<string>): string {
  const losses = SEATS.flatMap((seat) => {
    const fault = faults[seat];
    return fault ? [`Technical loss for ${names[seat]}: ${faultNameOf(fault)} (${fault.detail})`] : [];
  });
  if (losses.length > 0) return losses.join('. ');
  if (winner === undefined) return `Stopped after ${counted(battle.shots.length, 'shot')}: a draw`;
  return `${names[winner]} wins in ${shotsBy(battle, winner).length} shots`;
}
