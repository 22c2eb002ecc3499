import { MISSION_IDS } from '../../src/game/voyage/progress';
import type { Stop } from '../../src/render/sea-chart/stops';

const STATES = { m: 'medal', t: 'tried', n: 'next', a: 'ahead' } as const;

/** A letter for the state of each of the first missions. The rest are ahead. */
export function stopsOf(letters: string): Stop[] {
  return MISSION_IDS.map((mission, index) => ({ mission, state: STATES[letters[index] ?? 'a'] }));
}

export const SEA_CHARTS = {
  start: stopsOf('n'),
  middle: stopsOf('mmtmmn'),
  end: stopsOf('m'.repeat(MISSION_IDS.length)),
};
