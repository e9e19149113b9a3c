import { isHandle } from '../expressions';
import type { LabelSelector } from '../generated/types';
import type { Input } from '../inputs/types';
import { asData, isData, type Data } from '../values/data';
import { frozenCopy } from '../inputs/copy';
import { reference } from './handles';
import { isIntent, namespaceName, type ReferenceData } from './intent';
import type { Reference, StringMap } from './types/common';
import type { ConfigReference } from './types/config';
import type { ServiceReference } from './types/network';

/** Where a referenced object lives. */
export interface ReferenceOptions {
  /** Default: the namespace of whatever refers to it. */
  readonly namespace?: string | Reference<'Namespace'>;
}

/** What is known of a ConfigMap or Secret that is owned elsewhere. */
export interface ExistingConfigOptions extends ReferenceOptions {
  /** Its keys, to check each use against. Default: keys are not checked. */
  readonly keys?: readonly string[];
}

/** What is known of a workload that is owned elsewhere. */
export interface ExistingWorkloadOptions extends ReferenceOptions {
  /** How to select its pods. Default: kubeloom's default selector is assumed, with a warning where it matters. */
  readonly selector?: StringMap | LabelSelector;
}

/** What is known of a Service that is owned elsewhere. */
export interface ExistingServiceOptions extends ReferenceOptions {
  /** By name, or as a list of numbers. Needed for `url()` and a route's default port. Default: not checked. */
  readonly ports?: Readonly<Record<string, number>> | readonly number[];
  /** The labels of the pods behind it, so that it can be a network peer. Default: not known. */
  readonly selector?: StringMap;
}

/** Makes a reference to an object of one kind. */
export type ReferenceMaker<R, Options = ReferenceOptions, Name = string> = (name: Name, options?: Options) => R;

/** A maker of references for each kind. */
export interface ReferenceMakers<
  ConfigOptions,
  WorkloadOptions,
  Service = ReferenceMaker<Reference<'Service'>>,
  Name = string,
> {
  readonly configMap: ReferenceMaker<ConfigReference<'ConfigMap'>, ConfigOptions, Name>;
  readonly secret: ReferenceMaker<ConfigReference<'Secret'>, ConfigOptions, Name>;
  readonly deployment: ReferenceMaker<Reference<'Deployment'>, WorkloadOptions>;
  readonly statefulSet: ReferenceMaker<Reference<'StatefulSet'>, WorkloadOptions>;
  readonly daemonSet: ReferenceMaker<Reference<'DaemonSet'>, WorkloadOptions>;
  readonly job: ReferenceMaker<Reference<'Job'>, WorkloadOptions>;
  readonly cronJob: ReferenceMaker<Reference<'CronJob'>, WorkloadOptions>;
  readonly pod: ReferenceMaker<Reference<'Pod'>, WorkloadOptions>;
  readonly service: Service;
  readonly serviceAccount: ReferenceMaker<Reference<'ServiceAccount'>, ReferenceOptions, Name>;
  readonly persistentVolumeClaim: ReferenceMaker<Reference<'PersistentVolumeClaim'>, ReferenceOptions, Name>;
  readonly role: ReferenceMaker<Reference<'Role'>>;
  readonly gateway: ReferenceMaker<Reference<'Gateway'>>;
  readonly namespace: (name: string) => Reference<'Namespace'>;
  readonly clusterRole: (name: string) => Reference<'ClusterRole'>;
  readonly priorityClass: (name: Name) => Reference<'PriorityClass'>;
  readonly runtimeClass: (name: Name) => Reference<'RuntimeClass'>;
  /** An object of any other kind: `Kind`, or `Kind.group` where two groups share it. */
  readonly object: <K extends string>(kind: K, name: string, options?: ReferenceOptions) => Reference<K>;
}

/** What `existing(intent)` gives: a reference that keeps the intent's `key`, `url`, `selector` and other members. */
export type Existing<T extends Reference> = Reference<T['kind']> & Omit<T, keyof Reference | 'with'>;

const KINDS = [
  'ConfigMap',
  'Secret',
  'Deployment',
  'StatefulSet',
  'DaemonSet',
  'Job',
  'CronJob',
  'Pod',
  'Service',
  'ServiceAccount',
  'PersistentVolumeClaim',
  'Role',
  'Gateway',
  'Namespace',
  'ClusterRole',
  'PriorityClass',
  'RuntimeClass',
];

function makers<T>(isExisting: boolean): T {
  const object = (kind: string, given: string, options?: unknown): ReferenceData => {
    const name = isHandle(given) ? String(given) : given;
    const { namespace, ...facts } = asData(frozenCopy(options).value);
    // Options that are no map pass through, for `compile` to report.
    const existing = options && !isData(options) ? (options as Data) : facts;
    return reference({ kind, name, namespace: namespaceName(namespace), ...(isExisting && { existing }) });
  };
  const byKind = KINDS.map((kind) => [
    kind.replace(/^./, (first) => first.toLowerCase()),
    object.bind(undefined, kind),
  ]);
  return { ...Object.fromEntries(byKind), object };
}

function ownedElsewhere<T extends Reference>(intent: T, options?: ReferenceOptions): Existing<T> {
  const { kind, name, namespace: own } = Object(intent) as ReferenceData;
  const namespace = namespaceName(options?.namespace) ?? own;
  return reference({
    kind,
    name,
    namespace,
    existing: {},
    ...(isIntent(intent) && { describedBy: intent }),
  }) as Existing<T>;
}

/** Refers to an object of the bundle by name, for when you cannot use its intent, as when two refer to each other. */
export const ref: ReferenceMakers<ReferenceOptions, ReferenceOptions> = Object.freeze(makers<typeof ref>(false));

/**
 * Names an object that is owned elsewhere, so that the bundle can use it without rendering it.
 * `existing(intent)` takes its keys, selector and ports from the intent that its owner lists; pass `namespace` when
 * that intent has it from its bundle.
 */
export const existing: ReferenceMakers<
  ExistingConfigOptions,
  ExistingWorkloadOptions,
  ReferenceMaker<ServiceReference, ExistingServiceOptions>,
  string | Input<string>
> &
  (<T extends Reference>(intent: T, options?: ReferenceOptions) => Existing<T>) = Object.freeze(
  Object.assign(ownedElsewhere, makers<Omit<typeof existing, never>>(true)),
);
