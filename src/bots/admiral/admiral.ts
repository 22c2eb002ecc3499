import type { Chart } from '../../rules/chart';
import type { Fleet } from '../../rules/fleet';
import type { Random } from '../../rules/random';
import type { Rules } from '../../rules/rule-sets';
import type { Square } from '../../rules/square';
import { finishingShot } from './finishing';
import { huntingShot } from './hunting';
import { oddsOf } from './odds';
import { packedFleet } from './packing';

/** Tighter packing gains next to nothing, and leaves fewer layouts to choose from. */
const THRIFT = 3;

export function admiralFleet(rules: Rules, random: Random): Fleet {
  return packedFleet(rules, THRIFT, random);
}

export function aimAsAdmiral(chart: Chart, random: Random): Square {
  const odds = oddsOf(chart);
  return finishingShot(chart, odds, random) ?? huntingShot(chart, odds, random);
}
