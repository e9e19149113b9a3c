import type { LabelSelector } from '../generated/types';
import { asData, isData, type Data } from '../values/data';
import { branded } from '../values/brand';
import { configMethods } from './config';
import { frozenCopy } from './copy';
import { isIntent, namespaceName, type IntentData, type ReferenceData } from './intent';
import { serviceUrl, workloadUrl } from './service-address';
import type { Reference, StringMap } from './types/common';
import type { ConfigReference } from './types/config';
import type { Addressable, UrlOptions } from './types/network';

/** Where a referenced object lives. */
export interface ReferenceOptions {
  /** Left out: the namespace of whatever refers to it. */
  readonly namespace?: string | Reference<'Namespace'>;
}

/** What is known of a ConfigMap or Secret that is owned elsewhere. */
export interface ExistingConfigOptions extends ReferenceOptions {
  /** Left out: any key is taken on trust. */
  readonly keys?: readonly string[];
}

/** What is known of a workload that is owned elsewhere. */
export interface ExistingWorkloadOptions extends ReferenceOptions {
  /** How to select its pods. Left out: kubeloom's default selector is assumed, with a warning where it matters. */
  readonly selector?: StringMap | LabelSelector;
}

/** Makes a reference to an object of one kind. */
export type ReferenceMaker<R, Options = ReferenceOptions> = (name: string, options?: Options) => R;

/** A maker of references for each kind. */
export interface ReferenceMakers<ConfigOptions, WorkloadOptions> {
  readonly configMap: ReferenceMaker<ConfigReference<'ConfigMap'>, ConfigOptions>;
  readonly secret: ReferenceMaker<ConfigReference<'Secret'>, ConfigOptions>;
  readonly deployment: ReferenceMaker<Reference<'Deployment'>, WorkloadOptions>;
  readonly statefulSet: ReferenceMaker<Reference<'StatefulSet'>, WorkloadOptions>;
  readonly daemonSet: ReferenceMaker<Reference<'DaemonSet'>, WorkloadOptions>;
  readonly job: ReferenceMaker<Reference<'Job'>, WorkloadOptions>;
  readonly cronJob: ReferenceMaker<Reference<'CronJob'>, WorkloadOptions>;
  readonly pod: ReferenceMaker<Reference<'Pod'>, WorkloadOptions>;
  readonly service: ReferenceMaker<Reference<'Service'>>;
  readonly serviceAccount: ReferenceMaker<Reference<'ServiceAccount'>>;
  readonly persistentVolumeClaim: ReferenceMaker<Reference<'PersistentVolumeClaim'>>;
  readonly role: ReferenceMaker<Reference<'Role'>>;
  readonly gateway: ReferenceMaker<Reference<'Gateway'>>;
  readonly namespace: (name: string) => Reference<'Namespace'>;
  readonly clusterRole: (name: string) => Reference<'ClusterRole'>;
  readonly priorityClass: (name: string) => Reference<'PriorityClass'>;
  readonly runtimeClass: (name: string) => Reference<'RuntimeClass'>;
  /** An object of any other kind: `Kind`, or `Kind.group` where two groups share it. */
  readonly object: <K extends string>(kind: K, name: string, options?: ReferenceOptions) => Reference<K>;
}

/** What `existing(intent)` gives: a reference that keeps the intent's `key` or `url`. */
export type Existing<T extends Reference> = Reference<T['kind']> & Pick<T, keyof T & (keyof Addressable | 'key')>;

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

const plainReference = branded('reference');
const configReference = branded('reference', configMethods);
const describedReference = branded('reference', {
  url(this: ReferenceData & { describedBy: IntentData }, port?: string | number, options?: UrlOptions): string {
    return (this.kind === 'Service' ? serviceUrl : workloadUrl).call(
      { ...this.describedBy, namespace: this.namespace },
      port,
      options,
    );
  },
});

function reference(data: ReferenceData): ReferenceData {
  if (data.kind === 'ConfigMap' || data.kind === 'Secret') return configReference(data);
  return data.describedBy ? describedReference(data) : plainReference(data);
}

function makers<T>(isExisting: boolean): T {
  const object = (kind: string, name: string, options?: unknown): ReferenceData => {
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

/** Points at an object that the bundle lists, when its intent is not at hand: two workloads that name each other, say. */
export const ref: ReferenceMakers<ReferenceOptions, ReferenceOptions> = Object.freeze(makers<typeof ref>(false));

/**
 * Names an object that is owned elsewhere, so that the bundle can use it without rendering it.
 * `existing(intent)` takes its keys, selector and ports from the intent that its owner lists; pass `namespace` when
 * that intent has it from its bundle.
 */
export const existing: ReferenceMakers<ExistingConfigOptions, ExistingWorkloadOptions> &
  (<T extends Reference>(intent: T, options?: ReferenceOptions) => Existing<T>) = Object.freeze(
  Object.assign(ownedElsewhere, makers<typeof ref>(true)),
);
