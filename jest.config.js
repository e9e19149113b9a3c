const { paths } = require('./tsconfig.json').compilerOptions;

const shared = {
  roots: ['<rootDir>/packages', '<rootDir>/apps', '<rootDir>/tools'],
  transform: {
    '\\.ts$': ['@swc/jest', { jsc: { target: 'es2022', parser: { syntax: 'typescript' } }, sourceMaps: 'inline' }],
  },
  moduleNameMapper: Object.fromEntries(
    Object.entries(paths).map(([name, [file]]) => [`^${name}$`, `<rootDir>/${file}`]),
  ),
  // In jest's sandbox, each read of a global is a slow call. As parameters of each module, these cost nothing.
  sandboxInjectedGlobals: ['Array', 'JSON', 'Math', 'Object', 'Reflect'],
  modulePathIgnorePatterns: ['<rootDir>/(packages|apps|tools)/[^/]+/dist/'],
};

module.exports = {
  // One more than two cores, as a suite with a lab often waits for a server.
  maxWorkers: 3,
  // A hang guard, not a speed check: a loaded machine must not fail a test.
  testTimeout: 600_000,
  projects: [
    { ...shared, displayName: 'unit', testMatch: ['**/*.test.ts', '!**/*.{cluster,node}.test.ts'] },
    { ...shared, displayName: 'cluster', testMatch: ['**/*.cluster.test.ts'] },
    { ...shared, displayName: 'node', testMatch: ['**/*.node.test.ts'] },
  ],
};
