import { sidesOf } from '../../rules/square';
import { costOf, type Mistake } from './costs';
import { onlySubmarines, type Position, type Prospect } from './position';

/** One shot, judged by what was known when it was fired. */
export interface Judgement {
  readonly phase: 'hunting' | 'finishing';
  /** From 0 for the worst choice to 1 for the best. */
  readonly grade: number;
  /** How much the choice mattered, against others of its phase. */
  readonly weight: number;
  /** Admiral's choice first. It is empty if the shot was as good as hers, and has more squares only for a mistake. */
  readonly better: readonly Prospect[];
  readonly mistake?: Mistake;
  /** The shots that a mistake loses, on average. */
  readonly cost: number;
}

/** A shot is a mistake only if Admiral's is at least this many times as likely to hit. */
export const CLEARLY_LIKELIER = 1.15;
export const GOOD_GRADE = 0.8;
const MOST_BETTER_SQUARES = 4;

export function judgeShot(position: Position, shot: Prospect): Judgement {
  if (!position.isWounded) return asHunting(position, shot);
  const finishing = asFinishing(position, shot);
  const elsewhere = costOf(position.chart.rules, 'left-wounded').shots === 0 && awayFromWounds(position);
  if (!elsewhere) return finishing;
  // Where a wounded ship can wait, the shot may have served either aim.
  const hunting = asHunting(elsewhere, { ...shot, worth: shot.chance - shot.woundedChance });
  const [likelier, other] = countBeside(position, shot, 'hit') > 0 ? [finishing, hunting] : [hunting, finishing];
  return likelier.grade < GOOD_GRADE && other.grade >= GOOD_GRADE ? other : likelier;
}

/** The position for a player who looks for another ship first, if any is left to find. */
function awayFromWounds(position: Position): Position | undefined {
  const open = position.open.filter((one) => one.woundedChance === 0).map((one) => ({ ...one, worth: one.chance }));
  if (!open.some(({ chance }) => chance > 0)) return undefined;
  return { ...position, open, best: open.reduce((one, other) => (other.worth > one.worth ? other : one)) };
}

function asHunting(position: Position, shot: Prospect): Judgement {
  const { open, best } = position;
  // In replays, the order in which the last submarines are sought makes no difference.
  if (onlySubmarines(position) && shot.chance > 0)
    return { phase: 'hunting', grade: 1, weight: 0, better: [], cost: 0 };
  const chances = open.map(({ chance }) => chance);
  const weight = 1 - chances.reduce((sum, chance) => sum + chance, 0) / chances.length / Math.max(...chances);
  // Counting berths wins about half of what Admiral's measure does in classic, where the two differ most.
  const byWorth = rankOf(shot, open, 'worth');
  const grade = Math.max(byWorth, (byWorth + rankOf(shot, open, 'berths')) / 2);
  const isBesideMiss =
    costOf(position.chart.rules, 'beside-miss').shots > 0 &&
    countBeside(position, shot, 'miss') > countBeside(position, best, 'miss');
  return { phase: 'hunting', weight, ...compared(position, shot, grade, isBesideMiss ? 'beside-miss' : 'cramped') };
}

function asFinishing(position: Position, shot: Prospect): Judgement {
  // Admiral follows up one wound at a time, and the player may have chosen another.
  const leads = position.open.filter(({ woundedChance }) => woundedChance > 0);
  const grade = Math.max(rankOf(shot, leads, 'worth'), rankOf(shot, leads, 'chance'));
  const fault = countBeside(position, shot, 'hit') > 0 ? 'wrong-side' : 'left-wounded';
  return { phase: 'finishing', weight: 1, ...compared(position, shot, grade, fault) };
}

/** Sets a shot against Admiral's. `fault` is its mistake, if it is clearly worse and could have hit at all. */
function compared(
  { chart, open, best }: Position,
  shot: Prospect,
  grade: number,
  fault: Mistake,
): Omit<Judgement, 'phase' | 'weight'> {
  const isClearlyBetter = (one: Prospect): boolean =>
    one.worth > shot.worth && one.chance > CLEARLY_LIKELIER * shot.chance;
  const mistake = shot.chance === 0 ? 'no-room' : fault;
  const cost = costOf(chart.rules, mistake).shots * (1 - shot.chance / best.chance);
  if (!isClearlyBetter(best) || cost === 0) return { grade, better: best.worth > shot.worth ? [best] : [], cost: 0 };
  const better = open
    .filter((one) => isClearlyBetter(one) && one.woundedChance >= best.woundedChance * 0.75)
    .sort((one, other) => other.worth - one.worth)
    .slice(0, MOST_BETTER_SQUARES);
  return { grade: shot.chance === 0 ? 0 : grade, better, mistake, cost };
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

function countBeside({ chart }: Position, { square }: Prospect, known: 'hit' | 'miss'): number {
  return sidesOf(square).filter((side) => chart.squares[side] === known).length;
}
