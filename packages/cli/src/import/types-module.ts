import { basename, dirname, extname, join } from 'node:path';
import type { Definition } from '@kubeloom/core';
import { typesModule, type NamedKind } from '@kubeloom/crds/internal';
import type { Manifest } from '../input/manifests';
import { defines } from './read/custom';

/** The module from which an imported one takes the functions of custom kinds. */
export interface KindsModule {
  readonly specifier: string;
  readonly kinds: readonly NamedKind[];
  /** Present when `import` is to write it. */
  readonly file?: { readonly path: string; readonly source: string };
}

export interface KindsOptions {
  readonly definitions: readonly Definition[];
  readonly coreSpecifier: string;
  /** The file of the imported module. */
  readonly output: string | undefined;
  /** A module that `kubeloom types` wrote from the same definitions. */
  readonly types: string | undefined;
}

/** The user's own, or else a new one beside the output with only the kinds that the input has. */
export function kindsModule(manifests: readonly Manifest[], options: KindsOptions): KindsModule {
  const { definitions, coreSpecifier, output, types } = options;
  if (types !== undefined || output === undefined)
    return { specifier: types ?? './kinds', kinds: typesModule(definitions, coreSpecifier).kinds };
  const used = definitions.filter((definition) => manifests.some(({ object }) => defines(object)(definition)));
  const { kinds, source } = typesModule(used, coreSpecifier);
  const stem = `${basename(output, extname(output))}-kinds`;
  return { specifier: `./${stem}`, kinds, file: { path: join(dirname(output), `${stem}.ts`), source } };
}
