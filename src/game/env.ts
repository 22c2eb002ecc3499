import type { Random } from '../rules/random';

/** The game's only ways to know the time or to get a random number. */
export interface Env {
  readonly now: number;
  readonly random: Random;
}

/** For work that a request may have begun in an earlier attempt. */
export interface RequestEnv extends Env {
  /** The same for each attempt at one request, and each delivery of it. */
  readonly requestKey: string;
}
