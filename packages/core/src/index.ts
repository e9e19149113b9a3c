/** @module @kubeloom/core */

export { clusterRole, clusterRoleBinding, role, roleBinding, serviceAccount } from './intents/access';
export { bundle, type Bundle, type BundleItem, type BundleOptions, type Ignore } from './intents/bundle';
export { configMap, namespace, persistentVolumeClaim, priorityClass, secret } from './intents/config';
export { customKind } from './intents/custom';
export { env } from './intents/env';
export type { EnvFromOptions, PodField, ProcessOptions, ResourceField, ResourceFieldOptions } from './intents/env';
export { envPatch, type EnvPatchFields } from './intents/env-patch';
export { httpRoute, ingress, networkPolicy, service } from './intents/network';
export { hook, probe, type HttpOptions, type ProbeTiming } from './intents/probes';
export { raw, type RawFields, type RawObject } from './intents/raw';
export * from './intents/references';
export { unlessScaled } from './intents/replicas';
export { usualValues, type UsualValue, type UsualValuesLayer, type UsualValuesOptions } from './intents/usual-values';
export { pattern } from './diagnostics/location';
export { volume, type Projection } from './intents/volume';
export type * from './inputs/collection-types';
export { and, concat, equals, not, or, when, type Condition } from './inputs/conditions';
export { input, inputs, release, type Release } from './inputs/input';
export { text, type TextValue } from './inputs/text';
export { fullname, type FullnameOptions } from './names/fullname';
export { nameOf } from './names/name-of';
export type { CollectionType, InputType, InputValue } from './expressions/tree';
export type {
  BooleanInputOptions,
  CommonInputOptions,
  Input,
  InputFor,
  KnownValue,
  NumberInputOptions,
  OrInput,
  StringInputOptions,
  ValueOf,
  Widened,
  WithInputs,
  WithInputsInside,
} from './inputs/types';
export { cronJob, daemonSet, deployment, job, pod, statefulSet } from './intents/workloads';

export type * from './intents/types/access';
export type * from './intents/types/capabilities';
export type * from './intents/types/common';
export type * from './intents/types/config';
export type * from './intents/types/container';
export type * from './intents/types/custom';
export type * from './intents/types/custom-fields';
export type * from './intents/types/defaults';
export type * from './intents/types/network';
export type * from './intents/types/route-filters';
export type * from './intents/types/routes';
export type * from './intents/types/scheduling';
export type * from './intents/types/workload';

export { exempt, type Exemption } from './intents/exempt';
export { policy, type Policy, type PolicyOptions } from './intents/policy';
export { rule, type Rule } from './intents/rule';
export type * from './intents/types/rules';

export { compile } from './compile/build';
export { formatDiagnostic } from './diagnostics/format';
export type * from './compile/types';
export type { Diagnostic, Severity } from './diagnostics/diagnostic';
export type { CompiledEnvPatch, Dependency } from './relations/scope';
export type {
  CallLink,
  EditLink,
  KindInfo,
  LabelLink,
  Link,
  Located,
  NamedImage,
  NeedLink,
  OfferedPort,
  OperatorPods,
  OperatorTraffic,
  PodChanges,
  PossibleLabels,
  ProvidedObject,
  Readiness,
  ReadyCondition,
  RefusedChange,
  ScaleLink,
} from './kinds/info/kind-info';
export type { Definition } from './schema/definition';
export type { Pointer } from './values/data';
export type { KubernetesObject, ObjectId } from './values/objects';
export { quantity } from './values/quantity-math';

/** Kubernetes' own types, generated from the API server. */
export type * as k8s from './generated/types';
export type { Snapshot } from './intents/snapshot';
