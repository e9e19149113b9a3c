import { existsSync, mkdirSync, mkdtempSync, renameSync, rmdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, posix, resolve } from 'node:path';
import { reasonOf, Source } from '@kubeloom/manifests/internal';
import { asUsageError, UsageError } from '../terminal/errors';
import { someOf } from '../terminal/words';
import { entryAt, INDEX, indexText, isInsideFolder, ownFiles, textOf } from './folder-index';

/** One step towards the wanted folder. */
export type Change =
  | { readonly path: string; readonly action: 'add' | 'change'; readonly text: string }
  | { readonly path: string; readonly action: 'remove' };

type Files = Readonly<Record<string, string>>;

/** One bundle's files, and the index that marks them as ours. */
export function withIndex(files: Files): Map<string, string> {
  return new Map([...Object.entries(files), [INDEX, indexText(Object.keys(files))]]);
}

/** Each subfolder is just what rendering that bundle alone gives. */
export function inSubfolders(bundles: ReadonlyMap<string, Files>): Map<string, string> {
  const nested = [...bundles].flatMap(([name, files]) =>
    [...withIndex(files)].map(([path, text]) => [`${name}/${path}`, text] as const),
  );
  return new Map([...nested, [INDEX, indexText([...bundles.keys()].map((name) => `${name}/${INDEX}`))]]);
}

function reporting<T>(verb: string, folder: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw asUsageError(error) ?? new UsageError(`Cannot ${verb} ${folder}: ${reasonOf(error)}.`);
  }
}

/** What it takes to make the folder hold `wanted`. Throws if that would touch a file that is not ours. */
export function changesTo(folder: string, wanted: ReadonlyMap<string, string>): Change[] {
  return reporting('read', folder, () => {
    if (statSync(folder, { throwIfNoEntry: false })?.isDirectory() === false)
      throw new UsageError(`${folder} is not a folder.`, [
        'Fix: Give --out a folder, or a path that does not exist yet.',
      ]);
    const indexes = [...wanted.keys()].filter((path) => posix.basename(path) === INDEX);
    const own = new Set(indexes.flatMap((index) => ownFiles(folder, index.slice(0, -INDEX.length))));
    const changes: Change[] = [];
    const foreign: string[] = [];
    for (const [path, text] of wanted) {
      if (!isInsideFolder(path)) throw new UsageError(`${JSON.stringify(path)} cannot be a file of ${folder}.`);
      const entry = entryAt(folder, path);
      if (!entry) changes.push({ path, action: 'add', text });
      else if (entry.isFile() && textOf(join(folder, path)) === new Source(path, text).text) continue;
      else if (own.has(path)) changes.push({ path, action: 'change', text });
      else foreign.push(join(folder, path));
    }
    if (foreign.length > 0)
      throw new UsageError(`kubeloom did not write ${someOf(foreign)}, and will not replace what is there.`, [
        'Fix: Move that away, or render into a folder of its own and list the folder in your kustomization.',
        `If kubeloom did write it, restore ${INDEX}, which lists its files.`,
      ]);
    const stale = [...own].filter((path) => !wanted.has(path));
    return [...stale.map((path): Change => ({ path, action: 'remove' })), ...changes];
  });
}

/** Makes all of the changes or none: the texts are written aside first, and each move is undone if a later one fails. */
export function applyChanges(folder: string, changes: readonly Change[]): void {
  if (changes.length === 0) return;
  const undo: (() => void)[] = [];
  const makeFolder = (path: string): void => {
    if (existsSync(path)) return;
    makeFolder(dirname(path));
    mkdirSync(path);
    undo.push(() => rmdirSync(path));
  };
  const move = (from: string, to: string): void => {
    renameSync(from, to);
    undo.push(() => renameSync(to, from));
  };

  reporting('write', folder, () => {
    try {
      makeFolder(resolve(folder));
      const aside = mkdtempSync(join(folder, '.kubeloom-draft-'));
      undo.push(() => rmSync(aside, { recursive: true }));
      changes.forEach((change, index) => {
        if (change.action === 'remove') return;
        const mode = change.action === 'change' ? statSync(join(folder, change.path)).mode : undefined;
        writeFileSync(join(aside, `new-${index}`), change.text, { mode });
      });
      changes.forEach(({ path, action }, index) => {
        const target = resolve(folder, path);
        if (action === 'add') makeFolder(dirname(target));
        else move(target, join(aside, `old-${index}`));
        if (action !== 'remove') move(join(aside, `new-${index}`), target);
      });
      undo.length = 0;
      rmSync(aside, { recursive: true });
    } finally {
      for (const step of undo.reverse()) step();
    }
  });
  for (const { path, action } of changes) if (action === 'remove') removeIfEmpty(folder, posix.dirname(path));
}

function removeIfEmpty(folder: string, path: string): void {
  try {
    for (let each = path; each !== '.'; each = posix.dirname(each)) rmdirSync(join(folder, each));
  } catch {
    // It holds other files, and stays.
  }
}
