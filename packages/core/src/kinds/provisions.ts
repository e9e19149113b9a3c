import type { LateValues } from '../values/late';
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

export function isLiteralName(value: unknown, late: LateValues): value is string {
  return typeof value === 'string' && value !== '' && !late.isLate(value);
}

/** What an object's operator makes. It throws if a function of `info` does. */
export function providedBy(object: KubernetesObject, info: KindInfo, late: LateValues): Provision[] {
  return Object.values(info.provides ?? {}).flatMap((provided) => {
    const name = provided.name(object);
    if (!isLiteralName(name, late)) return [];
    const keys = provided.keys?.(object);
    return {
      id: objectId(provided.kind, undefined, name, object.metadata.namespace),
      keys: keys?.every((key) => isLiteralName(key, late)) ? keys : undefined,
      ports: provided.ports?.(object),
      selector: provided.selector?.(object),
    };
  });
}
