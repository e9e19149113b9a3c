import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import ts from 'typescript-eslint';
// eslint-disable-next-line @nx/enforce-module-boundaries -- the rules are this configuration's own, and no package exports them
import { structure } from './tools/workspace/lint/rules.mjs';

const toolchains = ['cdk8s*', 'cdktf*', 'cdktn*', '@cdktf/*', 'constructs'];
const layer = (name, allowed, bannedExternalImports = []) => ({
  sourceTag: `layer:${name}`,
  onlyDependOnLibsWithTags: allowed.map((tag) => `layer:${tag}`),
  bannedExternalImports,
});
const libraries = ['core', 'cdk8s', 'cdktf', 'policy', 'platform', 'terraform', 'manifests', 'crds', 'helm', 'cluster'];
const tests = ['**/*.test.ts', '**/testing/**', '**/fixtures/**'];

/** Each may import only those before it. */
const coreFolders = [
  'generated',
  'values',
  'expressions',
  'diagnostics',
  'schema',
  'kinds',
  'pods',
  'secrets',
  'inputs',
  'intents',
  'resolve',
  'names',
  'lower',
  'patch',
  'canonical',
  'relations',
  'capacity',
  'check',
  'policy',
  'changes',
  'compile',
];
const coreInternals = {
  name: '@kubeloom/core/internal',
  reason: "Use core's public entry points, as a company's own library has to.",
};
const cdktf = ['cdktf', 'cdktn', '@cdktf', 'constructs', '@kubeloom/cdktf'].map((name) => ({
  name,
  reason: 'A plan is plain data, and a module is written without cdktf.',
}));

export default ts.config(
  { ignores: ['**/dist', '**/cdktf.out', '.nx', '**/.cache', 'docs/api'] },
  js.configs.recommended,
  ts.configs.strict,
  {
    plugins: { '@nx': nx, structure },
    rules: {
      'structure/no-cycles': 'error',
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      '@typescript-eslint/consistent-type-imports': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
      '@nx/enforce-module-boundaries': [
        'error',
        {
          checkDynamicDependenciesExceptions: ['@kubeloom/*'],
          depConstraints: [
            layer('core', [], toolchains),
            layer('cdk8s', ['core']),
            layer('cdktf', ['core', 'terraform']),
            layer('terraform', ['core'], toolchains),
            layer('manifests', ['core'], toolchains),
            layer('crds', ['core', 'manifests'], toolchains),
            layer('helm', ['core', 'manifests'], toolchains),
            layer('policy', ['core'], toolchains),
            layer('platform', ['core', 'policy'], toolchains),
            layer('cluster', ['core', 'crds', 'policy'], toolchains),
            layer('cli', ['core', 'terraform', 'manifests', 'crds', 'helm', 'cluster'], toolchains),
            layer('app', [...libraries, 'app']),
            layer('tool', [...libraries, 'cli', 'app', 'tool']),
          ],
        },
      ],
    },
  },
  { files: ['packages/core/src/**/*.ts'], rules: { 'structure/folder-order': ['error', ...coreFolders] } },
  {
    files: ['packages/{policy,platform}/src/**/*.ts'],
    rules: { 'structure/banned-imports': ['error', coreInternals] },
  },
  {
    files: ['packages/terraform/src/**/*.ts'],
    rules: { 'structure/banned-imports': ['error', ...cdktf] },
  },
  {
    files: ['**/*.ts'],
    ignores: tests,
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    // Tests pass bad input on purpose, and read deep into results.
    files: tests,
    rules: { '@typescript-eslint/no-explicit-any': 'off', '@typescript-eslint/no-non-null-assertion': 'off' },
  },
  {
    // `kubeloom types` turns a user's own rules off, though ours find nothing in what it writes.
    files: ['apps/shop/src/generated/*.ts', '**/fixtures/*.generated.ts'],
    linterOptions: { reportUnusedDisableDirectives: 'off' },
  },
  {
    files: ['**/*.{js,cjs,mjs}'],
    languageOptions: {
      globals: {
        require: 'readonly',
        module: 'writable',
        process: 'readonly',
        console: 'readonly',
        setTimeout: 'readonly',
        __dirname: 'readonly',
      },
    },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
);
