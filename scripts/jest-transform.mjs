import { transformSync } from 'esbuild';

/** Strips the types from a test or a source file. Checking them is the work of `npm run typecheck`. */
export default {
  process: (source, sourcefile) =>
    transformSync(source, { sourcefile, loader: 'ts', format: 'cjs', target: 'node20', sourcemap: 'inline' }),
};
