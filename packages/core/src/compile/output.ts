import type { History, ReplaceOptions } from '../changes/history';
import type { Check } from '../check/walk/finding';
import { today } from '../diagnostics/format';
import { optionFaults } from '../diagnostics/options';
import { among, ANYTHING, isText, listWith, type Shapes } from '../values/shapes';
import type { BuildOptions } from './build';
import { writtenSecrets, type SecretsOptions } from './written-secrets';

/** The options that outputs share. */
export interface OutputOptions extends SecretsOptions, ReplaceOptions {
  readonly namespace?: string | undefined;
  readonly release?: string | undefined;
  readonly inputs?: Readonly<Record<string, unknown>> | undefined;
}

/** What every output takes. The build checks the inputs' values, and knows which not to print. */
export const OUTPUT_SHAPES: Shapes = {
  namespace: ['the name of a namespace', isText],
  release: ['the name of a release', isText],
  inputs: ANYTHING,
};

/** What an output that writes files takes. Its `History` checks the last two. */
export const FILE_SHAPES: Shapes = {
  ...OUTPUT_SHAPES,
  secrets: ["'refuse', 'omit' or 'include'", among('refuse', 'omit', 'include')],
  allowSecrets: ["a list of names of Secrets, such as ['db']", listWith(isText)],
  previous: ANYTHING,
  allowDestroy: ANYTHING,
};

/** What is particular to an output. */
export interface Output extends Omit<BuildOptions, keyof OutputOptions | 'date' | 'protectedBefore'> {
  /** What its options may be, and the code for one that is not. Default: the output has checked them. */
  readonly accepts?: { readonly shapes: Shapes; readonly code: string };
  /** Whether it writes the objects out, so that `secrets` decides about each Secret. Default: false. */
  readonly writes?: boolean;
  /** What it replaces. Default: it does not know. */
  readonly history?: History;
}

/** What to `build` with, for an output and the options that its user gave. */
export function setUpOutput(
  options: OutputOptions,
  { accepts, writes, history, checks = [], ...own }: Output,
): BuildOptions {
  const checkOutput: Check = (scope, report) => {
    for (const fault of accepts ? optionFaults(options, accepts.shapes) : [])
      report({ ...fault, code: String(accepts?.code), locked: true });
    if (writes) writtenSecrets(scope, options, own.openInputs === 'all').findings.forEach(report);
  };
  return {
    ...own,
    namespace: options.namespace,
    release: options.release,
    inputs: options.inputs as BuildOptions['inputs'],
    date: today(),
    protectedBefore: history?.protectedBefore,
    checks: [checkOutput, ...checks],
  };
}
