const shared = {
  transform: { '\\.ts$': ['ts-jest', { diagnostics: false }] },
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
