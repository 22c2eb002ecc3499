import type { Chart } from '../rules/chart';
import type { Fleet } from '../rules/fleet';
import type { Random } from '../rules/random';
import type { Square } from '../rules/square';

/** A computer player. It remembers nothing between calls, so the same arguments give the same answer. */
export interface Bot {
  /** A complete legal fleet, longest ship first. */
  place(random: Random): Fleet;
  /** An `unknown` square, or a `clear` one when none is left, even on a chart that no fleet fits. */
  aim(chart: Chart, random: Random): Square;
}
