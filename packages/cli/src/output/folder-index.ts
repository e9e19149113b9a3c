import { lstatSync, readFileSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import { Source } from '@kubeloom/manifests/internal';
import { UsageError } from '../terminal/errors';

/** Lists what was written into a folder. It has no extension, so no tool takes it for a manifest. */
export const INDEX = '.kubeloom-files';

const HEADER =
  '# The files that `kubeloom render` wrote here. It replaces and removes only these. Commit this file too.';

export function indexText(paths: readonly string[]): string {
  return `${[HEADER, ...paths.toSorted()].join('\n')}\n`;
}

/** What is at a path inside the folder. A link on the way there is refused, as it leads to someone else's files. */
export function entryAt(folder: string, path: string): Stats | undefined {
  const steps = path.split('/');
  for (let length = 1; length < steps.length; length++) {
    const parent = join(folder, ...steps.slice(0, length));
    const entry = lstatSync(parent, { throwIfNoEntry: false });
    if (!entry) return undefined;
    if (!entry.isDirectory())
      throw new UsageError(`${parent} is a link or a file, where a folder is needed.`, ['Fix: Move it away.']);
  }
  return lstatSync(join(folder, path), { throwIfNoEntry: false });
}

/** Git may check a file out with CRLF. That is the same file. */
export const textOf = (file: string): string => new Source(file, readFileSync(file, 'utf8')).text;

export function isInsideFolder(path: string): boolean {
  return path.split('/').every((step) => /^[^\\:\p{Cc}]+$/u.test(step) && !/^(\.\.?|\.git)$/i.test(step));
}

/** The files that earlier runs wrote and that are still there. A bundle's subfolder has an index of its own. */
export function ownFiles(folder: string, prefix = ''): string[] {
  const index = prefix + INDEX;
  if (!entryAt(folder, index)?.isFile()) return [];
  const listed = textOf(join(folder, index))
    .split('\n')
    .flatMap((text, number) => {
      const path = text.trim();
      if (path === '' || path.startsWith('#')) return [];
      if (isInsideFolder(path) && !/^([<=>])\1{6}/.test(path)) return [path];
      throw new UsageError(`${join(folder, index)}:${number + 1}: This is not the path of a file in the folder.`, [
        'Fix: Remove the line. After a merge conflict, keep the paths of both sides.',
      ]);
    });
  return [
    index,
    ...listed.flatMap((path) => {
      if (path.endsWith(`/${INDEX}`)) return ownFiles(folder, prefix + path.slice(0, -INDEX.length));
      return entryAt(folder, prefix + path)?.isFile() ? [prefix + path] : [];
    }),
  ];
}
