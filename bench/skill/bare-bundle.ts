import { join } from 'node:path';
import { build } from 'esbuild';
import { LAMBDA_OPTIONS } from '../../scripts/lambda-options.mjs';

/** The key that `bare.ts` and `stock.cjs` read and write. */
export const BASELINE_KEY = 'baseline';

/** Builds `bare.ts` with the skill's own options, and gives its path. */
export async function buildBareBundle(folder: string): Promise<string> {
  await build({ ...LAMBDA_OPTIONS, entryPoints: [join(__dirname, 'bare.ts')], outdir: folder });
  return join(folder, 'bare.js');
}
