const shared = {
  transform: { '\\.ts$': '<rootDir>/scripts/jest-transform.mjs' },
  // In jest's sandbox each use of a global is a slow call out of it. These become local variables instead.
  sandboxInjectedGlobals: [
    ...['Array', 'Boolean', 'JSON', 'Map', 'Math', 'Number', 'Object', 'Set', 'String', 'Symbol', 'Infinity'],
    ...['Float64Array', 'Float32Array', 'Uint8Array', 'Uint32Array'],
  ],
  setupFiles: ['<rootDir>/test/support/offline.ts'],
  roots: ['<rootDir>/test'],
};

module.exports = {
  testTimeout: 120_000,
  projects: [
    { ...shared, displayName: 'unit', testRegex: '(?<!\\.system)\\.test\\.ts$' },
    { ...shared, displayName: 'system', testRegex: '\\.system\\.test\\.ts$' },
  ],
};
