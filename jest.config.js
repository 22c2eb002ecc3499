const project = (displayName, testRegex) => ({
  displayName,
  testRegex,
  preset: 'ts-jest',
  roots: ['<rootDir>/test'],
  // Looking a global up through jest's sandbox is slow, and the parser and the bots do it in their inner loops.
  sandboxInjectedGlobals: ['Array', 'Infinity', 'JSON', 'Map', 'Math', 'Number', 'Object', 'Set', 'String'],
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
