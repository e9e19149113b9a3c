import type { Kinds } from '../../generated/types';
import type { Input } from '../../inputs/types';
import type { Layer, StringMap } from './common';
import type { ContainerFields } from './container';
import type { CustomPodKind, WorkloadKind } from './scheduling';
import type {
  CronJobFields,
  DeploymentFields,
  FieldsByKind,
  JobFields,
  Scalable,
  StatefulSetFields,
  WorkloadFields,
} from './workload';

/** What a function in `defaults` or `enforce` receives. It comes from the workload's own layers. */
export interface WorkloadInfo {
  /** A custom kind counts as a Deployment, or as a Job if its pods run to completion. */
  readonly kind: WorkloadKind;
  /** `Kind.group`, such as `Rollout.argoproj.io`. Absent for a built-in kind. */
  readonly customKind?: string;
  readonly name: string;
  /** Absent when nothing has given one. */
  readonly namespace?: string;
  /** Its own labels, merged over the bundle's `commonLabels`. */
  readonly labels: StringMap;
  /** The names of its containers. */
  readonly containers: readonly string[];
}

/** How a shared layer reaches containers, whose names it cannot know. */
export interface ContainerDefaults {
  /** For every container, init containers and sidecars too. Plain init containers skip probes and hooks. Default: nothing. */
  readonly eachContainer?: Layer<ContainerFields> | undefined;
  /** For containers by name, which a function can take from the workload. Default: nothing. */
  readonly containers?: Layer<Readonly<Record<string, ContainerFields>>> | undefined;
  /** Native sidecars by name, ahead of the workload's own init containers. Default: none. */
  readonly sidecars?: Layer<Readonly<Record<string, ContainerFields>>> | undefined;
}

/** A workload's fields, without its namespace. */
export type SharedFields<Fields> = Layer<Omit<Fields, 'namespace'>> & ContainerDefaults;

/** What a layer for one custom kind takes beside a workload's fields. It overrides the layer for `Deployment` or `Job`. */
export interface CustomDefaults {
  /** Default: the workload's own. */
  readonly replicas?: number | Input<number | undefined> | null | undefined;
  /** The kind's own fields, which `compile` checks. Default: none. */
  readonly spec?: object | undefined;
}

/** One layer for many workloads. A field that only some kinds have, such as `replicas`, reaches only those. */
export type SharedLayer = SharedFields<
  WorkloadFields<Kinds[WorkloadKind]> &
    Omit<DeploymentFields & StatefulSetFields & JobFields & CronJobFields, keyof WorkloadFields<unknown>>
> & {
  /** Extra fields for one kind, which override the rest of this layer. Default: all kinds get the same. */
  readonly byKind?: { readonly [K in WorkloadKind]?: SharedFields<FieldsByKind[K]> | undefined } & {
    readonly [K in CustomPodKind]?: (SharedFields<WorkloadFields<unknown> & Scalable> & CustomDefaults) | undefined;
  };
};

/** A `defaults` or `enforce`: a layer, a function that gives one, or a list of these, lowest first. */
export type SharedLayers =
  | SharedLayer
  | Pick<Input<SharedLayer | undefined>, 'kubeloom:input'>
  | ((workload: WorkloadInfo) => SharedLayers)
  | readonly SharedLayers[]
  | false
  | null
  | undefined;
