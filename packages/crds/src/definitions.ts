import { asData, asList, isData, makeDefinition, typeOf, type DefinitionData } from '@kubeloom/core/internal';
import { pack, unpack } from './pack';
import { isCrd, readCrd } from './read';
import { checkObject } from './validate';
import type { Definition } from '@kubeloom/core';

const define = (definition: DefinitionData): DefinitionData =>
  makeDefinition({ ...definition, check: checkObject, read: readDefinition });

/** Throws when the object is malformed, or its schema is too deep or too large. */
const readDefinition = (crd: unknown): Definition => define(readCrd(crd));

/**
 * The definitions among `objects`, sorted by group and kind. It looks inside lists, such as the output of
 * `kubectl get crd`, and skips objects of other kinds, such as the rest of a chart.
 *
 * It throws for an item that is no Kubernetes object, for a malformed definition, for two that differ and define the
 * same kind, and for a schema with more than 100 levels or 200,000 fields and values.
 */
export function readDefinitions(objects: readonly unknown[]): Definition[] {
  if (!Array.isArray(objects)) refuse(`it was given ${typeOf(objects)}`);
  const found = new Map<string, DefinitionData>();
  for (const crd of objects.flatMap(crdsIn).map(readCrd)) {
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

function refuse(fault: string): never {
  throw new Error(
    `readDefinitions takes a list of parsed Kubernetes objects, but ${fault}. ` +
      'To read YAML, pass `readManifests(path).map(({ object }) => object)`, from @kubeloom/manifests.',
  );
}

function crdsIn(object: unknown, index: number): unknown[] {
  // An empty YAML document.
  if (object == null) return [];
  if (!isData(object)) refuse(`item ${index} is ${typeOf(object)}`);
  const { apiVersion, kind, items } = object;
  if (kind === undefined) refuse(`item ${index} has no kind`);
  // The API's own list leaves the type out of its items.
  if (kind === 'CustomResourceDefinitionList') {
    return asList(items).map((item) => ({ apiVersion, kind: 'CustomResourceDefinition', ...asData(item) }));
  }
  return (kind === 'List' ? asList(items) : [object]).filter(isCrd);
}

/** Decodes the definitions that are embedded in a module from `kubeloom types`. Only generated code calls this. */
export function unpackDefinitions(packed: string): readonly Definition[] {
  return Object.freeze(unpack(packed).map(define));
}
