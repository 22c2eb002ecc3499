const esbuildOptions = {
  loader: 'ts',
  format: 'cjs',
  target: 'node20',
  sourcemap: 'inline',
  // esbuild exports through getters, which are slow in a hot loop. No export is ever reassigned, so copies will do.
  footer: `module.exports = Object.defineProperty({ ...module.exports }, '__esModule', { value: true });`,
};

const shared = {
  transform: { '\\.ts$': ['<rootDir>/scripts/jest-transform.mjs', esbuildOptions] },
  // In jest's sandbox each use of a global is a slow call out of it. These become local variables instead.
  sandboxInjectedGlobals: [
    ...['Array', 'Boolean', 'Infinity', 'JSON', 'Map', 'Math', 'Number', 'Object', 'Reflect', 'RegExp', 'Set'],
    ...['String', 'Symbol', 'Float32Array', 'Float64Array', 'Int32Array', 'Uint8Array', 'Uint32Array'],
  ],
  setupFiles: ['<rootDir>/test/support/offline.ts'],
  roots: ['<rootDir>/test'],
};

module.exports = {
  testTimeout: 120_000,
  projects: [
    { ...shared, displayName: 'unit', testRegex: '(?<!\\.system|\\.long)\\.test\\.ts$' },
    { ...shared, displayName: 'long', testRegex: '\\.long\\.test\\.ts$' },
    { ...shared, displayName: 'system', testRegex: '\\.system\\.test\\.ts$' },
  ],
};
