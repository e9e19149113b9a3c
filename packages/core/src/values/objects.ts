import type { ObjectMeta } from '../generated/types';
import { isData, valueAt, type Data, type Pointer } from './data';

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
  readonly name: string;
  /** Absent on a cluster-scoped object, and where nothing has given a namespace. */
  readonly namespace?: string;
}

/** A key for indexing objects by identity. */
export function idKey({ kind, name, namespace }: ObjectId): string {
  return `${kind}/${namespace ?? ''}/${name}`;
}

/** Whether a user's `Kind/name` or `Kind/namespace/name` names this object. */
export function matchesKey(key: string, id: ObjectId): boolean {
  return key === `${id.kind}/${id.name}` || key === idKey(id);
}

const TEMPLATE: Pointer = ['spec', 'template'];
const POD_TEMPLATES = new Map<string, Pointer>([
  ['apps/v1 Deployment', TEMPLATE],
  ['apps/v1 StatefulSet', TEMPLATE],
  ['apps/v1 DaemonSet', TEMPLATE],
  ['apps/v1 ReplicaSet', TEMPLATE],
  ['batch/v1 Job', TEMPLATE],
  ['batch/v1 CronJob', ['spec', 'jobTemplate', ...TEMPLATE]],
  ['v1 ReplicationController', TEMPLATE],
  ['v1 PodTemplate', ['template']],
  ['v1 Pod', []],
]);

/** Where an object keeps its pods' `metadata` and `spec`, if it has pods. */
export function podTemplatePointer(object: Data): Pointer | undefined {
  const { apiVersion, kind } = object;
  return typeof apiVersion === 'string' && typeof kind === 'string'
    ? POD_TEMPLATES.get(`${apiVersion} ${kind}`)
    : undefined;
}

export function podTemplateOf(object: Data): Data | undefined {
  const pointer = podTemplatePointer(object);
  const template = pointer && valueAt(object, pointer);
  return isData(template) ? template : undefined;
}
