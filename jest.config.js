const { paths } = require('./tsconfig.json').compilerOptions;

const shared = {
  roots: ['<rootDir>/packages', '<rootDir>/apps', '<rootDir>/tools'],
  transform: {
    '\\.ts$': ['@swc/jest', { jsc: { target: 'es2022', parser: { syntax: 'typescript' } }, sourceMaps: 'inline' }],
  },
  moduleNameMapper: Object.fromEntries(
    Object.entries(paths).map(([name, [file]]) => [`^${name}$`, `<rootDir>/${file}`]),
  ),
  modulePathIgnorePatterns: ['<rootDir>/(packages|apps|tools)/[^/]+/dist/'],
};

module.exports = {
  maxWorkers: 2,
  // A hang guard, not a speed check: a loaded machine must not fail a test.
  testTimeout: 600_000,
  projects: [
    { ...shared, displayName: 'unit', testMatch: ['**/*.test.ts', '!**/*.{cluster,node}.test.ts'] },
    { ...shared, displayName: 'cluster', testMatch: ['**/*.cluster.test.ts'] },
    { ...shared, displayName: 'node', testMatch: ['**/*.node.test.ts'] },
  ],
};
