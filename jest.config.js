const project = (displayName, testRegex) => ({
  displayName,
  testRegex,
  preset: 'ts-jest',
  roots: ['<rootDir>/test'],
  setupFiles: ['<rootDir>/test/support/offline.ts'],
});

module.exports = {
  maxWorkers: '100%',
  testTimeout: 120_000,
  projects: [
    project('unit', '(?<!\\.system|\\.long)\\.test\\.ts$'),
    project('long', '\\.long\\.test\\.ts$'),
    project('system', '\\.system\\.test\\.ts$'),
  ],
};
