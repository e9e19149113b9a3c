import { UsageError } from '../terminal/errors';
import { isModule } from './modules';
import type { InputOptions } from './types';

/** Some flags are only for modules, and some only for manifests. One that no input can use must not pass in silence. */
export function refuseUnusedFlags(
  inputs: readonly string[],
  { set, values, release, bundle, substitute, ignore }: InputOptions,
): void {
  const refuse = (problem: string, fix: string): never => {
    throw new UsageError(problem, [`Fix: ${fix}`]);
  };
  if (inputs.every(isModule)) {
    if (ignore) refuse('--ignore is for manifests.', "In a module, use the bundle's `ignore` option.");
    if (substitute) refuse('--substitute is for manifests.', "For a module's inputs, use --set.");
  }
  if (!inputs.some(isModule)) {
    if (set ?? values)
      refuse(
        `--${set ? 'set' : 'values'} is for the inputs of a module.`,
        'For ${NAME} in manifests, use --substitute.',
      );
    if (release !== undefined) refuse('--release is for a module.', 'Remove it: manifests have their names already.');
    if (bundle !== undefined)
      refuse('--bundle is for a module.', "For a rendered folder, name the bundle's subfolder.");
  }
}
