import type { Chart } from '../rules/chart';
import type { Fleet } from '../rules/fleet';
import type { Random } from '../rules/random';
import type { Rules } from '../rules/rule-sets';
import type { Square } from '../rules/square';

/** A computer player. It remembers nothing between calls, so the same arguments give the same answer. */
export interface Bot {
  /** A complete legal fleet, longest ship first. */
  place(rules: Rules, random: Random): Fleet;
  /**
   * A square not yet shot, even on a chart that no fleet fits. It is `unknown` while any is left, except
   * that Cadet wastes shots on `clear` ones.
   */
  aim(chart: Chart, random: Random): Square;
}
