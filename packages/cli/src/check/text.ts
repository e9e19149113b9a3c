import type { Diagnostic } from '@kubeloom/core';
import type { CompiledInput, Located } from '../input/compiled';
import { styled, type Line, type Terminal } from '../terminal/terminal';
import { count } from '../terminal/words';
import { SourceLines } from './source-lines';

export const isError = ({ diagnostic }: Located): boolean => diagnostic.severity === 'error';

/** `Kind/name in namespace at path`, as far as each is known. */
export function subjectOf({ object, namespace, path }: Diagnostic): string {
  return [object, namespace && `in ${namespace}`, path && `at ${path}`].filter(Boolean).join(' ');
}

export function diagnosticLines(input: CompiledInput, shown: readonly Located[] = input.diagnostics): Line[] {
  const sources = new SourceLines(input);
  return shown.flatMap((each): Line[] => {
    const { file, line, column, severity, code, message, fix } = each.diagnostic;
    const [place, subject] = [[file, line, column].filter(Boolean).join(':'), subjectOf(each.diagnostic)];
    return [
      [
        styled('bold', place && `${place}: `),
        styled(isError(each) ? 'red' : 'yellow', severity),
        ` ${code}`,
        subject && `: ${subject}`,
      ],
      `  ${message}`,
      ...sources.excerptOf(each).map((text) => styled('dim', `  ${text}`)),
      `  Fix: ${fix}`,
      '',
    ];
  });
}

export function tally(diagnostics: readonly Located[]): string {
  const errors = diagnostics.filter(isError).length;
  return `${count(errors, 'error')} and ${count(diagnostics.length - errors, 'warning')}`;
}

export function errorsIn(inputs: readonly CompiledInput[]): number {
  return inputs.flatMap(({ diagnostics }) => diagnostics.filter(isError)).length;
}

/** For commands whose result is something else: puts the input's errors on standard error, and gives the exit status. */
export function reportErrors(name: string, inputs: readonly CompiledInput[], terminal: Terminal): number {
  const errors = errorsIn(inputs);
  if (errors === 0) return 0;
  const lines = inputs.flatMap((input) => diagnosticLines(input, input.diagnostics.filter(isError)));
  terminal.warn([...lines, `${name} has ${count(errors, 'error')}.`]);
  return 1;
}
