import { hasMarker, type Tokens } from '../expressions';
import { objectId, type KubernetesObject, type ObjectId } from '../values/objects';
import type { KindInfo, OfferedPort } from './info/kind-info';

/** An object that an operator will make. */
export interface Provision {
  readonly id: ObjectId;
  /** Of a ConfigMap or Secret. Absent when they are not known. */
  readonly keys?: readonly string[] | undefined;
  /** Of a Service. Absent when they are not known. */
  readonly ports?: readonly OfferedPort[] | undefined;
  /** The labels of the pods behind a Service. Absent when they are not known. */
  readonly selector?: Readonly<Record<string, string>> | undefined;
}

/** A function of a `KindInfo` may have joined a late value into it. */
export function isLiteralName(value: unknown, tokens?: Tokens): value is string {
  return typeof value === 'string' && value !== '' && !hasMarker(value) && !tokens?.read(value);
}

/**
 * What an object's operator makes. It throws if a function of `info` does.
 * @param rendered - The object under the bundle's `names`, from which the labels of pods come.
 */
export function providedBy(object: KubernetesObject, info: KindInfo, tokens?: Tokens, rendered = object): Provision[] {
  return Object.values(info.provides ?? {}).flatMap((provided) => {
    const name = provided.name(object);
    if (!isLiteralName(name, tokens)) return [];
    const keys = provided.keys?.(object);
    return {
      id: objectId(provided.kind, undefined, name, object.metadata.namespace),
      keys: keys?.every((key) => isLiteralName(key, tokens)) ? keys : undefined,
      ports: provided.ports?.(object),
      selector: provided.selector?.(rendered),
    };
  });
}
