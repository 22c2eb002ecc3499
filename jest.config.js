const roots = ['<rootDir>/test'];
const offline = '<rootDir>/test/support/offline.ts';

/** Jest's own runner loads and warms up the whole skill again for each file, which doubles the time. */
const sharingModules = {
  roots,
  runner: 'jest-light-runner',
  setupFiles: ['<rootDir>/scripts/jest-loader.mjs', offline, '<rootDir>/test/support/properties.ts'],
};
const sandboxed = { roots, transform: { '\\.ts$': '<rootDir>/scripts/jest-transform.mjs' }, setupFiles: [offline] };

module.exports = {
  maxWorkers: '100%',
  testTimeout: 120_000,
  projects: [
    { ...sharingModules, displayName: 'unit', testRegex: '(?<!\\.system|\\.long)\\.test\\.ts$' },
    { ...sharingModules, displayName: 'long', testRegex: '\\.long\\.test\\.ts$' },
    { ...sandboxed, displayName: 'system', testRegex: '\\.system\\.test\\.ts$' },
  ],
};
