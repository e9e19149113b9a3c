// The command builds with the project's own core. This file loads none, so that it can choose one first.
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { UsageError } from '../terminal/errors';

/** The scoped package, or the root package that an install from git gives. */
const CORES = [
  { specifier: '@kubeloom/core', name: '@kubeloom/core', command: '@kubeloom/cli' },
  { specifier: 'kubeloom/core', name: 'kubeloom', command: 'kubeloom' },
];

export const MODULE_FILE = /\.[cm]?[jt]s$/;

type Core = (typeof CORES)[number] & { readonly entry: string; readonly version: string };

function coreAt(file: string): Core | undefined {
  const from = createRequire(resolve(file));
  for (const core of CORES) {
    try {
      const { version } = JSON.parse(readFileSync(from.resolve(`${core.name}/package.json`), 'utf8')) as Core;
      return { ...core, version, entry: from.resolve(core.specifier) };
    } catch {
      // It is not installed under this name.
    }
  }
  return undefined;
}

/** The name under which `file` can import core, if it can. */
export const coreSpecifierAt = (file: string): string | undefined => coreAt(file)?.specifier;

/** Throws unless the core that `file` imports, if any, has the command's version. */
export function checkCoreAt(file: string): void {
  const [core, own] = [coreAt(file), coreAt(__filename)];
  if (core && own) checkVersion(core, own.version);
}

function checkVersion(core: Core, version: string): void {
  if (core.version === version) return;
  const fix =
    core.name === core.command
      ? "Run the project's own command, with `npx kubeloom`."
      : `Run \`npm install --save-dev ${core.command}@${core.version}\` and then \`npx kubeloom\`. Or upgrade the project, with \`npm install ${core.name}@${version}\` and the same version of its other kubeloom packages.`;
  throw new UsageError(
    `This is kubeloom ${version}, and the project has ${core.name} ${core.version}. The two must be the same.`,
    [`Fix: ${fix}`],
  );
}

/** Has the command's imports of core give the copy that the module among these arguments imports, or else the working folder. */
export function useProjectCore(args: readonly string[], version: string): void {
  const module = args.find((each) => MODULE_FILE.test(each) && existsSync(each));
  const project = coreAt(module ?? 'package.json');
  const own = coreAt(__filename);
  if (!own)
    throw new UsageError('The command needs @kubeloom/core beside it.', [
      `Fix: Run \`npm install @kubeloom/core@${version}\`.`,
    ]);
  checkVersion(own, version);
  // Manifests can be read without the project's. A module is refused when it is loaded.
  if (project?.version !== own.version || project.entry === own.entry) return;
  for (const name of ['index.js', 'adapter.js', 'internal.js']) {
    const theirs = join(dirname(project.entry), name);
    createRequire(theirs)(theirs);
    require.cache[join(dirname(own.entry), name)] = require.cache[theirs];
  }
}
