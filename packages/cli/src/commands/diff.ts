import { Approvals, checkApprovals, type Loss } from '@kubeloom/core/internal';
import { errorsIn, reportErrors } from '../check/text';
import { wholeChange, type ObjectChange } from '../diff/change';
import { compare, type Comparison } from '../diff/compare';
import { comparisonMarkdown } from '../diff/output/markdown';
import { comparisonLines } from '../diff/output/text';
import { loadPairs } from '../diff/pairs';
import { comparable } from '../diff/sides';
import { asUsage, UsageError } from '../terminal/errors';
import type { InputOptions } from '../input/compiled';
import { refuseUnusedFlags } from '../input/flags';
import { printableJson } from '../terminal/printable';
import type { Terminal } from '../terminal/terminal';
import { count, someOf } from '../terminal/words';

export interface DiffOptions extends InputOptions {
  readonly format: 'text' | 'json' | 'markdown';
  readonly oldBundle?: string;
  readonly ignoreNamespace?: boolean;
  readonly failOnDestructive?: boolean;
  readonly allowDestroy?: readonly string[];
  readonly failOnRefused?: boolean;
}

export async function runDiff(
  oldName: string,
  newName: string,
  options: DiffOptions,
  terminal: Terminal,
): Promise<number> {
  if (oldName === '-' && newName === '-') throw new UsageError('Only one of OLD and NEW can be standard input.');
  if (options.allowDestroy && !options.failOnDestructive)
    throw new UsageError('--allow-destroy has no effect without --fail-on-destructive.', ['Fix: Add it.']);
  asUsage(() => checkApprovals(options.allowDestroy));
  // Here --bundle also picks the subfolder of a rendered folder.
  refuseUnusedFlags([oldName, newName], { ...options, bundle: undefined });
  // A side may be empty, as before a first apply.
  const pairs = await loadPairs([oldName, newName], { ...options, mayBeEmpty: true }, terminal);
  const [olds, nexts] = [pairs.map(({ old }) => old), pairs.map(({ next }) => next)];
  const results = pairs.map((pair) => {
    const sides = comparable(pair.old, pair.next, options.ignoreNamespace ?? false);
    const result = compare(sides, pair);
    // Not all of a template or of HCL is a field, and "No changes" must not be all that is said.
    const unseen = result.changes.length === 0 ? (pair.changedFiles ?? []) : [];
    const files = unseen.length > 0 ? [`A render would still change ${someOf(unseen)}.`] : [];
    return {
      ...result,
      ...(pair.emptied && {
        changes: [...result.changes, removalOf(pair.emptied)],
        // As in a render, the approval of a bundle that goes covers its objects.
        losses: [pair.emptied, ...(pair.next.build.objects.length === 0 ? [] : result.losses)],
      }),
      bundle: pair.bundle,
      notes: [...sides.notes, ...result.notes, ...(pair.notes ?? []), ...files],
    };
  });
  const comparison: Comparison = {
    changes: results.flatMap(({ bundle, changes }) => changes.map((change) => ({ bundle, ...change }))),
    unchanged: results.reduce((sum, { unchanged }) => sum + unchanged, 0),
  };
  if (options.format === 'json') terminal.emit(printableJson(comparison));
  else if (options.format === 'markdown') terminal.emit(comparisonMarkdown(comparison, errorsIn(nexts)));
  else terminal.print(comparisonLines(comparison));

  for (const note of new Set(results.flatMap(({ notes }) => notes))) terminal.note(note);
  if (lacksNamespace(comparison))
    terminal.note('Only one side gives some objects a namespace. Add --namespace to compare them.');
  for (const [name, inputs] of [
    [oldName, olds],
    [newName, nexts],
  ] as const)
    if (inputs.every(({ build }) => build.objects.length === 0))
      terminal.note(`${name === '-' ? 'Standard input' : name} has no objects.`);
  // The change may be the very one that fixes them, so they do not fail it.
  const oldErrors = errorsIn(olds);
  if (oldErrors > 0) terminal.note(`${oldName} has ${count(oldErrors, 'error')}, so the cluster may not match it.`);
  const losses = results.flatMap(({ bundle = options.bundle?.replace(/\/$/, ''), losses }) =>
    losses.map((loss) => ({ ...loss, bundle })),
  );
  const refusals = options.failOnDestructive
    ? new Approvals(options.allowDestroy ?? [], losses).refusalsOf(losses)
    : [];
  // The comparison has shown each loss, but not why an approval falls short.
  if (options.allowDestroy) for (const { object, fix } of refusals) terminal.note(`Not approved: ${object}. ${fix}`);
  const fails =
    (options.failOnRefused && comparison.changes.some(({ refused }) => refused.length > 0)) || refusals.length > 0;
  return reportErrors(newName, nexts, terminal) || (fails ? 1 : 0);
}

const removalOf = ({ id, message }: Loss): ObjectChange => ({
  ...wholeChange({ kind: id.kind, metadata: id }, 'removed'),
  destructive: [message],
});

function lacksNamespace({ changes }: Comparison): boolean {
  const whole = changes.filter(({ change, off }) => change !== 'changed' && !off);
  const homeless = new Set(whole.filter(({ namespace }) => !namespace).map(({ object }) => object));
  return whole.some(({ object, namespace }) => namespace && homeless.has(object));
}
