import { join } from 'node:path';
import { buildLambda } from '../../scripts/lambda-bundle.mjs';

/** The key that `bare.ts` and `stock.cjs` read and write. */
export const BASELINE_KEY = 'baseline';

/** Builds `bare.ts` just as the skill is built, and gives its path. */
export async function buildBareBundle(folder: string): Promise<string> {
  await buildLambda(join(__dirname, 'bare.ts'), folder);
  return join(folder, 'bare.js');
}
