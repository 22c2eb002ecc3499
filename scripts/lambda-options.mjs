import { build } from 'esbuild';

/**
 * The AWS SDK loads some packages only on demand, for needs that the skill does not have on Lambda: event streams, and
 * credentials from anywhere but the environment. Each gets a file of its own, so that a cold start does not parse it.
 */
const lazyPackagesApart = {
  name: 'lazy-packages-apart',
  setup({ initialOptions: { outdir }, onResolve, onEnd }) {
    const entryPoints = {};
    onResolve({ filter: /^@(aws-sdk|smithy)\/(credential-provider-|core\/event-streams)/ }, ({ kind, path }) => {
      if (kind !== 'dynamic-import') return undefined;
      const file = `on-demand/${path.split('/').at(-1)}`;
      entryPoints[file] = path;
      return { path: `./${file}.js`, external: true };
    });
    onEnd(async () => void (await build({ ...LAMBDA_OPTIONS, plugins: [], entryPoints, outdir })));
  },
};

/** How esbuild makes a Lambda bundle. Each choice shortens the cold start, and the benchmark's baseline shares them. */
export const LAMBDA_OPTIONS = {
  bundle: true,
  platform: 'node',
  format: 'cjs',
  target: 'node24',
  logLevel: 'warning',
  minify: true,
  // The AWS SDK's ES modules can be pruned, and its CommonJS cannot.
  mainFields: ['module', 'main'],
  // An `import()` starts Node's ES module loader, and a `require` does not.
  supported: { 'dynamic-import': false },
  // The SDK meets only Node's own streams here, and its test for web streams would make Node load those.
  define: { ReadableStream: 'undefined' },
  alias: { 'ask-sdk-model': './scripts/no-service-clients.mjs' },
  plugins: [lazyPackagesApart],
};
