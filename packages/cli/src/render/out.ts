import { join, posix } from 'node:path';
import { groupBy } from '@kubeloom/core/internal';
import { applyChanges, changesTo, inSubfolders, withIndex, type Change } from '../output/folder';
import { INDEX } from '../output/folder-index';
import { UsageError } from '../terminal/errors';
import type { Terminal } from '../terminal/terminal';
import { count, someOf } from '../terminal/words';
import type { Files } from './format';

export interface OutOptions {
  readonly out: string;
  readonly check?: boolean;
  readonly bundle?: string;
}

const FOLDER_NAME = /^\w([\w .-]*\w)?$/;
const STALE = { add: 'missing', change: 'differs', remove: 'no longer needed' };

const isIndex = ({ path }: Change): boolean => posix.basename(path) === INDEX;

/** Brings `--out` up to date, or with `--check` says whether it is. Gives the exit status. */
export function writeOut(
  bundles: readonly (readonly [name: string, files: Files])[],
  { out, check, bundle }: OutOptions,
  terminal: Terminal,
): number {
  const [only] = bundles;
  const wanted = only && bundles.length === 1 ? withIndex(only[1]) : inSubfolders(byFolder(bundles));
  const changes = changesTo(out, wanted);
  if (bundle !== undefined && changes.some((change) => change.action === 'remove' && isIndex(change)))
    throw new UsageError(`${out} holds several bundles, and rendering one into it would remove the others.`, [
      `Fix: Remove --bundle, or name the bundle's own folder, as in --out ${join(out, bundle)}.`,
    ]);
  if (changes.length === 0) {
    terminal.warn([`${out} is up to date.`]);
    return 0;
  }

  const shown = changes.every(isIndex) ? changes : changes.filter((change) => !isIndex(change));
  if (check) {
    terminal.print(shown.map(({ path, action }) => `${join(out, path)}: ${STALE[action]}`));
    terminal.warn([`${out} is out of date in ${count(shown.length, 'file')}. Run this again without --check.`]);
    return 1;
  }
  applyChanges(out, changes);
  const tally = (action: Change['action']): number => shown.filter((change) => change.action === action).length;
  terminal.warn([`Wrote ${out}: ${tally('add')} added, ${tally('change')} changed, ${tally('remove')} removed.`]);
  return 0;
}

function byFolder(bundles: readonly (readonly [string, Files])[]): Map<string, Files> {
  // Some file systems do not tell upper case from lower.
  const namesakes = groupBy(bundles, ([name]) => name.toLowerCase());
  const unfit = bundles
    .map(([name]) => name)
    .filter((name) => !FOLDER_NAME.test(name) || namesakes.get(name.toLowerCase())?.length !== 1);
  if (unfit.length === 0) return new Map(bundles);
  throw new UsageError(
    `Each bundle needs a subfolder, and these names are not unique or cannot be folder names: ${someOf(unfit)}.`,
    ['Fix: Give each bundle a name of its own, of letters, digits and hyphens, or export them as `{ staging, prod }`.'],
  );
}
