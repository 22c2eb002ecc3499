/** How esbuild makes a Lambda bundle. The benchmark builds its baseline the same way. */
export const LAMBDA_OPTIONS = {
  bundle: true,
  platform: 'node',
  format: 'cjs',
  target: 'node24',
  logLevel: 'warning',
  minify: true,
  // The AWS SDK's ES modules can be pruned, and its CommonJS cannot.
  mainFields: ['module', 'main'],
};
