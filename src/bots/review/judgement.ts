import type { Rules } from '../../rules/rule-sets';
import { sidesOf, type Square } from '../../rules/square';
import { submarinesIn } from '../admiral/evaluation';
import { onlySubmarines, type Position, type Prospect } from './position';

/** What can be wrong with a shot. Each is a lesson. */
export const MISTAKES = [
  'no-room',
  'left-wounded',
  'wrong-side',
  'beside-miss',
  'cramped',
  'crowded-submarine',
] as const;
export type Mistake = (typeof MISTAKES)[number];

/** A shot is a mistake only if Admiral's is at least this many times as likely to hit. */
export const CLEARLY_LIKELIER = 1.15;
/** Choosing among the squares near a hit decides less of a game than the hunt does. */
const STAKE_WHILE_WOUNDED = 0.2;
const MOST_BETTER_SQUARES = 4;

/** From 0 for the worst choice to 1 for the best. */
export function gradeOf({ open, isWounded }: Position, shot: Prospect): number {
  if (shot.chance === 0) return 0;
  if (isWounded) {
    // Admiral follows up one wound at a time, and the player may have chosen another.
    const leads = open.filter(({ woundedChance }) => woundedChance > 0);
    return Math.max(rankOf(shot, leads, 'worth'), rankOf(shot, leads, 'chance'));
  }
  // Counting berths wins about half of what Admiral's measure does in classic, where the two differ most.
  const byWorth = rankOf(shot, open, 'worth');
  return Math.max(byWorth, (byWorth + rankOf(shot, open, 'berths')) / 2);
}

/** The share of the other squares that a shot beats, leaving out its equals. */
function rankOf(shot: Prospect, others: readonly Prospect[], measure: 'worth' | 'chance' | 'berths'): number {
  let [worse, better] = [0, 0];
  for (const other of others) {
    if (other[measure] < shot[measure]) worse++;
    if (other[measure] > shot[measure]) better++;
  }
  return better === 0 ? 1 : worse / (worse + better);
}

/** How much the choice mattered: nothing, where every square is as likely as the next. */
export function stakeIn({ open, isWounded }: Position): number {
  if (isWounded) return STAKE_WHILE_WOUNDED;
  const chances = open.map(({ chance }) => chance);
  return 1 - chances.reduce((sum, chance) => sum + chance, 0) / chances.length / Math.max(...chances);
}

export function mistakeIn(position: Position, shot: Prospect): Mistake | undefined {
  const { chart, best } = position;
  if (!isClearlyBetter(best, shot)) return undefined;
  if (shot.chance === 0) return 'no-room';
  if (best.woundedChance > 0) return shot.woundedChance > 0 ? 'wrong-side' : 'left-wounded';
  if (onlySubmarines(position)) return 'crowded-submarine';
  return missesBeside(shot) > missesBeside(best) ? 'beside-miss' : 'cramped';

  function missesBeside({ square }: Prospect): number {
    return sidesOf(square).filter((side) => chart.squares[side] === 'miss').length;
  }
}

function isClearlyBetter(one: Prospect, shot: Prospect): boolean {
  return one.worth > shot.worth && one.chance > CLEARLY_LIKELIER * shot.chance;
}

/** The best few of the squares that clearly beat a shot and serve the same end as Admiral's, best first. */
export function betterThan({ open, best }: Position, shot: Prospect): readonly Square[] {
  return open
    .filter((one) => isClearlyBetter(one, shot) && one.woundedChance >= best.woundedChance * 0.75)
    .sort((one, other) => other.worth - one.worth)
    .slice(0, MOST_BETTER_SQUARES)
    .map(({ square }) => square);
}

/** In shots: the share of Admiral's chance of a hit that a shot gave up, at its mistake's rate. */
export function costOf({ chart, best }: Position, shot: Prospect, mistake: Mistake): number {
  return ratesFor(chart.rules)[mistake] * (1 - shot.chance / best.chance);
}

/** Measured on players with one mistake each: `npm run bench -- review --lessons`. */
function ratesFor({ fleet, namesHits }: Rules): Readonly<Record<Mistake, number>> {
  // Submarines make a player shoot most open water anyway, so a poor hunting shot is seldom a wasted one.
  const hunting = submarinesIn(fleet) > 0 ? 0.25 : 0.65;
  return {
    'no-room': 1,
    'left-wounded': 0.3,
    'wrong-side': namesHits ? 0.25 : 0.65,
    'beside-miss': hunting,
    cramped: hunting,
    'crowded-submarine': 0.15,
  };
}
