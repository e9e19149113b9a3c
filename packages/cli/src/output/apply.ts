/**
 * Changes a folder whole or not at all, even if the process is killed. No file system replaces many files in one step, so
 * a finished copy takes the folder's name while the folder itself is changed aside. The folder then takes its name back,
 * and so keeps its owner, its mode and the shells that stand in it.
 */
import * as fs from 'node:fs';
import { basename, dirname, join, posix } from 'node:path';
import { UsageError } from '../terminal/errors';
import { isRecord, type Change } from './folder';
import { isFolder, reporting } from './previous';
import { realPath } from './same-file';

const DRAFT = '.kubeloom-draft-';
/** The folder is a mount point, is open on Windows, or is in one that we may not change. */
const CANNOT_MOVE = ['EBUSY', 'EXDEV', 'EPERM', 'EACCES', 'EROFS', 'ENOTSUP', 'ENOSYS'];

const draftPrefix = (folder: string): string => `.${basename(folder)}${DRAFT}`;
const remove = (path: string): void => fs.rmSync(path, { recursive: true, force: true });

function isRunning(pid: number): boolean {
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** Finishes or discards what a killed render left. Whatever has the folder's name is whole, and may have been edited since. */
export function recover(given: string): void {
  reporting('write', given, () => {
    const folder = realPath(given);
    const drafts = (parent: string, prefix: string): string[] =>
      (isFolder(parent) ? fs.readdirSync(parent) : []).flatMap((name) =>
        name.startsWith(prefix) ? join(parent, name) : [],
      );
    for (const draft of [...drafts(dirname(folder), draftPrefix(folder)), ...drafts(folder, DRAFT)]) {
      const pid = Number(/-(\d+)$/.exec(draft)?.[1]);
      if (isRunning(pid))
        throw new UsageError(`Process ${pid} is writing ${given}.`, [
          `Fix: Wait for it. If it is no render, remove ${draft}.`,
        ]);
      if (!fs.existsSync(folder) && fs.existsSync(join(draft, 'old'))) fs.renameSync(join(draft, 'new'), folder);
      remove(draft);
    }
  });
}

/** A copy that shares its files with the original, which costs no space and keeps their times. */
function linkTree(from: string, to: string): void {
  fs.mkdirSync(to, { mode: fs.statSync(from).mode });
  for (const entry of fs.readdirSync(from, { withFileTypes: true })) {
    const [source, target] = [join(from, entry.name), join(to, entry.name)];
    if (entry.isDirectory()) linkTree(source, target);
    else if (entry.isSymbolicLink()) fs.symlinkSync(fs.readlinkSync(source), target);
    else fs.linkSync(source, target);
  }
}

function removeIfEmpty(folder: string, path: string): void {
  try {
    for (let each = path; each !== '.'; each = posix.dirname(each)) fs.rmdirSync(join(folder, each));
  } catch {
    // It holds other files, and stays.
  }
}

/** @param put - Puts the text of the change with this index at a path. */
function change(folder: string, changes: readonly Change[], put: (index: number, target: string) => void): void {
  for (const [index, { path, action }] of changes.entries()) {
    const target = join(folder, path);
    if (action === 'remove') {
      fs.rmSync(target);
      removeIfEmpty(folder, posix.dirname(path));
    } else {
      fs.mkdirSync(dirname(target), { recursive: true });
      put(index, target);
    }
  }
}

/** Writes the new texts into a draft folder, each under its index, and removes the draft after `use`. */
function withDraft(draft: string, changes: readonly Change[], use: (textAt: (index: number) => string) => void): void {
  fs.mkdirSync(draft, { recursive: true });
  const textAt = (index: number): string => join(draft, String(index));
  try {
    for (const [index, each] of changes.entries())
      if (each.action !== 'remove') fs.writeFileSync(textAt(index), each.text, { mode: each.mode });
    use(textAt);
  } finally {
    remove(draft);
  }
}

function swap(folder: string, changes: readonly Change[]): void {
  const draft = join(dirname(folder), draftPrefix(folder) + process.pid);
  const [old, next] = [join(draft, 'old'), join(draft, 'new')];
  const exchange = (aside: string, incoming: string): void => {
    fs.renameSync(folder, aside);
    try {
      fs.renameSync(incoming, folder);
    } catch (error) {
      fs.renameSync(aside, folder);
      throw error;
    }
  };
  withDraft(draft, changes, (textAt) => {
    const exists = fs.existsSync(folder);
    if (exists) linkTree(folder, next);
    change(next, changes, (index, target) => {
      fs.rmSync(target, { force: true });
      if (exists) fs.linkSync(textAt(index), target);
      else fs.renameSync(textAt(index), target);
    });
    if (!exists) return fs.renameSync(next, folder);
    exchange(old, next);
    try {
      change(old, changes, (index, target) => fs.renameSync(textAt(index), target));
      exchange(next, old);
    } catch {
      // The copy is whole, and stays.
    }
  });
}

/** The record goes last, so after a kill the next render still judges by the old one, and finishes the work. */
function inPlace(folder: string, changes: readonly Change[]): void {
  const ordered = changes.toSorted((a, b) => Number(isRecord(a)) - Number(isRecord(b)));
  withDraft(join(folder, DRAFT + process.pid), ordered, (textAt) =>
    change(folder, ordered, (index, target) => fs.renameSync(textAt(index), target)),
  );
}

export function applyChanges(given: string, changes: readonly Change[]): void {
  reporting('write', given, () => {
    const folder = realPath(given);
    if (changes.length === 1 && isFolder(folder)) return inPlace(folder, changes);
    try {
      swap(folder, changes);
    } catch (error) {
      if (!CANNOT_MOVE.includes(String((error as NodeJS.ErrnoException).code))) throw error;
      inPlace(folder, changes);
    }
  });
}
