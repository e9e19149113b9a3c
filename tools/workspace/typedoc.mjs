import { join } from 'node:path';
import { packages, root } from './packages.mjs';

export default {
  name: 'kubeloom',
  // Entry points are globs, which take forward slashes on every system.
  entryPoints: packages.flatMap(({ name, entries }) =>
    entries.filter(({ isPublic }) => isPublic).map(({ file }) => `../../packages/${name}/src/${file}.ts`),
  ),
  tsconfig: join(root, 'tsconfig.json'),
  out: join(root, 'docs/api'),
  readme: 'none',
  disableSources: true,
  excludeExternals: true,
  excludeInternal: true,
  skipErrorChecking: true,
  // Helper types are unexported on purpose, so that they can change.
  validation: { notExported: false },
};
