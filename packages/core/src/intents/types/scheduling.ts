import type * as k8s from '../../generated/types';
import type { OneOrMore, Reference } from './common';

/** The kinds that run pods. */
export type WorkloadKind = 'Deployment' | 'StatefulSet' | 'DaemonSet' | 'Job' | 'CronJob' | 'Pod';

/** `'zone'`, `'host'`, `'region'`, or any node label. */
export type Topology = 'zone' | 'host' | 'region' | (string & Record<never, never>);

/** A spread with more than a mode. `maxSkew` left out is 1. */
export interface SpreadOptions extends Partial<
  Omit<k8s.TopologySpreadConstraint, 'topologyKey' | 'whenUnsatisfiable' | 'labelSelector'>
> {
  /** `'require'` leaves a pod Pending rather than unbalance the spread; `'prefer'` places it anyway. */
  readonly mode: 'prefer' | 'require';
}

/** A workload to be near to or away from, with how and where. */
export interface AffinityOptions {
  readonly workload: Reference<WorkloadKind> | 'self';
  /** Left out: `'host'`. */
  readonly topology?: Topology;
  /** From 1 to 100, makes it a preference. Left out: it is required. */
  readonly weight?: number;
}

/** A workload to be near to or away from. Alone, it is required, by host. */
export type Affinity = Reference<WorkloadKind> | 'self' | AffinityOptions;

/** What a node's label must be: one value, any of several, or what an operator says. */
export type NodeMatch = string | readonly string[] | Omit<k8s.NodeSelectorRequirement, 'key'>;

/** A preferred node label with its weight. */
export interface WeightedNodeMatch extends Partial<Omit<k8s.NodeSelectorRequirement, 'key'>> {
  /** From 1 to 100. `operator` left out is `'In'`. */
  readonly weight: number;
}

/** Which nodes a workload runs on, by their labels. */
export interface Nodes {
  /** Every entry must hold. Left out: any node. */
  readonly require?: Readonly<Record<string, NodeMatch>>;
  /** Each entry counts on its own, with weight 100 unless it gives one. Left out: no preference. */
  readonly prefer?: Readonly<Record<string, NodeMatch | WeightedNodeMatch>>;
}

/** Where and how urgently pods run. It adds to whatever `pod.affinity` and its kin say. */
export interface Scheduling {
  /** Left out: the cluster's default priority. */
  readonly priority?: Reference<'PriorityClass'> | string;
  /** Left out: the nodes' default runtime. */
  readonly runtimeClass?: Reference<'RuntimeClass'> | string;
  /** Balances the pods over each topology, through rollouts too. Left out: the scheduler's own default. */
  readonly spread?: { readonly [T in Topology]?: 'prefer' | 'require' | SpreadOptions };
  /** Pod affinity. Left out: none. */
  readonly near?: OneOrMore<Affinity>;
  /** Pod anti-affinity. Left out: none. */
  readonly awayFrom?: OneOrMore<Affinity>;
  /** Left out: any node. */
  readonly nodes?: Nodes;
  /** These add up across layers. Left out: none. */
  readonly tolerations?: readonly k8s.Toleration[];
}
