import type { Addressable, ConfigReference, k8s, OneOrMore, Patch, Reference } from '@kubeloom/core';

/** Patches by `Kind/name`, `Kind/namespace/name`, or `Kind` for every object of a kind. A kind may be `Kind.group`. */
export type Patches = {
  readonly [K in keyof k8s.Kinds as K | `${K}/${string}`]?: OneOrMore<Patch<k8s.Kinds[K]>> | undefined;
} & Readonly<Record<string, object | undefined>>;

/** What to do with the objects of a chart or of manifest files. */
export interface IncludeOptions {
  /** For the objects that name none. Default: the bundle's. */
  readonly namespace?: string | Reference<'Namespace'> | undefined;
  /** Strategic merge patches. Default: none. */
  readonly patch?: Patches | undefined;
  /** The objects to leave out, named as in `patch`. Default: only the hooks that a release does not run. */
  readonly omit?: readonly string[] | undefined;
  /** The objects never to delete, named as in `patch`. Default: none. */
  readonly protect?: readonly string[] | undefined;
  /** Whether the `enforce` layers of the bundle's policies reach the workloads. Default: `false`, with a warning. */
  readonly enforce?: boolean | undefined;
  /** What to apply before any of the objects. Default: nothing. */
  readonly after?: readonly Reference[] | undefined;
}

/**
 * Finds one included object, and throws if there is none.
 * @param namespace - Default: the name must be unique among the included objects of that kind.
 */
export type Finder<R> = (name: string, namespace?: string) => R;

/** Included objects. List it in a bundle, or give it as `after` to wait for all of them. */
export interface Included extends ReadonlyArray<Reference> {
  readonly service: Finder<Reference<'Service'> & Addressable>;
  readonly secret: Finder<ConfigReference<'Secret'>>;
  readonly configMap: Finder<ConfigReference<'ConfigMap'>>;
  readonly serviceAccount: Finder<Reference<'ServiceAccount'>>;
  readonly deployment: Finder<Reference<'Deployment'>>;
  readonly statefulSet: Finder<Reference<'StatefulSet'>>;
  readonly daemonSet: Finder<Reference<'DaemonSet'>>;
  readonly job: Finder<Reference<'Job'>>;
  /** An object of any kind: `Kind`, or `Kind.group` where two groups share it. */
  object<K extends string>(kind: K, name: string, namespace?: string): Reference<K>;
}
