import { isError, reportErrors } from '../check/text';
import { compare, type Comparison } from '../diff/compare';
import { comparisonLines } from '../diff/text';
import { UsageError } from '../terminal/errors';
import { compileInput } from '../input/compiled';
import { printableJson } from '../terminal/printable';
import type { Terminal } from '../terminal/terminal';
import { count } from '../terminal/words';

export interface DiffOptions {
  readonly format: 'text' | 'json';
  readonly namespace?: string;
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
  const inputOptions = { ...options, mayBeEmpty: true };
  const old = await compileInput(oldName, inputOptions, terminal);
  const next = await compileInput(newName, inputOptions, terminal);
  const comparison = compare(old.build, next.build);
  if (options.format === 'json') terminal.emit(printableJson(comparison));
  else terminal.print(comparisonLines(comparison));

  if (lacksNamespace(comparison))
    terminal.note('Only one side gives some objects a namespace. Add --namespace to compare them.');
  for (const [name, { build }] of [
    [oldName, old],
    [newName, next],
  ] as const)
    if (build.objects.length === 0) terminal.note(`${name === '-' ? 'Standard input' : name} has no objects.`);
  // The change may be the very one that mends them, so they do not fail it.
  const oldErrors = old.diagnostics.filter(isError).length;
  if (oldErrors > 0)
    terminal.note(`${oldName} has ${count(oldErrors, 'error')}, so the cluster may not be as it says.`);
  const isRefused = comparison.changes.some(({ refused }) => refused.length > 0);
  return reportErrors(newName, next, terminal) || Number(options.failOnRefused === true && isRefused);
}

function lacksNamespace({ changes }: Comparison): boolean {
  const whole = changes.filter(({ change }) => change !== 'changed');
  const homeless = new Set(whole.filter(({ namespace }) => !namespace).map(({ object }) => object));
  return whole.some(({ object, namespace }) => namespace && homeless.has(object));
}
