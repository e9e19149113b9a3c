import { isAbsolute, relative } from 'node:path';
import type { Diagnostic } from './diagnostic';

/** A diagnostic as text: the user's file and line, which terminals turn into a link, then the problem and its fix. */
export function formatDiagnostic({
  code,
  severity,
  message,
  fix,
  object,
  namespace,
  path,
  file,
  line,
  column,
}: Diagnostic): string {
  const shown = file !== undefined && isAbsolute(file) ? relative(process.cwd(), file) : file;
  const place = shown === undefined ? '' : `${[shown, line, column].join(':')}: `;
  const subject = [
    object,
    namespace === undefined ? undefined : `in ${namespace}`,
    path === undefined ? undefined : `at ${path}`,
  ];
  const heading = [`${place}${severity} ${code}`, subject.filter(Boolean).join(' ')].filter(Boolean).join(': ');
  return `${heading}\n  ${message}\n  Fix: ${fix}`;
}

/** Fails a synth with every error at once, and the warnings that would otherwise not be seen until they are fixed. */
export function throwOnErrors(bundleName: string, diagnostics: readonly Diagnostic[]): void {
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
  if (errors.length === 0) return;
  const heading = `Bundle "${bundleName}" has ${errors.length} ${errors.length === 1 ? 'error' : 'errors'}.`;
  const warnings = diagnostics.filter(({ severity }) => severity !== 'error');
  const error = new Error([heading, ...[...errors, ...warnings].map(formatDiagnostic)].join('\n\n'));
  // Each diagnostic has the user's line. Our own frames would only bury it.
  error.stack = `Error: ${error.message}`;
  throw error;
}

/** The date of the synth in UTC, for `CompileOptions.date`. */
export function today(): string {
  return new Date().toISOString().slice(0, 10);
}
