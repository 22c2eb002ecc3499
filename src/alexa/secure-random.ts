import { randomInt } from 'node:crypto';
import type { Random } from '../rules/random';

const RANGE = 2 ** 32;

/** For live play, where fleets and codes must not be guessable from anything that was drawn beside them. */
export const secureRandom: Random = () => randomInt(RANGE) / RANGE;
