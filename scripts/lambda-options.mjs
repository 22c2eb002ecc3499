/**
 * Leaves out the packages that the AWS SDK loads only on demand, for needs that the skill never has: event streams,
 * and credentials from anywhere but the environment. Lambda's runtime has its own copy of them.
 */
const withoutLazyPackages = {
  name: 'without-lazy-packages',
  setup(build) {
    build.onResolve({ filter: /^@(aws-sdk|smithy)\/(credential-provider-|core\/event-streams)/ }, ({ kind }) =>
      kind === 'dynamic-import' ? { external: true } : undefined,
    );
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
  // The SDK meets only Node's own streams here, and merely asking after the web's makes Node load them.
  define: { ReadableStream: 'undefined' },
  alias: { 'ask-sdk-model': './scripts/no-service-clients.mjs' },
  plugins: [withoutLazyPackages],
};
