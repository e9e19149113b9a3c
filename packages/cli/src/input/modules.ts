import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import type { Policy } from '@kubeloom/core';
import { isPolicy } from '@kubeloom/core/internal';
import { statOf } from '@kubeloom/manifests/internal';
import { UsageError } from '../terminal/errors';
import type { Terminal } from '../terminal/terminal';
import { MODULE_FILE } from './core';
import { exported } from './exports';
import { withLoader } from './loader';

export function isModule(input: string): boolean {
  return MODULE_FILE.test(input) && !statOf(input).isDirectory();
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
