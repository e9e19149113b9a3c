import type * as k8s from '../../generated/types';
import type { OperatorKind } from '../../kinds/catalog';
import type { OneOrMore, Reference, StringMap } from './common';

/** The kinds that run pods. */
export type WorkloadKind = 'Deployment' | 'StatefulSet' | 'DaemonSet' | 'Job' | 'CronJob' | 'Pod';

/** The names of the well-known custom kinds that run pods. A Knative Service is `Service.serving.knative.dev`. */
export type CustomPodKind =
  | Exclude<Extract<OperatorKind, { podTemplate: unknown } | { pods: unknown }>['kind'], keyof k8s.Kinds>
  | `${string}.${string}`;

/** An intent that runs pods. */
export interface Selectable {
  /**
   * The label selector of its pods, from its own layers. Where a field takes the intent itself, prefer that: it also
   * follows a `selector` that `defaults` give. Throws when the pods have no labels.
   */
  readonly selector: k8s.LabelSelector & { readonly matchLabels: StringMap };
}

/** A workload, or an object of a custom kind that runs pods. */
export type PodOwner = Reference<WorkloadKind | CustomPodKind> | (Reference & Selectable);

/** `'zone'`, `'host'`, `'region'`, or any node label. */
export type Topology = 'zone' | 'host' | 'region' | (string & Record<never, never>);

/** A spread with more than a mode. The default `maxSkew` is 1. */
export interface SpreadOptions extends Partial<
  Omit<k8s.TopologySpreadConstraint, 'topologyKey' | 'whenUnsatisfiable' | 'labelSelector'>
> {
  /** `'require'` leaves a pod Pending rather than unbalance the spread; `'prefer'` places it anyway. */
  readonly mode: 'prefer' | 'require';
}

/** A workload to be near to or away from, with how and where. */
export interface AffinityOptions {
  readonly workload: PodOwner | 'self';
  /** Default: `'host'`. */
  readonly topology?: Topology;
  /** From 1 to 100, makes it a preference. Default: it is required. */
  readonly weight?: number;
}

/** A workload to be near to or away from. Without options, the affinity is required and per node. */
export type Affinity = PodOwner | 'self' | AffinityOptions;

/** What a node's label must be: one value, any of several, or what an operator says. */
export type NodeMatch = string | readonly string[] | Omit<k8s.NodeSelectorRequirement, 'key'>;

/** A preferred node label with its weight. */
export interface WeightedNodeMatch extends Partial<Omit<k8s.NodeSelectorRequirement, 'key'>> {
  /** From 1 to 100. The default `operator` is `'In'`. */
  readonly weight: number;
}

/** Which nodes a workload runs on, by their labels. */
export interface Nodes {
  /** A node must match every entry. Default: any node. */
  readonly require?: Readonly<Record<string, NodeMatch>>;
  /** Each entry counts on its own, with weight 100 unless it gives one. Default: no preference. */
  readonly prefer?: Readonly<Record<string, NodeMatch | WeightedNodeMatch>>;
}

/** Where pods run, and at what priority. It adds to `pod.affinity`, `pod.tolerations` and similar fields. */
export interface Scheduling {
  /** Default: the cluster's default priority. */
  readonly priority?: Reference<'PriorityClass'> | string;
  /** Default: the nodes' default runtime. */
  readonly runtimeClass?: Reference<'RuntimeClass'> | string;
  /** Balances the pods over each topology, through rollouts too. Default: the scheduler's own default. */
  readonly spread?: { readonly [T in Topology]?: 'prefer' | 'require' | SpreadOptions };
  /** Pod affinity. Default: none. */
  readonly near?: OneOrMore<Affinity>;
  /** Pod anti-affinity. Default: none. */
  readonly awayFrom?: OneOrMore<Affinity>;
  /** Default: any node. */
  readonly nodes?: Nodes;
  /** These add up across layers. Default: none. */
  readonly tolerations?: readonly k8s.Toleration[];
}
