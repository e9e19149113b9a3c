import { printSnapshot, SNAPSHOT_SIGNATURE, takeSnapshot } from '@kubeloom/cluster/internal';
import { listOf } from '@kubeloom/core/internal';
import { isSomeoneElses, refuseToOverwrite, writeWhole } from '../output/write-file';
import { kubectlGet } from '../snapshot/kubectl';
import { asUsageError, UsageError } from '../terminal/errors';
import type { Terminal } from '../terminal/terminal';
import { count } from '../terminal/words';

export interface SnapshotOptions {
  readonly output?: string;
  readonly namespace?: readonly string[];
  readonly context?: string;
  readonly force?: boolean;
}

export async function runSnapshot(options: SnapshotOptions, terminal: Terminal): Promise<number> {
  const output = options.output === '-' ? undefined : options.output;
  if (output !== undefined && !options.force && isSomeoneElses(output, SNAPSHOT_SIGNATURE)) refuseToOverwrite(output);

  const [get, progress] = [kubectlGet(terminal.io.env, options.context), terminal.progress('Reading the cluster')];
  const { file, unread } = await takeSnapshot(
    (path) => get(path).finally(() => progress(0, 1)),
    [...new Set(options.namespace)],
  ).catch((error: Error) => {
    throw asUsageError(error) ?? new UsageError(error.message);
  });
  if (output === undefined) terminal.emit(printSnapshot(file));
  else writeWhole(output, printSnapshot(file));

  const hint = options.namespace ? '' : ' If you may read only some namespaces, name them with --namespace.';
  if (unread.length > 0)
    terminal.note(
      `The server did not list these, or not everywhere, so checks will say less: ${listOf(unread, 'and')}.${hint}`,
    );
  if (file.silentGroups.length > 0)
    terminal.note(`These API groups did not answer: ${listOf(file.silentGroups, 'and')}.`);
  if (output !== undefined) terminal.warn([`Wrote ${count(file.items.length, 'object')} to ${output}.`]);
  return 0;
}
