import { transformSync } from 'esbuild';

const OPTIONS = {
  loader: 'ts',
  format: 'cjs',
  target: 'node20',
  sourcemap: 'inline',
  // esbuild exports through getters, which are slow in a hot loop. No export is ever reassigned, so copies will do.
  footer: `module.exports = Object.defineProperty({ ...module.exports }, '__esModule', { value: true });`,
};

/** After a change to the options, run `npx jest --clearCache`. */
export default { process: (source, sourcefile) => transformSync(source, { ...OPTIONS, sourcefile }) };
