import type * as k8s from '../../generated/types';
import type { Input, WithInputsInside } from '../../inputs/types';
import type { Intent, IntentFields, LateBoolean, Layer, Reference, StringMap } from './common';
import type { EnvSource } from './container';

/** Options of `.key()`. */
export interface KeyOptions {
  /** Whether the pod may start without the key. Default: false. */
  readonly optional?: boolean | Input<boolean> | LateBoolean;
}

/** A ConfigMap or Secret, in the bundle or `existing`. */
export interface ConfigReference<K extends 'ConfigMap' | 'Secret' = 'ConfigMap' | 'Secret'> extends Reference<K> {
  /** One key, as the value of a variable. `compile` checks that it is there wherever the keys are known. */
  key(key: string | Input<string>, options?: KeyOptions): EnvSource;
}

/** What ConfigMaps and Secrets share. */
export interface ConfigFields<T> extends IntentFields<T> {
  /** Default: it can be updated. */
  readonly immutable?: boolean;
  /** Restarts the bundle's workloads that use it whenever its data changes. Default: false. */
  readonly restartOnChange?: boolean;
}

/** What `configMap` takes. */
export interface ConfigMapFields extends ConfigFields<k8s.ConfigMap> {
  /** Text. Default: none. */
  readonly data?: StringMap;
  /** Base64. Default: none. */
  readonly binaryData?: StringMap;
}

/** What `secret` takes. */
export interface SecretFields extends ConfigFields<k8s.Secret> {
  /** Plain text. Default: none. */
  readonly stringData?: StringMap;
  /** Base64. Default: none. */
  readonly data?: StringMap;
  /** Default: `Opaque`. */
  readonly type?: string;
}

/** A ConfigMap. */
export interface ConfigMap extends Intent<'ConfigMap', ConfigMapFields>, ConfigReference<'ConfigMap'> {}

/** A Secret. */
export interface Secret extends Intent<'Secret', SecretFields>, ConfigReference<'Secret'> {}

/** A claim's spec. The default `accessModes` is `['ReadWriteOnce']`. */
export interface ClaimSpecFields extends k8s.PersistentVolumeClaimSpec {
  /** The size, such as `'10Gi'`. Default: `resources.requests.storage` must be set. */
  readonly storage?: k8s.Quantity;
}

/** What `persistentVolumeClaim` takes. */
export interface ClaimFields extends ClaimSpecFields, IntentFields<k8s.PersistentVolumeClaim> {}

/** What `priorityClass` takes. */
export interface PriorityClassFields
  extends Omit<k8s.PriorityClass, 'apiVersion' | 'kind' | 'metadata'>, IntentFields<k8s.PriorityClass> {}

/** What `namespace` takes. */
export type NamespaceFields = IntentFields<k8s.Namespace>;

/** The first layer of an intent, in which the `Needed` fields must be given. */
export type Props<Fields, Needed extends keyof Fields> = Layer<Fields> &
  WithInputsInside<Required<Pick<Fields, Needed>>>;
