import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** The top of the git checkout that holds a folder. In a work tree or a submodule, `.git` is a file. */
export function repositoryOf(folder: string): string | undefined {
  if (existsSync(join(folder, '.git'))) return folder;
  return dirname(folder) === folder ? undefined : repositoryOf(dirname(folder));
}
