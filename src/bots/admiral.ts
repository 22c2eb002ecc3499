import type { Bot } from './bot';
import { finishingShot } from './finishing';
import { huntingShot } from './hunting';
import { oddsOf } from './odds';
import { packedFleet } from './packing';

/** Tighter packing gains next to nothing, and leaves fewer layouts to choose from. */
const THRIFT = 3;

export const ADMIRAL: Bot = {
  place: (rules, random) => packedFleet(rules, THRIFT, random),
  aim(chart, random) {
    const odds = oddsOf(chart);
    return finishingShot(chart, odds, random) ?? huntingShot(chart, odds, random);
  },
};
