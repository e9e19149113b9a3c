import type { Definition } from '@kubeloom/core';
import type * as Crds from '@kubeloom/crds/internal';
import { UsageError } from '../terminal/errors';
import type { Terminal } from '../terminal/terminal';
import { placeOf, readManifests, shownInputs, type Manifest } from './manifests';

// eslint-disable-next-line @typescript-eslint/no-require-imports -- input with no definitions never loads it
export const crds = (): typeof Crds => require('@kubeloom/crds/internal');

/** For `build`, so that a CustomResourceDefinition in the input has every check. */
export const readDefinition = (crd: unknown): Definition => crds().readDefinitions([crd])[0] as Definition;

const isCrd = ({ object }: Manifest): boolean => object.kind === 'CustomResourceDefinition';

/** The definitions in files, folders and `-`. Objects of other kinds are skipped, as in the output of a chart. */
export async function loadDefinitions(paths: readonly string[], terminal: Terminal): Promise<Definition[]> {
  const manifests = (await readManifests(paths, { stdin: terminal.io.stdin })).filter(isCrd);
  const definitions = new Map<string, { definition: Definition; manifest: Manifest }>();
  for (const manifest of manifests) {
    const places = [manifest];
    try {
      for (const definition of crds().readDefinitions([manifest.object])) {
        const key = `${definition.group} ${definition.kind}`;
        const earlier = definitions.get(key)?.manifest;
        if (!earlier) definitions.set(key, { definition, manifest });
        else {
          places.unshift(earlier);
          // This throws when the two differ.
          crds().readDefinitions([earlier.object, manifest.object]);
        }
      }
    } catch (error) {
      const where = places.map(placeOf).join(' and ');
      throw new UsageError(`${where}: ${(error as Error).message}`);
    }
  }
  if (definitions.size > 0)
    return [...definitions].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, each]) => each.definition);
  throw new UsageError(`Found no CustomResourceDefinition in ${shownInputs(paths)}.`, [
    'Fix: Give the files that install the operator, or the output of `kubectl get crd -o yaml`. For a chart, use `helm template --include-crds`.',
  ]);
}

/** Those that can be read. The checks of the manifests themselves report the others. */
export function definitionsAmong(manifests: readonly Manifest[]): Definition[] {
  return manifests.filter(isCrd).flatMap(({ object }) => {
    try {
      return crds().readDefinitions([object]);
    } catch {
      return [];
    }
  });
}
