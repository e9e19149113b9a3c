import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isError, reportErrors } from '../check/text';
import { compare, type Comparison } from '../diff/compare';
import { comparisonMarkdown } from '../diff/output/markdown';
import { comparisonLines } from '../diff/output/text';
import { comparable } from '../diff/sides';
import type { Side } from '../diff/sides/types';
import { UsageError } from '../terminal/errors';
import type { CompiledInput, InputOptions } from '../input/compiled';
import { refuseUnusedFlags } from '../input/flags';
import { isModule } from '../input/modules';
import { loadPairs } from '../input/pairs';
import { INDEX } from '../output/folder-index';
import { printableJson } from '../terminal/printable';
import type { Terminal } from '../terminal/terminal';
import { count } from '../terminal/words';

export interface DiffOptions extends InputOptions {
  readonly format: 'text' | 'json' | 'markdown';
  readonly oldBundle?: string;
  readonly ignoreNamespace?: boolean;
  readonly failOnDestructive?: boolean;
  readonly failOnRefused?: boolean;
}

export async function runDiff(
  oldName: string,
  newName: string,
  options: DiffOptions,
  terminal: Terminal,
): Promise<number> {
  if (oldName === '-' && newName === '-') throw new UsageError('Only one of OLD and NEW can be standard input.');
  // Here --bundle also picks the subfolder of a rendered folder.
  refuseUnusedFlags([oldName, newName], { ...options, bundle: undefined });
  // A side may be empty, as before a first apply.
  const pairs = await loadPairs([oldName, newName], { ...options, mayBeEmpty: true }, terminal);
  const [olds, nexts] = [pairs.map(({ old }) => old), pairs.map(({ next }) => next)];
  const results = pairs.map(({ bundle, old, next }) => {
    const sides = comparable(sideOf(oldName, old), sideOf(newName, next), options.ignoreNamespace ?? false);
    return { bundle, notes: sides.notes, ...compare(sides, old.build, next.build) };
  });
  const comparison: Comparison = {
    changes: results.flatMap(({ bundle, changes }) => changes.map((change) => ({ bundle, ...change }))),
    unchanged: results.reduce((sum, { unchanged }) => sum + unchanged, 0),
  };
  if (options.format === 'json') terminal.emit(printableJson(comparison));
  else if (options.format === 'markdown') terminal.emit(comparisonMarkdown(comparison, errorsIn(nexts)));
  else terminal.print(comparisonLines(comparison));

  for (const { notes } of results) notes.forEach((note) => terminal.note(note));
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
  const fails = comparison.changes.some(
    ({ refused, destructive }) =>
      (options.failOnRefused && refused.length > 0) || (options.failOnDestructive && destructive.length > 0),
  );
  return reportErrors(newName, nexts, terminal) || Number(fails);
}

function errorsIn(inputs: readonly CompiledInput[]): number {
  return inputs.flatMap(({ diagnostics }) => diagnostics.filter(isError)).length;
}

function sideOf(name: string, { build, dumps }: CompiledInput): Side {
  const source = isModule(name) ? 'module' : existsSync(join(name, INDEX)) ? 'rendered folder' : 'manifests';
  return { build, dumps, source };
}

function lacksNamespace({ changes }: Comparison): boolean {
  const whole = changes.filter(({ change }) => change !== 'changed');
  const homeless = new Set(whole.filter(({ namespace }) => !namespace).map(({ object }) => object));
  return whole.some(({ object, namespace }) => namespace && homeless.has(object));
}
