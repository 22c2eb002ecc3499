import { type Seat, SEATS, shotsBy } from '../../rules/battle';
import { formatFleet, formatSquare } from '../../rules/notation';
import type { KeptGame } from '../tournament/pairing';
import type { Both } from '../tournament/referee';
import { type Results, resultsOf } from '../tournament/results';
import type { Tournament } from '../tournament/round-robin';
import { counted } from './wording';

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
  readonly verdict: string;
  readonly winner?: Seat;
}

export interface PairingReplays {
  readonly names: Both<string>;
  readonly games: readonly Replay[];
}

/** All that the page shows. */
export interface ReportData {
  readonly results: Results;
  /** The leaders' pairings first. */
  readonly pairings: readonly PairingReplays[];
}

export function reportDataOf(tournament: Tournament): ReportData {
  const results = resultsOf(tournament);
  const places = ({ names }: PairingReplays): number =>
    names.reduce((total, name) => total + results.standings.findIndex((standing) => standing.name === name), 0);
  const pairings = tournament.pairings.map(({ entrants, kept }) => {
    const nameAt = (seat: Seat): string => tournament.names.get(entrants[seat]) ?? '';
    const names = [nameAt(0), nameAt(1)] as const;
    return { names, games: kept.map((game) => replayOf(game, names)) };
  });
  return { results, pairings: pairings.sort((one, other) => places(one) - places(other)).slice(0, MOST_PAIRINGS) };
}

function replayOf(game: KeptGame, names: Both<string>): Replay {
  return {
    number: game.number,
    opener: game.battle.opener,
    fleets: [formatFleet(game.fleets[0]), formatFleet(game.fleets[1])],
    shots: game.battle.shots.map(({ square }) => formatSquare(square)).join(' '),
    verdict: verdictOf(game, names),
    winner: game.winner,
  };
}

function verdictOf({ battle, faults, winner }: KeptGame, names: Both<string>): string {
  const losses = SEATS.flatMap((seat) => {
    const fault = faults[seat];
    return fault ? [`Technical loss for ${names[seat]}: ${fault.reason} (${fault.detail})`] : [];
  });
  if (losses.length > 0) return losses.join('. ');
  if (winner === undefined) return `Stopped after ${counted(battle.shots.length, 'shot')}: a draw`;
  return `${names[winner]} wins in ${shotsBy(battle, winner).length} shots`;
}
