import type { Random } from '../rules/random';

/** The game's only ways to know the time or to draw lots. */
export interface Env {
  readonly now: number;
  readonly random: Random;
}
