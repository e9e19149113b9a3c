import { realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';

/** With links followed, as far as the path exists. */
function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    const parent = dirname(resolve(path));
    return parent === resolve(path) ? parent : join(realPath(parent), basename(resolve(path)));
  }
}

/** Whether `path` is `other` or lies inside it, by whatever names the two are given. */
export function isWithin(path: string, other: string): boolean {
  const steps = relative(realPath(other), realPath(path));
  return !isAbsolute(steps) && steps.split(sep)[0] !== '..';
}
