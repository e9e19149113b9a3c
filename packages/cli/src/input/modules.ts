import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Policy } from '@kubeloom/core';
import { build, isPolicy } from '@kubeloom/core/internal';
import { statOf } from '@kubeloom/manifests/internal';
import { UsageError } from '../terminal/errors';
import { shownPath } from '../terminal/paths';
import { bundlesOf, exported, type Exports, type NamedBundle } from './exports';

/** The scoped package, or the root package that an install from git gives. */
const CORES = ['@kubeloom/core', 'kubeloom/core'];

export function isModule(input: string): boolean {
  return /\.[cm]?[jt]s$/.test(input) && !statOf(input).isDirectory();
}

/** The name under which `file` can import core, if it can. */
export function coreSpecifierAt(file: string): string | undefined {
  return CORES.find((core) => {
    try {
      return createRequire(resolve(file)).resolve(`${core}/internal`);
    } catch {
      return false;
    }
  });
}

/** A module's bundles, and the `build` of the module's own copy of core, which is what its synth would use. */
export async function loadBundles(
  file: string,
  pick?: string,
): Promise<{ bundles: NamedBundle[]; build: typeof build }> {
  return withLoader(file, (exports) => {
    const core = coreSpecifierAt(file);
    const own = core && (createRequire(resolve(file))(`${core}/internal`) as { build: typeof build });
    return { bundles: bundlesOf(file, exports, pick), build: own ? own.build : build };
  });
}

/** @param module - A file, or the name of a package that is installed in the working folder. */
export async function loadPolicies(module: string): Promise<Policy[]> {
  return withLoader(policyFile(module), (exports) => {
    const policies = exported(exports, isPolicy);
    if (policies.length > 0) return policies;
    throw new UsageError(`${module} exports no policy.`, ["Fix: End it with `export default policy('name', {...})`."]);
  });
}

function policyFile(module: string): string {
  if (/\.[cm]?[jt]s$/.test(module) && isModule(module)) return module;
  try {
    return createRequire(resolve('package.json')).resolve(module);
  } catch {
    throw new UsageError(`${module} is neither a .ts or .js module nor an installed package.`);
  }
}

async function withLoader<T>(file: string, use: (exports: Exports) => T): Promise<T> {
  const [commonJs, esm] = [await import('tsx/cjs/api'), await import('tsx/esm/api')];
  // What a module logs must not end up in the YAML or SARIF on standard output.
  const { write } = process.stdout;
  process.stdout.write = process.stderr.write.bind(process.stderr);
  // Call sites are read later, at the first diagnostic, and the loaders turn source maps on only while registered.
  process.setSourceMapsEnabled(true);
  const unregister = [commonJs.register(), esm.register()];
  try {
    return use(await import(pathToFileURL(resolve(file)).href).catch((error) => failToLoad(file, error)));
  } finally {
    process.stdout.write = write;
    for (const each of unregister) await each();
  }
}

function failToLoad(file: string, error: unknown): never {
  const { message = String(error), stack = '' } = Object(error) as Partial<Error>;
  const [first, ...rest] = message.split('\nRequire stack:')[0]?.split('\n') ?? [];
  const frames = stack
    .split('\n')
    .filter((line) => /^\s+at .*:\d+:\d+/.test(line) && !/node:|node_modules/.test(line) && !line.includes(__filename))
    .slice(0, 5);
  const missing = /Cannot find (?:module|package) '(@kubeloom\/[\w-]+)'/.exec(message)?.[1];
  const fix = missing ? [`Fix: Run \`npm install ${missing}\` in the project that holds the module.`] : [];
  throw new UsageError(`Cannot load ${shownPath(file)}: ${first}`, [
    ...rest,
    ...frames.map((line) => line.trim()),
    ...fix,
  ]);
}
