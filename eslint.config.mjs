import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import ts from 'typescript-eslint';

const toolchains = ['cdk8s*', 'cdktf*', 'cdktn*', '@cdktf/*', 'constructs'];
const layer = (name, allowed, bannedExternalImports = []) => ({
  sourceTag: `layer:${name}`,
  onlyDependOnLibsWithTags: allowed.map((tag) => `layer:${tag}`),
  bannedExternalImports,
});
const libraries = ['core', 'adapter', 'policy', 'platform', 'terraform', 'manifests', 'crds', 'helm'];
const tests = ['**/*.test.ts', '**/testing/**', '**/fixtures/**'];

export default ts.config(
  { ignores: ['**/dist', '**/cdktf.out', '.nx', '.cache', 'docs/api'] },
  js.configs.recommended,
  ts.configs.strict,
  {
    plugins: { '@nx': nx },
    rules: {
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      '@typescript-eslint/consistent-type-imports': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
      '@nx/enforce-module-boundaries': [
        'error',
        {
          checkDynamicDependenciesExceptions: ['@kubeloom/*'],
          depConstraints: [
            layer('core', [], toolchains),
            layer('adapter', ['core', 'terraform']),
            layer('terraform', ['core'], toolchains),
            layer('manifests', ['core'], toolchains),
            layer('crds', ['core', 'manifests'], toolchains),
            layer('helm', ['core', 'manifests'], toolchains),
            layer('policy', ['core'], toolchains),
            layer('platform', ['core', 'policy'], toolchains),
            layer('cli', ['core', 'terraform', 'manifests', 'crds', 'helm'], toolchains),
            layer('app', [...libraries, 'app']),
            layer('tool', [...libraries, 'cli', 'app', 'tool']),
          ],
        },
      ],
    },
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
    files: ['**/*.{js,cjs,mjs}'],
    languageOptions: {
      globals: {
        require: 'readonly',
        module: 'writable',
        process: 'readonly',
        console: 'readonly',
        __dirname: 'readonly',
      },
    },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
);
