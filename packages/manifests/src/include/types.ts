import type { Addressable, ConfigReference, k8s, OneOrMore, Patch, Reference } from '@kubeloom/core';

/** Patches by `Kind/name`, `Kind/namespace/name`, or `Kind` for every object of a kind. A kind may be `Kind.group`. */
export type IncludePatches = {
  readonly [K in keyof k8s.Kinds as K | `${K}/${string}`]?: OneOrMore<Patch<k8s.Kinds[K]>> | undefined;
} & Readonly<Record<string, object | undefined>>;

/** What to do with the objects of a chart or of manifest files. */
export interface IncludeOptions {
  /** The namespace of objects that have none. Default: the bundle's. */
  readonly namespace?: string | Reference<'Namespace'> | undefined;
  /** Strategic merge patches. Default: none. */
  readonly patch?: IncludePatches | undefined;
  /** The objects to leave out, named as in `patch`. Default: only the hooks that a release does not run. */
  readonly omit?: readonly string[] | undefined;
  /** The objects never to delete, named as in `patch`. Default: none. */
  readonly protect?: readonly string[] | undefined;
  /** Whether the `enforce` layers of the bundle's policies apply to the workloads. Default: `false`, with a warning. */
  readonly enforce?: boolean | undefined;
  /** What to apply before any of the objects. Default: nothing. */
  readonly after?: readonly Reference[] | undefined;
}

/**
 * Included objects. List it in a bundle, or give it as `after` to wait for all of them.
 *
 * Each method finds one object, and throws if there is none. Give `namespace` where several have the same name.
 */
export interface IncludedObjects extends ReadonlyArray<Reference> {
  /** A Service, with `url()`. */
  service(name: string, namespace?: string): Reference<'Service'> & Addressable;
  /** A Secret, with `key()`. */
  secret(name: string, namespace?: string): ConfigReference<'Secret'>;
  /** A ConfigMap, with `key()`. */
  configMap(name: string, namespace?: string): ConfigReference<'ConfigMap'>;
  /** A ServiceAccount. */
  serviceAccount(name: string, namespace?: string): Reference<'ServiceAccount'>;
  /** A Deployment. */
  deployment(name: string, namespace?: string): Reference<'Deployment'>;
  /** A StatefulSet. */
  statefulSet(name: string, namespace?: string): Reference<'StatefulSet'>;
  /** A DaemonSet. */
  daemonSet(name: string, namespace?: string): Reference<'DaemonSet'>;
  /** A Job. */
  job(name: string, namespace?: string): Reference<'Job'>;
  /** An object of any kind: `Kind`, or `Kind.group` where two groups share it. */
  object<K extends string>(kind: K, name: string, namespace?: string): Reference<K>;
}
