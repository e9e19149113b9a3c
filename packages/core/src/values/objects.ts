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

export function groupOf(apiVersion: string): string {
  return apiVersion.slice(0, Math.max(0, apiVersion.lastIndexOf('/')));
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
const POD_TEMPLATES = new Map<unknown, { readonly apiVersion: string; readonly pointer: Pointer }>([
  ['Deployment', { apiVersion: 'apps/v1', pointer: TEMPLATE }],
  ['StatefulSet', { apiVersion: 'apps/v1', pointer: TEMPLATE }],
  ['DaemonSet', { apiVersion: 'apps/v1', pointer: TEMPLATE }],
  ['ReplicaSet', { apiVersion: 'apps/v1', pointer: TEMPLATE }],
  ['Job', { apiVersion: 'batch/v1', pointer: TEMPLATE }],
  ['CronJob', { apiVersion: 'batch/v1', pointer: ['spec', 'jobTemplate', ...TEMPLATE] }],
  ['ReplicationController', { apiVersion: 'v1', pointer: TEMPLATE }],
  ['PodTemplate', { apiVersion: 'v1', pointer: ['template'] }],
  ['Pod', { apiVersion: 'v1', pointer: [] }],
]);

/** Where an object keeps its pods' `metadata` and `spec`, if it has pods. */
export function podTemplatePointer({ apiVersion, kind }: Data): Pointer | undefined {
  const template = POD_TEMPLATES.get(kind);
  return template?.apiVersion === apiVersion ? template?.pointer : undefined;
}

export function podTemplateOf(object: Data): Data | undefined {
  const pointer = podTemplatePointer(object);
  const template = pointer && valueAt(object, pointer);
  return isData(template) ? template : undefined;
}
