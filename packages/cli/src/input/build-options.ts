import { today, type BuildOptions } from '@kubeloom/core/adapter';
import { readDefinition } from './definitions';
import type { InputOptions } from './types';

export function buildOptions(
  { namespace, policies, definitions, isForOutput }: InputOptions,
  inputs?: BuildOptions['inputs'],
): BuildOptions {
  return {
    namespace,
    policies,
    definitions,
    readDefinition,
    date: today(),
    inputs,
    openInputs: isForOutput ? undefined : 'required',
  };
}
