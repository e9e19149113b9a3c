import { isError, reportErrors } from '../check/text';
import { compare, type Comparison } from '../diff/compare';
import { comparisonLines } from '../diff/text';
import { UsageError } from '../terminal/errors';
import type { InputOptions } from '../input/compiled';
import { loadPairs, type Pair } from '../input/pairs';
import { printableJson } from '../terminal/printable';
import type { Terminal } from '../terminal/terminal';
import { count } from '../terminal/words';

export interface DiffOptions extends InputOptions {
  readonly format: 'text' | 'json';
  readonly failOnRefused?: boolean;
}

export async function runDiff(
  oldName: string,
  newName: string,
  options: DiffOptions,
  terminal: Terminal,
): Promise<number> {
  if (oldName === '-' && newName === '-') throw new UsageError('Only one of OLD and NEW can be standard input.');
  // Nothing is a fair side to compare with, as before a first apply.
  const pairs = await loadPairs([oldName, newName], { ...options, mayBeEmpty: true }, terminal);
  const [olds, nexts] = [pairs.map(({ old }) => old), pairs.map(({ next }) => next)];
  const comparison = compareAll(pairs);
  if (options.format === 'json') terminal.emit(printableJson(comparison));
  else terminal.print(comparisonLines(comparison));

  if (lacksNamespace(comparison))
    terminal.note('Only one side gives some objects a namespace. Add --namespace to compare them.');
  for (const [name, inputs] of [
    [oldName, olds],
    [newName, nexts],
  ] as const)
    if (inputs.every(({ build }) => build.objects.length === 0))
      terminal.note(`${name === '-' ? 'Standard input' : name} has no objects.`);
  // The change may be the very one that mends them, so they do not fail it.
  const oldErrors = olds.flatMap(({ diagnostics }) => diagnostics.filter(isError)).length;
  if (oldErrors > 0)
    terminal.note(`${oldName} has ${count(oldErrors, 'error')}, so the cluster may not be as it says.`);
  const isRefused = comparison.changes.some(({ refused }) => refused.length > 0);
  return reportErrors(newName, nexts, terminal) || Number(options.failOnRefused === true && isRefused);
}

function compareAll(pairs: readonly Pair[]): Comparison {
  const each = pairs.map(({ bundle, old, next }) => ({ bundle, ...compare(old.build, next.build) }));
  return {
    changes: each.flatMap(({ bundle, changes }) => changes.map((change) => ({ bundle, ...change }))),
    unchanged: each.reduce((sum, { unchanged }) => sum + unchanged, 0),
  };
}

function lacksNamespace({ changes }: Comparison): boolean {
  const whole = changes.filter(({ change }) => change !== 'changed');
  const homeless = new Set(whole.filter(({ namespace }) => !namespace).map(({ object }) => object));
  return whole.some(({ object, namespace }) => namespace && homeless.has(object));
}
