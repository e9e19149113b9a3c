import { asData, asList, makeDefinition, type DefinitionData } from '@kubeloom/core/internal';
import { pack, unpack } from './pack';
import { isCrd, readCrd } from './read';
import { checkObject } from './validate';
import type { Definition } from '@kubeloom/core';

const define = (definition: DefinitionData): DefinitionData =>
  makeDefinition({ ...definition, check: checkObject, read: readDefinition });

/** Throws when the object is malformed, or its schema is too deep or too large. */
export const readDefinition = (crd: unknown): Definition => define(readCrd(crd));

/**
 * The definitions among `objects`, sorted by group and kind. It looks inside lists, such as the output of
 * `kubectl get crd`, and passes over objects of other kinds, such as the rest of a chart.
 *
 * It throws for a malformed definition, for two that differ and define the same kind, and for a schema with more than
 * 100 levels or 200,000 fields and values.
 */
export function readDefinitions(objects: Iterable<unknown>): Definition[] {
  const found = new Map<string, DefinitionData>();
  for (const crd of [...objects].flatMap(crdsIn).map(readCrd)) {
    const key = `${crd.group} ${crd.kind}`;
    const earlier = found.get(key);
    if (!earlier) found.set(key, crd);
    else if (pack([earlier]) !== pack([crd])) {
      throw new Error(
        `Two different CustomResourceDefinitions define ${crd.kind}.${crd.group}. Keep the one that your cluster has.`,
      );
    }
  }
  return [...found].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, crd]) => define(crd));
}

function crdsIn(object: unknown): unknown[] {
  const { apiVersion, kind, items } = asData(object);
  // The API's own list leaves the type out of its items.
  if (kind === 'CustomResourceDefinitionList') {
    return asList(items).map((item) => ({ apiVersion, kind: 'CustomResourceDefinition', ...asData(item) }));
  }
  return (kind === 'List' ? asList(items) : [object]).filter(isCrd);
}

/** For modules that `kubeloom types` writes: the definitions that one holds, in the order in which it holds them. */
export function unpackDefinitions(packed: string): readonly Definition[] {
  return Object.freeze(unpack(packed).map(define));
}
