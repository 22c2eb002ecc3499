import { transformSync } from 'esbuild';

/** Runs esbuild with the options in jest.config.js, where a change to them also renews jest's cache. */
export default {
  process: (source, sourcefile, { transformerConfig }) => transformSync(source, { ...transformerConfig, sourcefile }),
};
