import { seededRandom } from '../../../src/rules/random';
import { startStorm, type StormOptions } from '../storm';
import { type Mode, MODES } from './modes';
import { type Counts, tableIn } from './table';

const TURNS_SHOWN = 8;

export interface SoakOptions extends StormOptions {
  readonly turns: number;
  /** Games in play at once. They take the `MODES` in turn. */
  readonly tables: number;
}

/** Plays games through the built bundle in a storm of faults, and throws at the first turn that goes wrong. */
export async function soak(options: SoakOptions) {
  const storm = await startStorm(options);
  const modes = Object.keys(MODES) as Mode[];
  const played: Counts = { turns: 0, twoAtOnce: 0, notSaved: 0, unconfirmed: 0, shots: {}, finished: {} };
  const dailyFleets = new Map<number, string>();
  let failed = false;
  const goesOn = () => !failed && played.turns < options.turns;
  const tables = Array.from({ length: options.tables }, (_, index) => {
    const [mode, round] = [modes[index % modes.length]!, Math.floor(index / modes.length)];
    const random = seededRandom(`${options.seed} table ${index}`);
    const table = tableIn({ storm, random, played, dailyFleets, mode, round, goesOn });
    return MODES[mode](table).catch((cause: Error) => {
      throw new Error([cause.message, ...table.transcript.slice(-TURNS_SHOWN)].join('\n'), { cause });
    });
  });
  try {
    await Promise.all(tables);
  } finally {
    failed = true;
    await Promise.allSettled(tables);
    await storm.stop();
  }
  return { played, ...storm.summary() };
}
