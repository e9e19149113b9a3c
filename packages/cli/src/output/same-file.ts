import { realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { filesIn, statOf } from '@kubeloom/manifests/internal';
import { UsageError } from '../terminal/errors';

/** With links followed, as far as the path exists. */
export function realPath(path: string): string {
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

/** Equal for all names of one file. */
function inodeOf(file: string): string | undefined {
  try {
    const stat = statSync(file, { bigint: true });
    return stat.isFile() ? `${stat.dev}:${stat.ino}` : undefined;
  } catch {
    return undefined;
  }
}

/** Not even `--force` overwrites what is being read: by its name, through a folder or a link, or as standard input. */
export function refuseToOverwriteInput(output: string, inputs: readonly string[]): void {
  const identity = inodeOf(output);
  if (identity === undefined) return;
  const files = inputs.flatMap((input) => {
    if (input === '-') return '/dev/stdin';
    return statOf(input).isDirectory() ? filesIn(input) : input;
  });
  if (files.some((file) => inodeOf(file) === identity))
    throw new UsageError(`${output} is an input too.`, ['Fix: Give -o another file.']);
}
