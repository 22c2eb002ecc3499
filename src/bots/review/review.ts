import { chartOf } from '../../rules/chart';
import type { Answer } from '../../rules/fleet';
import type { Rules } from '../../rules/rule-sets';
import type { Square } from '../../rules/square';
import { betterThan, costOf, type Mistake, MISTAKES, mistakeIn, gradeOf, stakeIn } from './judgement';
import { type Position, positionOf, type Prospect, prospectAt } from './position';

export type Luck = 'lucky' | 'unlucky' | 'even';

/** The mistake that cost most in all, and the worst shot that had it. */
export interface ReviewLesson {
  readonly mistake: Mistake;
  /** Shots lost to the mistake over the whole game, by estimate. */
  readonly cost: number;
  /** The player's first shot is 1. */
  readonly number: number;
  readonly square: Square;
  /** Best first. */
  readonly better: readonly Square[];
}

export interface Review {
  /** From 0 to 100. */
  readonly score: number;
  readonly luck: Luck;
  readonly lesson?: ReviewLesson;
}

const FEWEST_SHOTS = 3;
/** In standard deviations: about one game in five is lucky, and one in five unlucky. */
const NOTABLE_LUCK = 0.85;
/** In shots. */
const WORTH_A_LESSON = 0.25;

interface Choice {
  readonly number: number;
  readonly position: Position;
  readonly shot: Prospect;
  readonly hit: boolean;
}

/** Judges each shot by the answers before it. Undefined if too few shots were the player's own choice. */
export function reviewOf(rules: Rules, shots: readonly Answer[], hinted: readonly Square[] = []): Review | undefined {
  const choices = shots.map(({ square, result }, index): Choice => {
    const position = positionOf(chartOf(rules, shots.slice(0, index)));
    return { number: index + 1, position, shot: prospectAt(position, square), hit: result !== 'miss' };
  });
  const own = choices.filter(({ shot }) => !hinted.includes(shot.square));
  const atStake = sum(own, ({ position }) => stakeIn(position));
  if (own.length < FEWEST_SHOTS || atStake === 0) return undefined;
  const earned = sum(own, ({ position, shot }) => stakeIn(position) * gradeOf(position, shot));
  return { score: Math.round((100 * earned) / atStake), luck: luckIn(choices), lesson: lessonFrom(own) };
}

/** Compares the hits with those that the very same shots could expect, so skill plays no part. */
function luckIn(choices: readonly Choice[]): Luck {
  const surplus = sum(choices, ({ shot, hit }) => Number(hit) - shot.chance);
  const deviation = Math.sqrt(sum(choices, ({ shot: { chance } }) => chance * (1 - chance)));
  if (Math.abs(surplus) <= NOTABLE_LUCK * deviation) return 'even';
  return surplus > 0 ? 'lucky' : 'unlucky';
}

function lessonFrom(choices: readonly Choice[]): ReviewLesson | undefined {
  const slips = choices.flatMap((choice) => {
    const mistake = mistakeIn(choice.position, choice.shot);
    return mistake ? [{ ...choice, mistake, cost: costOf(choice.position, choice.shot, mistake) }] : [];
  });
  const costliestFirst = (one: { cost: number }, other: { cost: number }): number => other.cost - one.cost;
  const [habit] = MISTAKES.map((mistake) => slips.filter((slip) => slip.mistake === mistake))
    .map((alike) => ({ worst: alike.toSorted(costliestFirst)[0], cost: sum(alike, ({ cost }) => cost) }))
    .sort(costliestFirst);
  if (!habit?.worst || habit.cost < WORTH_A_LESSON) return undefined;
  const { mistake, number, position, shot } = habit.worst;
  return { mistake, cost: habit.cost, number, square: shot.square, better: betterThan(position, shot) };
}

function sum<T>(items: readonly T[], valueOf: (item: T) => number): number {
  return items.reduce((total, item) => total + valueOf(item), 0);
}
