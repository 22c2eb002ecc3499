import type { Results, Standing } from '../tournament/results';

// The terminal and the report say these alike.

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

export function headlineOf({ standings }: Results): string {
  const [first, second] = standings;
  if (!first || !second) return '';
  const duel = standings.length === 2;
  if (first.points === second.points) return duel ? `A tie, ${first.points}–${second.points}` : 'A tie for first place';
  return `${first.name} wins ${duel ? `${first.points}–${second.points}` : `with ${counted(first.points, 'point')}`}`;
}

export function conditionsOf({ standings, gamesPerPairing, seed }: Results): string {
  const games = counted(gamesPerPairing, 'game');
  return `${standings.length === 2 ? games : `${standings.length} bots, ${games} a pairing`}, seed ${seed}`;
}

export function faultLinesOf({ standings }: Results): string[] {
  return standings.flatMap(({ name, faults }) =>
    faults.map(({ reason, count, detail }) => `${name}: ${reason} in ${counted(count, 'game')} (${detail})`),
  );
}

export interface Column {
  readonly heading: string;
  readonly textOf: (standing: Standing) => string;
}

/** The figures beside each name. Columns that would hold only noughts are left out. */
export function columnsOf({ standings }: Results): Column[] {
  const countOf = (heading: string, field: 'points' | 'losses' | 'draws' | 'technicalLosses'): Column[] =>
    field === 'points' || standings.some((standing) => standing[field] > 0)
      ? [{ heading, textOf: (standing) => String(standing[field]) }]
      : [];
  return [
    ...countOf('Points', 'points'),
    ...countOf('Lost', 'losses'),
    ...countOf('Technical', 'technicalLosses'),
    ...countOf('Drawn', 'draws'),
    { heading: 'Mean shots', textOf: ({ meanShots }) => meanShots?.toFixed(1) ?? '–' },
    { heading: 'Rating', textOf: ({ rating, ratingInterval }) => `${rating} ± ${ratingInterval[1] - rating}` },
  ];
}
