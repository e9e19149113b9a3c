import type { ObjectMeta } from '../generated/types';

/** A Kubernetes object of any kind. */
export interface KubernetesObject {
  readonly apiVersion: string;
  readonly kind: string;
  readonly metadata: ObjectMeta & { readonly name: string };
  readonly [field: string]: unknown;
}

/** What identifies an object in a cluster. */
export interface ObjectId {
  readonly kind: string;
  /** The API group of a custom kind. Absent for a built-in kind, which its name identifies. */
  readonly group?: string;
  readonly name: string;
  /** Absent on a cluster-scoped object, and where nothing has given a namespace. */
  readonly namespace?: string;
}

/** The API group in an `apiVersion`: empty for `v1`. */
export function groupOf(apiVersion: string): string {
  return apiVersion.slice(0, Math.max(0, apiVersion.lastIndexOf('/')));
}

/** An identity with no `undefined` field. */
export function objectId(kind: string, group: string | undefined, name: string, namespace?: string): ObjectId {
  const id = namespace === undefined ? { kind, name } : { kind, name, namespace };
  return group === undefined ? id : { ...id, group };
}

/** `Kind`, or `Kind.group` for a custom kind. */
export function qualifiedKind({ kind, group }: Pick<ObjectId, 'kind' | 'group'>): string {
  return group === undefined ? kind : `${kind}.${group}`;
}

/** Kubernetes' own Service, not Knative's. */
export function isService({ kind, group }: ObjectId): boolean {
  return kind === 'Service' && group === undefined;
}

/** The two parts of `Kind.group`. A bare `Kind` has no group. */
export function splitKind(text: string): Pick<ObjectId, 'kind' | 'group'> {
  const dot = text.indexOf('.');
  return dot < 0 ? { kind: text } : { kind: text.slice(0, dot), group: text.slice(dot + 1) };
}

/** A string that is equal for equal identities, for use as the key of a map. */
export function idKey(id: ObjectId): string {
  return `${qualifiedKind(id)}/${id.namespace ?? ''}/${id.name}`;
}
