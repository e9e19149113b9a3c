import { today, type BuildOptions } from '@kubeloom/core/adapter';
import { readDefinition } from './definitions';
import type { InputOptions } from './types';

export function buildOptions({
  namespace,
  release,
  policies,
  definitions,
  snapshot,
  isForOutput,
}: InputOptions): BuildOptions {
  return {
    namespace,
    release,
    policies,
    definitions,
    snapshot,
    readDefinition,
    date: today(),
    openInputs: isForOutput ? undefined : 'required',
  };
}
