import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import type { Policy } from '@kubeloom/core';
import { isPolicy, type build } from '@kubeloom/core/internal';
import { statOf } from '@kubeloom/manifests/internal';
import { asUsageError, UsageError } from '../terminal/errors';
import { shownPath } from '../terminal/paths';
import type { Terminal } from '../terminal/terminal';
import { builderAt } from './core';
import { bundlesOf, exported, type Exports, type NamedBundle } from './exports';
import { failureOf } from './load-failure';

export const MODULE_FILE = /\.[cm]?[jt]s$/;
const SLOW_LOAD_MS = 15_000;

export function isModule(input: string): boolean {
  return MODULE_FILE.test(input) && !statOf(input).isDirectory();
}

/** A module's bundles, and the `build` of the module's own copy of core, which is what its synth would use. */
export async function loadBundles(
  file: string,
  pick: string | undefined,
  terminal: Terminal,
): Promise<{ exports: Exports; bundles: NamedBundle[]; build: typeof build }> {
  return withLoader(file, terminal, (exports) => ({
    exports,
    bundles: bundlesOf(file, exports, pick),
    build: builderAt(file),
  }));
}

/** @param module - A file, or the name of a package that is installed in the working folder. */
export async function loadPolicies(module: string, terminal: Terminal): Promise<Policy[]> {
  return withLoader(policyFile(module), terminal, (exports) => {
    const policies = exported(exports, isPolicy);
    if (policies.length > 0) return policies;
    throw new UsageError(`${module} exports no policy.`, ["Fix: End it with `export default policy('name', {...})`."]);
  });
}

function policyFile(module: string): string {
  if (MODULE_FILE.test(module) && isModule(module)) return module;
  try {
    return createRequire(resolve('package.json')).resolve(module);
  } catch {
    throw new UsageError(`${module} is neither a .ts or .js module nor an installed package.`);
  }
}

let requireLoader: unknown;

async function withLoader<T>(file: string, terminal: Terminal, use: (exports: Exports) => T): Promise<T> {
  const [commonJs, esm] = [await import('tsx/cjs/api'), await import('tsx/esm/api')];
  // Call sites are read later, at the first diagnostic, and the loaders turn source maps on only while registered.
  process.setSourceMapsEnabled(true);
  // `require` keeps its loader, because a module's rules and defaults run later, and may load more TypeScript then.
  requireLoader ??= commonJs.register();
  const unregister = esm.register();
  const [folder, name] = [process.cwd(), shownPath(file)];
  terminal.running = name;
  const reminder = setTimeout(() => terminal.note(`Still waiting for ${name} to load.`), SLOW_LOAD_MS).unref();
  try {
    const exports = (await import(pathToFileURL(resolve(file)).href).finally(() => process.chdir(folder))) as Exports;
    // Node reports a rejection that nothing handles only between tasks, and that must come before any result.
    await setImmediate();
    return use(exports);
  } catch (error) {
    throw asUsageError(error) ?? failureOf(`Cannot load ${name}`, error);
  } finally {
    clearTimeout(reminder);
    await unregister();
  }
}
