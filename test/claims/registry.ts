import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Statement } from '../../src/dialog/reply/statement';
import type { Checks } from './facts';

// Each file in checks/ exports `CHECKS`, `NO_CLAIM` or both. A feature brings a file of its own.

const FOLDER = join(__dirname, 'checks');
const files = readdirSync(FOLDER).map((name) =>
  jest.requireActual<{ CHECKS?: Checks; NO_CLAIM?: readonly Statement['kind'][] }>(join(FOLDER, name)),
);

export const ALL_CHECKS: Checks = Object.assign({}, ...files.map(({ CHECKS }) => CHECKS));

/** Every kind that is checked or declared, as often as it is. */
export const DECLARED: readonly string[] = files.flatMap(({ CHECKS = {}, NO_CLAIM = [] }) => [
  ...Object.keys(CHECKS),
  ...NO_CLAIM,
]);
