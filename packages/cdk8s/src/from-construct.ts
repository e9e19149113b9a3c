import {
  existing,
  type Addressable,
  type ConfigReference,
  type Reference,
  type Selectable,
  type ServiceReference,
} from '@kubeloom/core';
import { asked, liveRaw, typeOf } from '@kubeloom/core/internal';
import { ApiObject } from 'cdk8s';
import { Construct, type IConstruct } from 'constructs';
import { idOf } from './chart/objects';
import { readConstruct, soFar } from './chart/reading';
import { noteReferred } from './chart/referred';

/** A reference whose kind is known only when the program runs. It fits every field, and `compile` checks that. */
export interface UntypedReference
  extends Reference<never>, Pick<ConfigReference, 'key'>, Pick<ServiceReference, 'ports'>, Addressable, Selectable {}

/** The reference for each `resourceType` of cdk8s-plus. */
interface ReferenceByResourceType {
  readonly configmaps: ConfigReference<'ConfigMap'>;
  readonly secrets: ConfigReference<'Secret'>;
  readonly services: ServiceReference;
  readonly deployments: Reference<'Deployment'> & Selectable;
  readonly statefulsets: Reference<'StatefulSet'> & Selectable;
  readonly daemonsets: Reference<'DaemonSet'> & Selectable;
  readonly jobs: Reference<'Job'> & Selectable;
  readonly cronjob: Reference<'CronJob'> & Selectable;
  readonly pods: Reference<'Pod'> & Selectable;
  readonly serviceaccounts: Reference<'ServiceAccount'>;
  readonly persistentvolumeclaims: Reference<'PersistentVolumeClaim'>;
  readonly roles: Reference<'Role'>;
  readonly clusterroles: Reference<'ClusterRole'>;
}

/** What `fromConstruct` gives for a construct. */
export type ConstructReference<T> = T extends { readonly resourceType: infer R extends keyof ReferenceByResourceType }
  ? ReferenceByResourceType[R]
  : UntypedReference;

function referenceTo(construct: IConstruct): Reference {
  const advice = 'Give it an ApiObject, or a resource of cdk8s-plus such as a ConfigMap.';
  if (!Construct.isConstruct(construct)) throw new Error(`fromConstruct was given ${typeOf(construct)}. ${advice}`);
  const object = asked(() => ApiObject.of(construct));
  if (!object) {
    // What `ConfigMap.fromConfigMapName` and its like return.
    const { kind, name } = construct as { kind?: unknown; name?: unknown };
    if (typeof kind === 'string' && typeof name === 'string') return existing.object(kind, name);
    throw new Error(`"${construct.node.path}" is not one Kubernetes object. ${advice}`);
  }
  const now = soFar(object);
  noteReferred(idOf(now), object);
  const { name, namespace } = now.metadata;
  // A controller fills in its keys.
  if (now.type === 'kubernetes.io/service-account-token') return existing.secret(name, { namespace });
  return existing(liveRaw({ stack: '' }, () => readConstruct(object)));
}

/**
 * Refers to an `ApiObject` or a cdk8s-plus resource, wherever an `existing` one can stand. Its keys, ports and selector
 * are read when they are used, and what needs it is written after it.
 */
export function fromConstruct<T extends IConstruct>(construct: T): ConstructReference<T> {
  return referenceTo(construct) as ConstructReference<T>;
}
