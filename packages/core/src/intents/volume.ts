import type * as k8s from '../generated/types';
import type { WithInputs, WithInputsInside } from '../inputs/types';
import { isReference } from './intent';
import type { Reference } from './types/common';
import type { VolumeSource } from './types/container';

/** One source of a projected volume: a whole ConfigMap or Secret, some of its keys, or Kubernetes' own shape. */
export type Projection =
  | Reference<'ConfigMap' | 'Secret'>
  | ({ readonly from: Reference<'ConfigMap' | 'Secret'> } & Omit<k8s.ConfigMapProjection, 'name'>)
  | k8s.VolumeProjection;

// A reference stands where its name will, until `compile` has followed it.
const named = (reference: Reference): string => reference as unknown as string;

/** Its inputs stay where they are until the props are frozen. */
const asSource = (given: WithInputs<VolumeSource>): VolumeSource => given as VolumeSource;

function projection(source: Projection): k8s.VolumeProjection {
  const { from, ...options } = (isReference(source) ? { from: source } : Object(source)) as { from?: Reference };
  if (!isReference(from)) return source as k8s.VolumeProjection;
  return { [from.kind === 'Secret' ? 'secret' : 'configMap']: { name: named(from), ...options } };
}

/**
 * Volume sources, for `mounts` and `volumes`. Each option has Kubernetes' default.
 * Every other source is written in Kubernetes' own shape, such as `{ nfs: { server, path } }`.
 */
export const volume = Object.freeze({
  /** A scratch directory that lives as long as the pod. */
  emptyDir: (options?: WithInputs<k8s.EmptyDirVolumeSource>): VolumeSource => asSource({ emptyDir: options ?? {} }),

  /** A ConfigMap with options. With none, mount the ConfigMap itself. */
  configMap: (
    source: Reference<'ConfigMap'>,
    options?: WithInputsInside<Omit<k8s.ConfigMapVolumeSource, 'name'>>,
  ): VolumeSource =>
    asSource({
      configMap: { name: named(source), ...options },
    }),

  /** A Secret with options. With none, mount the Secret itself. */
  secret: (
    source: Reference<'Secret'>,
    options?: WithInputsInside<Omit<k8s.SecretVolumeSource, 'secretName'>>,
  ): VolumeSource =>
    asSource({
      secret: { secretName: named(source), ...options },
    }),

  /** A claim with options. With none, mount the claim itself. */
  persistentVolumeClaim: (
    source: Reference<'PersistentVolumeClaim'>,
    options?: WithInputsInside<Omit<k8s.PersistentVolumeClaimVolumeSource, 'claimName'>>,
  ): VolumeSource => asSource({ persistentVolumeClaim: { claimName: named(source), ...options } }),

  /** A path on the node. */
  hostPath: (
    path: WithInputs<string>,
    options?: WithInputsInside<Omit<k8s.HostPathVolumeSource, 'path'>>,
  ): VolumeSource =>
    asSource({
      hostPath: { path, ...options },
    }),

  /** Several sources in one directory. */
  projected: (
    sources: WithInputs<readonly Projection[]>,
    options?: WithInputsInside<Omit<k8s.ProjectedVolumeSource, 'sources'>>,
  ): VolumeSource =>
    asSource({
      projected: { sources: Array.isArray(sources) ? sources.map(projection) : (sources as never), ...options },
    }),
});
