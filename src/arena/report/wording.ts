// The terminal and the report say these alike.
import { CLASSIC, rulesNamed } from '../../rules/rule-sets';
import type { FaultCount } from '../protocol/fault';
import type { Results, Standing, Totals } from '../tournament/results';
import { EVEN_MARGIN } from '../tournament/verdict';

export const TRANSCRIPT_KEY = '> sent to the bot, < received from it, ! its standard error';

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

export function resultHeadline({ standings, verdict, interrupted }: Results): string {
  const [first, second] = standings;
  if (!first || !second) return '';
  const wins = `${first.name} ${interrupted ? 'leads' : 'wins'}`;
  if (!verdict) {
    return first.points === second.points ? 'A tie for first place' : `${wins} with ${counted(first.points, 'point')}`;
  }
  const score = `${first.points}–${second.points}`;
  return {
    better: `${wins} ${score}`,
    'evenly matched': `Evenly matched at ${score}`,
    'too close to call': `Too close to call at ${score}`,
  }[verdict.outcome];
}

/** What a duel's score shows. */
export function verdictLinesOf({ standings: [first], verdict, gamesPlayed }: Results): string[] {
  if (!verdict || !first || first.wins === 0) return [];
  const games = first.wins / gamesPlayed < verdict.winShare ? 'games that had a winner' : 'games';
  const meaning = {
    better: 'It is the better bot.',
    'evenly matched': `Neither bot wins more than ${percent(0.5 + EVEN_MARGIN)} in the long run.`,
    'too close to call': 'Either bot may be the better.',
  }[verdict.outcome];
  const interval = verdict.interval.map(percent).join(' to ');
  return [`${first.name} won ${percent(verdict.winShare)} of the ${games} (95% interval: ${interval}). ${meaning}`];
}

export function conditionsOf({ standings, gamesPerPairing, gamesPlayed, interrupted, ...rest }: Results): string {
  const games = counted(gamesPerPairing, 'game');
  return [
    ...(standings.length > 2 ? [`${standings.length} bots`, `${games} a pairing`] : interrupted ? [] : [games]),
    ...(interrupted ? [`interrupted after ${counted(gamesPlayed, 'game')}`] : []),
    ...(rest.rules === CLASSIC.name ? [] : [`${rest.rules} rules`]),
    ...(rest.turns === rulesNamed(rest.rules)?.turns ? [] : [`${rest.turns} turns`]),
    `seed ${rest.seed}`,
  ].join(', ');
}

export function faultNameOf({ reason, cause }: Pick<FaultCount, 'reason' | 'cause'>): string {
  return cause ?? reason;
}

/** Each line names the bot's file or command, and a game to look at. */
export function faultLinesOf(bots: readonly Pick<Totals, 'name' | 'bot' | 'faults'>[]): string[] {
  return bots.flatMap(({ name, bot, faults }) =>
    faults.map((fault) => {
      const { count, game, against, detail } = fault;
      const who = name.includes(bot.replace(/^.*[/\\](?=.)/, '')) ? name : `${name} (${bot})`;
      const first = `game ${game}${against === undefined ? '' : ` against ${against}`}`;
      const when = count === 1 ? first : `${counted(count, 'game')}, first in ${first}`;
      return `${who}: ${faultNameOf(fault)} in ${when} (${detail})`;
    }),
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
    { heading: 'Hit rate', textOf: ({ hitRate }) => (hitRate === null ? '–' : percent(hitRate)) },
    { heading: 'Sunk a game', textOf: ({ meanShipsSunk }) => meanShipsSunk?.toFixed(1) ?? '–' },
    { heading: 'Rating', textOf: ({ rating, ratingInterval }) => `${rating} ± ${ratingInterval[1] - rating}` },
  ];
}
